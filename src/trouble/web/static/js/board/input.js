/** What a tap or a key on the board means. */

/** @import { MoveView } from "../api/protocol" */
/** @import { Point } from "./geometry.js" */

const REACH = 75; // How far from a peg a finger may land.
const HEAD = 20; // How far above its hole a standing peg is touched.
const SUGGESTED_FIRST = ["finish", "bump", "out"];

/**
 * The thing nearest to a tap, if any is within reach.
 * @template T
 * @param {HTMLElement} board
 * @param {MouseEvent} tap
 * @param {Array<[Point, T]>} things
 */
export function nearest(board, tap, things) {
  const box = board.getBoundingClientRect();
  const x = ((tap.clientX - box.left) / box.width) * 1000 - 500;
  const y = ((tap.clientY - box.top) / box.height) * 1000 - 500;
  const [first] = things
    .map(([point, thing]) => ({ thing, distance: Math.hypot(point[0] - x, point[1] - y) }))
    .sort((one, other) => one.distance - other.distance);
  return first?.distance < REACH ? first.thing : undefined;
}

/**
 * The peg that a tap picks. A tap on a move's target, or on a peg that it bumps, picks the peg that
 * would move. `shared` marks a target that several pegs can reach.
 * @param {import("./surface.js").Surface} surface
 * @param {MouseEvent} tap
 * @param {string} colour Whose moves they are.
 * @param {MoveView[]} moves
 */
export function spotTapped(surface, tap, colour, moves) {
  /** @type {Array<[Point, {colour: string, source: string, shared?: boolean}]>} */
  const spots = moves.map(({ source, target }) => {
    const shared = moves.filter((move) => move.target === target).length > 1;
    return [surface.point(colour, target), { colour, source, shared }];
  });
  for (const peg of surface.pegs) {
    const [x, y] = surface.point(peg.colour, peg.place, peg.slot);
    const bumping = moves.find(({ bumps }) =>
      bumps.some((bump) => bump.colour === peg.colour && bump.place === peg.place),
    );
    const picked = bumping
      ? { colour, source: bumping.source }
      : { colour: peg.colour, source: peg.place };
    spots.push([[x, y - HEAD], picked]);
  }
  return nearest(surface.element, tap, spots);
}

/** @param {KeyboardEvent} key Returns 1 to 4 for those keys on any layout, and otherwise 0. */
export function digitOf({ code, key }) {
  return Number(/^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1] ?? /^[1-4]$/.exec(key)?.[0] ?? 0);
}

/**
 * The move that the hand points at, for a little player.
 * @param {MoveView[]} moves
 * @param {string | null | undefined} best
 */
export function suggestedMove(moves, best) {
  const liked = SUGGESTED_FIRST.flatMap((shows) => moves.filter((move) => move.shows === shows));
  return moves.find(({ source }) => source === best) ?? liked[0] ?? moves.at(-1);
}
