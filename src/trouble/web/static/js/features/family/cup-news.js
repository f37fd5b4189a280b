/** Finding the cups that a game has counted for. */

import { api } from "../../api/index.js";
import { byId } from "../../ui/dom.js";

/**
 * Show them in the results, and then on the board. If that fails, the shelf still has them.
 * @param {string} game
 * @param {number} round
 * @param {Promise<unknown>} turn Ends when the board is free.
 * @param {AbortSignal} signal Says that these results have gone.
 */
export async function showCupNews(game, round, turn, signal) {
  const { cups } = await api.together();
  const own = cups.filter(({ latest }) => latest?.game === game && latest.round === round);
  if (!own.length) return;
  const { hasStyles, cardOf, present } = await import("./cup-at-table.js");
  if (!(await hasStyles) || signal.aborted) return;
  byId("cups").replaceChildren(...own.map(cardOf));
  byId("cups").hidden = false;
  await present(own, turn, signal);
}
