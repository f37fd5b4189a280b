/** A seat's name, status and face, wherever it is shown. */

import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { prefs } from "../../ui/prefs.js";

/** @param {{name: string}} seat */
export function nameOf({ name }) {
  return html("bdi", {}, name);
}

/**
 * A seat's status, or "" if its player is here and playing.
 * @param {import("../../api/protocol").SeatView} seat
 */
export function statusOf(seat) {
  // Translators: this, "bot plays" and "away" are small tags under a name, for any gender.
  if (seat.kind === "open") return say("open seat");
  if (seat.stand_in) return say("bot plays");
  return seat.away ? say("away") : "";
}

/**
 * Each seat's face and outfit, unless this device has asked for plain pegs.
 * @param {import("../../api/protocol").SeatView[]} seats
 * @returns {import("../../ui/pictures.js").Look[]}
 */
export function looksOf(seats) {
  return seats.map(({ colour, face, hat, outfit }) =>
    prefs.plainPegs ? { colour } : { colour, face, hat, outfit },
  );
}

/**
 * @param {import("../../api/protocol").SeatView[]} seats
 * @param {string} colour
 */
export function lookOf(seats, colour) {
  return looksOf(seats).find((look) => look.colour === colour) ?? { colour };
}
