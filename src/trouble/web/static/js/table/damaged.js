/** A game whose log does not add up is never shown. What is left of it can be rescued. */

import { games, links } from "../backend/index.js";
import { attempt, visit } from "../lib/attempt.js";
import { byId } from "../lib/dom.js";

/** @param {string} game */
export function showDamaged(game) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  byId("table").hidden = true;
  byId("damaged").hidden = false;
  byId("damaged-title").focus();
  const problem = byId("damaged-problem");
  byId("rescue").onclick = () => attempt(problem, async () => visit(await games.rescue(game)));
  byId("last-good").setAttribute("href", links.lastGood(game));
}
