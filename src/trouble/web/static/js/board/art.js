/** The parts of the board that never move. */

import { svg } from "../ui/dom.js";
import { use } from "../ui/pictures.js";
import { FINISH, pointOf, rotated, STEPS, sideOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** @param {Point} point */
function hole([cx, cy], r = 31) {
  return [
    svg("circle", { class: "lip", cx, cy: cy + 2, r: r + 3 }),
    svg("circle", { class: "wall", cx, cy, r }),
    svg("ellipse", { class: "hole", cx, cy: cy + r / 6, rx: r * 0.92, ry: (r * 5) / 6 }),
  ];
}

/**
 * @param {string} id One of the pictures, which are 100 wide.
 * @param {Point} point
 */
const pictureAt = (id, point, scale = 1, spin = 0) =>
  use(id, { transform: `translate(${point}) scale(${scale}) rotate(${spin})` });

/** @param {number} corner */
function home(corner) {
  const d = "M-489-430Q-489-489-430-489H-228Q-202-489-220-471L-471-220Q-489-202-489-228Z";
  const spots = [0, 1, 2, 3].map((slot) => pointOf(corner, "H", slot));
  return [
    svg("path", { class: "pad", d, transform: `rotate(${corner * 90})` }),
    ...spots.flatMap((spot) => hole(spot, 24)),
  ];
}

/** @param {number} corner */
function lane(corner) {
  const [[x1, y1], [x2, y2]] = [rotated([-262, -262], corner), pointOf(corner, "F4")];
  const ends = { x1, y1, x2, y2 };
  return [
    svg("line", { class: "lane drop-shadow", ...ends, transform: "translate(0 8)" }),
    svg("line", { class: "lane rim", ...ends }),
    svg("line", { class: "lane", ...ends }),
    ...FINISH.flatMap((place) => hole(pointOf(corner, place), 24)),
  ];
}

/** @param {number} corner Its Start: a coloured ring, with an arrow along the track. */
function start(corner) {
  const [cx, cy] = pointOf(corner, "0");
  const transform = `translate(${cx} ${cy}) rotate(${corner * 90 - 45})`;
  return [
    svg("circle", { class: "start", cx, cy, r: 37 }),
    svg("path", { class: "arrow", d: "M-15 0H14M2-14 16 0 2 14", transform }),
  ];
}

/**
 * The path between a warp's two ends. It bends to keep clear of the dome.
 * @param {Point[]} ends
 * @param {number} corner The one whose side the first end is on.
 */
function warpPath([from, to], corner) {
  return `M${from}C${rotated([-40, -290], corner)} ${rotated([-330, -110], corner)} ${to}`;
}

/**
 * @param {readonly string[]} corners The colour of each corner, from the top left.
 * @param {import("../api/protocol").BoardView} view Its special spaces are counted from red's
 *   Start.
 */
export function drawArt(corners, { pegs, doubles, warps }) {
  const red = corners.indexOf("red");
  const point = (/** @type {string} */ step) => pointOf(red, step);
  // Each path starts from the end that is nearer the top left, however the board is turned.
  const paths = (warps ?? []).flatMap((ends) => {
    const [from, to] = [...ends].sort((one, other) => sideOf(red, one) - sideOf(red, other));
    const d = warpPath([point(from), point(to)], sideOf(red, from));
    return [svg("path", { class: "warp glow", d }), svg("path", { class: "warp", d })];
  });
  const ring = STEPS.map((step) => pointOf(0, step));
  /** @param {(corner: number) => SVGElement[]} part */
  const coloured = (part) =>
    corners.map((colour, corner) =>
      svg("g", { "data-colour": colour, class: !(colour in pegs) && "idle" }, ...part(corner)),
    );
  const field = "M-166-378H166L378-166V166L166 378H-166L-378 166V-166Z";
  return [
    svg("path", { class: "lawn-edge", d: field }),
    ...paths,
    ...coloured(home),
    ...ring.flatMap((spot) => hole(spot)),
    ...coloured(lane),
    ...coloured(start),
    svg(
      "g",
      { "data-colour": "yellow" },
      ...(doubles ?? []).map((step) => pictureAt("picture-double", point(step), 0.98)),
      ...(warps ?? []).flat().map((step) => pictureAt("picture-warp", point(step))),
    ),
  ];
}
