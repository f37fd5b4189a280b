/** The parts of the board that never move. */

import { svg } from "../lib/dom.js";
import { FINISH, pointOf, STEPS, sideOf, turned } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** @param {Point} point */
function hole([cx, cy], r = 31) {
  return [
    svg("circle", { class: "shade", cx, cy, r }),
    svg("circle", { class: "hole", cx, cy: cy + 3, r: r - 3 }),
  ];
}

/**
 * @param {string} name
 * @param {Point} point
 */
function stamp(name, [x, y], size = 28, attributes = {}) {
  const place = { x: x - size / 2, y: y - size / 2 + 2, width: size, height: size };
  return svg("use", { href: `#sign-${name}`, class: "sign faint", ...place, ...attributes });
}

/**
 * @param {string} colour
 * @param {number} corner
 */
function home(colour, corner) {
  const shape = "M-500-500H-230L-500-230Z";
  const pad = svg("path", { class: "pad", d: shape, transform: `rotate(${corner * 90})` });
  const spots = [0, 1, 2, 3].map((slot) => pointOf(corner, "H", slot));
  return [pad, ...spots.flatMap((spot) => [...hole(spot, 27), stamp(colour, spot, 24)])];
}

/**
 * @param {string} colour
 * @param {number} corner
 */
function lane(colour, corner) {
  const [[x1, y1], [x2, y2]] = [pointOf(corner, "F1"), pointOf(corner, "F4")];
  const ends = { x1, y1, x2, y2 };
  const spots = FINISH.map((place) => pointOf(corner, place));
  const [cx, cy] = pointOf(corner, "0");
  const pointing = { class: "sign", transform: `rotate(${corner * 90 - 36} ${cx} ${cy + 2})` };
  return [
    svg("line", { class: "lane shadow", ...ends, transform: "translate(0 6)" }),
    svg("line", { class: "lane rim", ...ends }),
    svg("line", { class: "lane", ...ends }),
    ...spots.flatMap((spot) => [...hole(spot, 29), stamp(colour, spot)]),
    svg("circle", { class: "start", cx, cy, r: 44 }),
    ...hole([cx, cy]),
    stamp("start", [cx, cy], 38, pointing),
  ];
}

/** @param {Point} point */
function doubleTrouble([x, y]) {
  return [
    svg("circle", { class: "double", cx: x, cy: y, r: 42 }),
    svg("circle", { class: "double", cx: x, cy: y, r: 34 }),
    ...hole([x, y]),
    svg("text", { x, y: y + 12 }, "×2"),
  ];
}

/**
 * The path between a warp's two ends. It bends to keep clear of the dome.
 * @param {Point[]} ends
 * @param {number} corner The one whose side the first end is on.
 */
function warpPath([from, to], corner) {
  const d = `M${from}C${turned([-40, -290], corner)} ${turned([-330, -110], corner)} ${to}`;
  return [svg("path", { class: "warp glow", d }), svg("path", { class: "warp", d })];
}

/** @param {Point} point */
function swirl([x, y]) {
  return [
    svg("circle", { class: "swirl", cx: x, cy: y, r: 37 }),
    svg("path", {
      class: "swirl",
      d: `M${x} ${y + 2}a5 5 0 0 1 9 2a10 10 0 0 1-19 2a15 15 0 0 1 24-16`,
    }),
  ];
}

/**
 * @param {readonly string[]} corners The colour of each corner, from the top left.
 * @param {import("../protocol").BoardView} view Its special spaces are as red counts them.
 */
export function drawArt(corners, { pegs, doubles, warps }) {
  const red = corners.indexOf("red");
  const point = (/** @type {string} */ step) => pointOf(red, step);
  // Each path starts from the end that is nearer the top left, however the board is turned.
  const paths = (warps ?? []).flatMap((ends) => {
    const [from, to] = [...ends].sort((one, other) => sideOf(red, one) - sideOf(red, other));
    return warpPath([point(from), point(to)], sideOf(red, from));
  });
  const ring = STEPS.map((step) => pointOf(0, step));
  const points = ring.join(" ");
  /** @param {(colour: string, corner: number) => SVGElement[]} part */
  const coloured = (part) =>
    corners.map((colour, corner) => {
      const idle = !(colour in pegs);
      return svg("g", { "data-colour": colour, class: idle && "idle" }, ...part(colour, corner));
    });
  return [
    ...coloured(home),
    ...paths,
    svg("polygon", { class: "band shadow", points, transform: "translate(0 7)" }),
    svg("polygon", { class: "band under", points, transform: "translate(0 7)" }),
    svg("polygon", { class: "band", points }),
    ...ring.flatMap((spot) => hole(spot)),
    ...coloured(lane),
    ...(doubles ?? []).map(point).flatMap(doubleTrouble),
    ...(warps ?? []).flat().map(point).flatMap(swirl),
  ];
}
