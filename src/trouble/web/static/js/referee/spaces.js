/** A button on every space of the board, for fingers and for the keyboard. */

import { at, COLOURS, FINISH, STEPS, seatOf } from "../board/geometry.js";
import { html } from "../lib/dom.js";

/** @import { Sketch } from "./sketch.js" */
/** @typedef {{lane?: string, place: string, button: HTMLElement}} Space A track space is as red counts it. */

/**
 * @param {Space} space
 * @param {string} colour
 * @returns {string | undefined} The space as that colour counts it, if it can stand there.
 */
function placeFor({ lane, place }, colour) {
  if (lane) return lane === colour ? place : undefined;
  return `${(Number(place) + 28 - 7 * seatOf(colour)) % 28}`;
}

/**
 * @param {Sketch} sketch
 * @param {Space} space
 */
function occupants({ pegs }, space) {
  return Object.entries(pegs).flatMap(([colour, places]) =>
    places
      .filter((peg) => peg.replace("*", "") === placeFor(space, colour))
      .map((peg) => ({ colour, peg })),
  );
}

/**
 * Take away what is on a space, or else put a peg there. A Finish space takes its own colour.
 * @param {Sketch} sketch
 * @param {Space} space
 * @param {string} brush
 * @param {boolean} shielded
 */
export function toggle(sketch, space, brush, shielded) {
  const [colour, there] = [space.lane ?? brush, occupants(sketch, space)];
  for (const { colour: owner, peg } of there)
    sketch.pegs[owner] = sketch.pegs[owner].filter((each) => each !== peg);
  if (there.length) return;
  const shield = shielded && !space.lane;
  const others = (sketch.pegs[colour] ?? []).map((peg) => (shield ? peg.replace("*", "") : peg));
  sketch.pegs[colour] = [...others, `${placeFor(space, colour)}${shield ? "*" : ""}`];
}

/**
 * @param {import("../board/board.js").Board} board
 * @param {(space: Space) => void} chosen
 * @returns {(sketch: Sketch, brush: string) => void} Brings the buttons' labels up to date.
 */
export function addSpaces(board, chosen) {
  /** @type {Space[]} */
  const spaces = [
    ...STEPS.map((place) => ({ place })),
    ...COLOURS.flatMap((lane) => FINISH.map((place) => ({ lane, place }))),
  ].map((space) => ({
    ...space,
    button: html("button", { type: "button", class: "spot space", tabindex: -1 }),
  }));
  const pointOf = (/** @type {Space} */ { lane, place }) => board.point(lane ?? "red", place);
  spaces.forEach((space, index) => {
    space.button.style.transform = at(pointOf(space));
    space.button.addEventListener("keydown", (key) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key.key];
      if (!step) return;
      key.preventDefault();
      const next = spaces[(index + step + spaces.length) % spaces.length].button;
      for (const { button } of spaces) button.tabIndex = button === next ? 0 : -1;
      next.focus();
    });
  });
  spaces[0].button.tabIndex = 0;
  const label = { role: "group", "aria-label": "The spaces. Arrow keys go round the board." };
  board.element.append(html("div", label, ...spaces.map(({ button }) => button)));
  board.element.addEventListener("click", (tap) => {
    const space =
      spaces.find(({ button }) => button === tap.target) ??
      board.nearest(
        tap,
        spaces.map((each) => [pointOf(each), each]),
      );
    if (space) chosen(space);
  });
  return (sketch, brush) => {
    for (const space of spaces) {
      const name = space.lane
        ? `${space.lane} Finish ${space.place[1]}`
        : `${brush} step ${placeFor(space, brush)}`;
      const [there] = occupants(sketch, space);
      space.button.setAttribute(
        "aria-label",
        `${name}: ${there ? `${there.colour} peg` : "empty"}`,
      );
    }
  };
}
