/** A table's state, with what this screen may do there. */

/** @import { State, TableView, You } from "../../api/protocol" */
/**
 * @typedef {object} Viewer
 * @property {TableView} table
 * @property {TableView["seats"]} players The seats. After a game, those who finished it.
 * @property {You} you
 * @property {boolean} television
 * @property {boolean} shared Whether several people take turns on this device.
 * @property {(action: string, seat?: string) => boolean} may Whether this screen is offered a
 *   command, for the table or for a seat. The page works out no permission of its own.
 */

/**
 * @param {State} state
 * @param {boolean} television A TV takes no input, even on a device that holds a seat.
 * @returns {Viewer}
 */
export function viewerOf({ table, you, actions }, television) {
  const offered = television ? null : actions;
  const own = television ? [] : table.seats.filter(({ colour }) => you.seats.includes(colour));
  /** @param {TableView["seats"][0]} seat */
  const asPlayed = (seat) => {
    const then = table.finishers?.find(({ colour }) => colour === seat.colour);
    return then ? { ...seat, kind: seat.kind === "open" ? "person" : seat.kind, ...then } : seat;
  };
  return {
    table,
    players: table.seats.map(asPlayed),
    you: television ? { seats: [], host: false } : you,
    television,
    shared: new Set(own.map(({ name }) => name)).size > 1,
    may(action, seat) {
      /** @type {string[] | undefined} */
      const open = seat ? offered?.seats[seat] : offered?.table;
      return Boolean(open?.includes(action));
    },
  };
}

/**
 * On a shared screen, the seat of whoever takes the device next, while somebody else is playing.
 * @param {Viewer} viewer
 */
export function upNext({ table: { seats, turn, board }, you, shared }) {
  const now = seats.findIndex(({ colour }) => colour === turn);
  if (!shared || now < 0 || (you.seats.includes(seats[now].colour) && !seats[now].bot)) return;
  return [...seats.slice(now + 1), ...seats.slice(0, now)].find(
    ({ colour, bot }) =>
      !bot && you.seats.includes(colour) && board.pegs[colour].some((place) => place[0] !== "F"),
  )?.colour;
}

/** @param {Viewer} viewer Returns the seats that other devices of this family are playing. */
export function seatsElsewhere({ table, you, may }) {
  const own = [...you.seats, ...(you.lost ?? [])];
  return table.seats.filter(({ colour }) => may("reclaim", colour) && !own.includes(colour));
}
