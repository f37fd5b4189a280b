/** The page of a table. */

import { gameOfPage } from "../api/index.js";
import { useSeatLink } from "../features/lobby/seat-links.js";
import { keepFitting } from "../features/play/fit.js";
import { TablePage } from "../features/play/table.js";
import { offerWayBack } from "../features/results/play-from.js";
import { stayAwake } from "../ui/wake-lock.js";

const game = gameOfPage();
await useSeatLink(game);
addEventListener("hashchange", () => useSeatLink(game));
new TablePage(game);
offerWayBack(game);
keepFitting();
stayAwake();
