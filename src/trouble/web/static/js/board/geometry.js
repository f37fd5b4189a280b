/** Where things are, on a board that spans -500 to 500 with y pointing down. */

/** @typedef {[number, number]} Point */

export const COLOURS = /** @type {const} */ (["red", "green", "blue", "yellow"]);
export const SPOT = 80;

// The points of the top left corner. The other three corners are rotations of it.
/** @type {Point[]} */
const SIDE = [
  [-272, -350],
  [-192, -431],
  [-96, -431],
  [0, -431],
  [96, -431],
  [192, -431],
  [272, -350],
];
/** @type {Point[]} */
const LANE = [
  [-256, -256],
  [-209, -209],
  [-162, -162],
  [-115, -115],
];
/** @type {Point[]} */
const HOME = [
  [-441, -436],
  [-322, -440],
  [-444, -326],
  [-378, -378],
];

/**
 * @param {Point} point
 * @param {number} quarters
 * @returns {Point}
 */
export function rotated([x, y], quarters) {
  return quarters % 4 ? rotated([-y, x], (quarters % 4) - 1) : [x, y];
}

/**
 * @param {number} corner 0 is top left, and they go clockwise.
 * @param {string} place As in the notation, counted from that corner's Start.
 * @param {number} slot Which of the four Home spots.
 */
export function pointOf(corner, place, slot = 0) {
  if (place === "H") return rotated(HOME[slot], corner);
  if (place[0] === "F") return rotated(LANE[Number(place[1]) - 1], corner);
  return rotated(SIDE[Number(place) % 7], sideOf(corner, place));
}

/**
 * The corner whose side of the track a step is on.
 * @param {number} corner The one that the step is counted from.
 * @param {string} step
 */
export function sideOf(corner, step) {
  return (corner + Math.floor(Number(step) / SIDE.length)) % 4;
}

/** @param {string} colour */
export function seatOf(colour) {
  return /** @type {readonly string[]} */ (COLOURS).indexOf(colour);
}

/** @param {string} colour Returns the colour across the board, which is its partner in teams. */
export const opposite = (colour) => COLOURS[(seatOf(colour) + 2) % 4];

export const STEPS = Array.from({ length: 28 }, (_, step) => `${step}`);
export const FINISH = ["F1", "F2", "F3", "F4"];

/** @param {string} place Pegs stand closer together at Home and in Finish, so they are smaller. */
export function sizeAt(place) {
  return place === "H" ? 0.76 : place[0] === "F" ? 0.8 : 1;
}

/**
 * The CSS transform that puts a peg or a mark on a point. `stretch` makes it taller and thinner.
 * @param {Point} point
 */
export function at([x, y], scale = 1, spin = 0, stretch = 1) {
  const place = `translate(${(x / SPOT) * 100}%, ${(y / SPOT) * 100}%)`;
  return `${place} rotate(${spin}deg) scale(${scale / stretch}, ${scale * stretch})`;
}
