/** How a seat is named, wherever it is shown. */

import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { prefs } from "../../ui/prefs.js";

/** @param {{name: string}} seat */
export function nameOf({ name }) {
  return html("bdi", {}, name);
}

/**
 * What is worth saying about a seat, if anything.
 * @param {import("../../api/protocol").SeatView} seat
 */
export function stateOf(seat) {
  // Translators: this, "bot plays" and "away" are small tags under a name, for any gender.
  if (seat.kind === "open") return say("open seat");
  if (seat.stand_in) return say("bot plays");
  return seat.away ? say("away") : "";
}

/**
 * What the seats wear on this device, which may have asked for plain pegs.
 * @param {import("../../api/protocol").SeatView[]} seats
 * @returns {import("../../ui/pictures.js").Look[]}
 */
export function looksOf(seats) {
  return seats.map(({ colour, face, hat }) =>
    prefs.plainPegs ? { colour } : { colour, face, hat },
  );
}

/**
 * @param {import("../../api/protocol").SeatView[]} seats
 * @param {string} colour
 */
export function lookOf(seats, colour) {
  return looksOf(seats).find((look) => look.colour === colour) ?? { colour };
}
