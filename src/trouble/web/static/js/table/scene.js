/** A table as this screen meets it. */

/** @import { State, TableView, You } from "../protocol" */
/**
 * @typedef {object} Scene
 * @property {TableView} table
 * @property {You} you
 * @property {(action: string, seat?: string) => boolean} may Whether this screen is offered a
 *   command, for the table or for a seat. The page works out no permission of its own.
 */

/**
 * @param {State} state
 * @param {boolean} television It only shows, even on a device that holds a seat.
 * @returns {Scene}
 */
export function sceneOf({ table, you, actions }, television) {
  const offered = television ? null : actions;
  return {
    table,
    you: (!television && you) || { seats: [], host: false },
    may(action, seat) {
      /** @type {string[] | undefined} */
      const open = seat ? offered?.seats[seat] : offered?.table;
      return Boolean(open?.includes(action));
    },
  };
}
