/**
 * The screen for a game whose log is damaged, which offers to go on from its last good position.
 */

import { api, fileLinks } from "../../api/index.js";
import { runAction } from "../../ui/action.js";
import { byId } from "../../ui/dom.js";
import { goToTable } from "./go-to-table.js";

/** @param {string} game */
export function showDamaged(game) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("table").hidden = true;
  byId("damaged").hidden = false;
  byId("damaged-title").focus();
  const problem = byId("damaged-problem");
  byId("rescue").onclick = () =>
    runAction(problem, () => api.rescue(game).then(goToTable, refused));
  byId("last-good").setAttribute("href", fileLinks.lastGood(game));
}

/** @param {Error} error If nothing is left to rescue, the page stops offering it. */
function refused(error) {
  if (error.cause === "damaged") {
    for (const id of ["damaged-offer", "rescue", "last-good"]) byId(id).hidden = true;
    byId("damaged-title").focus();
  }
  throw error;
}
