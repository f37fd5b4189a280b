/** The page of a table. */

import { gameOfPage } from "../api/index.js";
import { TablePage } from "../features/play/table.js";
import { stayAwake } from "../ui/wake-lock.js";

new TablePage(gameOfPage());
stayAwake();
