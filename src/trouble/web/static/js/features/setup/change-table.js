/** Changing a table that exists, from the set-up page. */

import { connect } from "../../api/index.js";
import { noteHold } from "../play/hold.js";
import { seatsElsewhere, viewerOf } from "../play/viewer.js";

/** @import { NewTable, SeatView, State } from "../../api/protocol" */

/**
 * Connect to a table, so that its guests still see their host. Returns what sends the change.
 * @param {string} id
 * @param {(guests: SeatView[], relatives: SeatView[]) => void} onGuests Called with whoever sits at
 *   the table on other devices, and with those of them who are in this family.
 * @param {() => void} onBegun Called if the game has begun, and can no longer be changed.
 * @returns {(table: NewTable) => Promise<{id: string}>}
 */
export function connectToChange(id, onGuests, onBegun) {
  const ignore = () => {};
  const state = (/** @type {State} */ now) => {
    const { table, you, actions, past } = now;
    onGuests(
      table.seats.filter(({ kind, colour }) => kind === "person" && !you.seats.includes(colour)),
      seatsElsewhere(viewerOf(now, false)),
    );
    if (!actions.table.includes("arrange")) {
      if (you.host && table.turn && !table.outage) onBegun();
    } else if (past && table.timer && actions.table.includes("pause")) {
      noteHold(id);
      connection.send({ type: "pause", version: table.version });
    }
  };
  const connection = connect(id, { state, reaction: ignore, health: ignore });
  return async (table) => {
    const reply = await connection.send({ type: "arrange", version: 0, table });
    if (!reply.ok) throw new Error(reply.message ?? "");
    return { id };
  };
}
