/** Changing a table that exists, from the set-up page. */

import { games } from "../../api/index.js";

/** @import { NewTable, SeatView, State } from "../../api/protocol" */

/**
 * The connection stays open meanwhile, so that the guests do not find their host gone.
 * @param {string} id
 * @param {(guests: SeatView[]) => void} seated Hears who sits at the table on other devices.
 * @param {() => void} begun Hears that somebody has moved, so that it is too late.
 * @returns {(table: NewTable) => Promise<{id: string}>}
 */
export function connectToChange(id, seated, begun) {
  const ignore = () => {};
  const state = (/** @type {State} */ { table, you, actions, past }) => {
    seated(
      table.seats.filter(({ kind, colour }) => kind === "person" && !you.seats.includes(colour)),
    );
    if (!actions.table.includes("arrange")) {
      if (you.host && table.turn && !table.outage) begun();
    } else if (past && table.timer && actions.table.includes("pause")) {
      connection.send({ type: "pause", version: table.version }); // Or the timer would begin it.
    }
  };
  const connection = games.connect(id, { state, reaction: ignore, health: ignore });
  return async (table) => {
    const reply = await connection.send({ type: "arrange", version: 0, table });
    if (!reply.ok) throw new Error(reply.message ?? "");
    return { id };
  };
}
