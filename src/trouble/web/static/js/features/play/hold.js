/** A timer must not start play while the host is changing the game, so that pauses the table. */

/** @import { State } from "../../api/protocol" */

const KEY = "pausedToChange";

/** @param {string} game Note that this tab has paused a table, to change it. */
export function noteHold(game) {
  try {
    sessionStorage[KEY] = game;
  } catch {
    // With storage blocked, the table stays paused until somebody taps Go on.
  }
}

/**
 * Whether this tab has come back, by any way, to a table that it paused and did not change.
 * @param {string} game
 * @param {State} state
 */
export function endsHold(game, { past, actions }) {
  try {
    if (!past || sessionStorage[KEY] !== game) return false;
    sessionStorage.removeItem(KEY);
    return actions.table.includes("resume");
  } catch {
    return false;
  }
}
