/** Changing a table that exists, from the set-up page. */

import { games } from "../backend/index.js";

/** @import { NewTable } from "../protocol" */

/**
 * The connection stays open meanwhile, so that the guests do not find their host gone.
 * @param {string} id
 * @returns {(table: NewTable) => Promise<{id: string}>}
 */
export function changer(id) {
  const ignore = () => {};
  const connection = games.connect(id, { state: ignore, reaction: ignore, health: ignore });
  return async (table) => {
    const reply = await connection.send({ type: "arrange", version: 0, table });
    if (!reply.ok) throw new Error(reply.message ?? "");
    return { id };
  };
}
