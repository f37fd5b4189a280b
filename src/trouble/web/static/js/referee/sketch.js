/** A position as someone has placed it, which need not be one that can exist. The server judges. */

import { COLOURS } from "../board/geometry.js";

/** @typedef {{pegs: Record<string, string[]>, turn: string, pops: string}} Sketch */

/**
 * Whatever can be made out of some notation. A peg keeps its shield's star, and Home is left out.
 * @param {string} text
 * @returns {Sketch}
 */
export function readSketch(text) {
  const [, ...parts] = text.toLowerCase().split(/([a-z]+)\s*=/);
  const given = (/** @type {string} */ name) =>
    parts.find((_, at) => at % 2 && parts[at - 1] === name);
  /** @type {Sketch["pegs"]} */
  const pegs = {};
  for (const colour of COLOURS) {
    const words = given(colour)
      ?.replace(/start/g, "0")
      .replace(/\s+\*/g, "*")
      .split(/[\s,]+/);
    const places = words?.map((word) => word.replace(/^0+(?=\d)/, "").toUpperCase());
    if (places) pegs[colour] = places.filter((place) => /^(1?\d|2[0-7]|F[1-4])\*?$/.test(place));
  }
  return {
    pegs,
    turn: given("turn")?.trim() ?? Object.keys(pegs)[0] ?? "red",
    pops: given("pops")?.trim() ?? "",
  };
}

/** @param {Sketch} sketch */
export function writeSketch({ pegs, turn, pops }) {
  const colours = COLOURS.filter((colour) => colour in pegs).map(
    (colour) => `${colour}=${pegs[colour]}`,
  );
  return [...colours, `turn=${turn}`, ...(pops ? [`pops=${pops}`] : [])].join(" ");
}

/**
 * @param {Sketch} sketch
 * @param {number} each How many pegs a colour has.
 * @returns {import("../protocol").BoardView}
 */
export function viewOf({ pegs }, each) {
  /** @type {import("../protocol").BoardView} */
  const view = { pegs: {}, shields: {} };
  for (const [colour, places] of Object.entries(pegs)) {
    const atHome = Array(Math.max(Math.min(each || 4, 4) - places.length, 0)).fill("H");
    view.pegs[colour] = [...atHome, ...places.map((place) => place.replace("*", ""))];
    view.shields[colour] = places.find((place) => place.endsWith("*"))?.slice(0, -1) ?? "";
  }
  return view;
}
