/** Asking for figures that fill in as their games are played. */

/** @import { Odds } from "../../api/protocol" */

/**
 * Ask until the answer is whole, or `signal` stops it. The games played so far are kept.
 * @param {() => Promise<Odds>} ask A call of `api.odds` or `api.trial`.
 * @param {(odds: Odds) => void} show
 * @param {AbortSignal} [signal]
 */
export async function fillIn(ask, show, signal) {
  while (!signal?.aborted) {
    const odds = await ask();
    if (signal?.aborted) return;
    show(odds);
    if (odds.done === 1) return;
  }
}
