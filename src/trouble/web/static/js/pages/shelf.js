/** The shelf's page. */

import { loadShelf } from "../features/family/shelf.js";
import { runAction } from "../ui/action.js";
import { byId } from "../ui/dom.js";

const load = () => runAction(byId("problem"), loadShelf);
addEventListener("pageshow", (event) => event.persisted && load());
load();
