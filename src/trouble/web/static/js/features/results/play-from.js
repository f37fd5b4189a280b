/** A new game from the middle of an earlier one, and the way back from it. */

import { api } from "../../api/index.js";
import { goToTable } from "../play/go-to-table.js";
import { keep, kept } from "./tab-memory.js";

/**
 * @param {string} game
 * @param {number} round
 * @param {number} step
 * @param {string} wayBack The address that the new table offers to return to.
 */
export async function playFrom(game, round, step, wayBack) {
  const table = await api.playFrom(game, step, round);
  keep(`came from ${table.id}`, wayBack);
  await goToTable(table);
}

/** @param {string} game Its menu and its results lead back to where it was begun, in this tab. */
export function offerWayBack(game) {
  const wayBack = kept(`came from ${game}`);
  for (const link of wayBack ? document.querySelectorAll("a[data-came-from]") : []) {
    link.setAttribute("href", wayBack);
    link.removeAttribute("hidden");
  }
}
