/** How a seat is named, wherever it is shown. */

import { html } from "./dom.js";

/** @type {Record<string, string>} */
const FACES = {
  cat: "🐱",
  dog: "🐶",
  fox: "🦊",
  frog: "🐸",
  lion: "🦁",
  owl: "🦉",
  panda: "🐼",
  rabbit: "🐰",
};

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** @param {{name: string, animal?: string | null}} seat */
export function nameOf({ name, animal }) {
  const face = animal && html("span", { class: "face", "aria-hidden": "true" }, FACES[animal]);
  return html("span", {}, face, html("bdi", {}, name));
}

/**
 * What is worth saying about a seat, if anything.
 * @param {import("../protocol").SeatView} seat
 */
export function stateOf(seat) {
  if (seat.kind === "open") return "open seat";
  if (seat.bot && !seat.name.includes(" bot")) return "bot plays";
  return seat.away ? "away" : "";
}
