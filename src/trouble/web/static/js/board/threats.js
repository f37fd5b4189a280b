/** Threats, drawn over a board: an arrow from each attacker, with the pops that would do it. */

import { svg } from "../ui/dom.js";
import { use } from "../ui/pictures.js";
import { PIPS } from "./dome.js";
import { pointOf } from "./geometry.js";

/** @import { ThreatView } from "../api/protocol" */
/** @import { Point } from "./geometry.js" */

const DIE = 74; // The width of a die on the board.
const BOWS = [115, 70, 170, 230, 290]; // How far an arrow may bend, to find room for its dice.
const DOME = 80; // Dice keep off its middle, as they do off each other.
const CLEAR_OF_PEG = 52;
const ROW = 1.7; // Dice lie in a row, so they need more room across than down.
const EDGE = 490;
const ENTERING_BOW = 8;
const BESIDE_HOME = 2; // The spot of Home that holds the dice of a peg that would come out.

/**
 * A die's face, 100 wide and centred, in the colour of what it is in.
 * @param {number} face
 * @param {string | null} [power] A face of the Power Die that must come with it.
 */
export function dieFace(face, power) {
  const sign = { class: "power-sign", x: 17, y: 17, width: 42, height: 42 };
  return svg(
    "g",
    { class: "die-face" },
    svg("rect", { x: -46, y: -46, width: 92, height: 92, rx: 22 }),
    svg("path", { d: PIPS[face].join(""), transform: "translate(0 4)" }),
    power && svg("circle", { cx: 38, cy: 38, r: 27 }),
    power && use(`sign-${power}`, sign),
  );
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/**
 * The point that is `bow` from half way between two others, on the side of the board's middle.
 * @type {(from: Point, to: Point, bow: number) => Point}
 */
function beside([x, y], [toX, toY], bow) {
  const middle = /** @type {Point} */ ([(x + toX) / 2, (y + toY) / 2]);
  const across = [toY - y, x - toX];
  const way = across[0] * middle[0] + across[1] * middle[1] > 0 ? -1 : 1;
  return towards(middle, [middle[0] + way * across[0], middle[1] + way * across[1]], bow);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} bow
 */
function arrow(from, to, bow) {
  const pull = beside(from, to, 2 * bow);
  const [tail, tip] = [towards(from, pull, CLEAR_OF_PEG), towards(to, pull, CLEAR_OF_PEG)];
  const angle = (Math.atan2(to[1] - pull[1], to[0] - pull[0]) * 180) / Math.PI;
  const d = `M${tail}Q${pull} ${towards(tip, pull, 20)}`;
  const transform = `translate(${tip}) rotate(${angle})`;
  return [
    svg("path", { class: "edge", d }),
    svg("path", { class: "tip", d: "M8 0-34-24V24Z", transform }),
    svg("path", { class: "shaft", d }),
  ];
}

/**
 * @param {ThreatView[]} threats Those of one peg to another.
 * @param {Point} point
 */
function dice(threats, [x, y]) {
  const all = threats.flatMap(({ faces, power }) => faces.map((face) => dieFace(face, power)));
  const width = all.length > 2 ? DIE * 0.7 : DIE;
  const [step, furthest] = [width * 1.08, EDGE - all.length * width * 0.54];
  const middle = Math.max(-furthest, Math.min(x, furthest));
  return all.map((die, index) => {
    const along = middle + (index - (all.length - 1) / 2) * step;
    return svg("g", { transform: `translate(${along} ${y}) scale(${width / 100})` }, die);
  });
}

export class Threats {
  #layer = svg("svg", {
    class: "layer threats",
    viewBox: "-500 -500 1000 1000",
    "aria-hidden": "true",
  });
  #board;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.#board = board;
    board.element.append(this.#layer);
  }

  /** @param {ThreatView[]} threats */
  show(threats) {
    /** @type {(colour: string, place: string) => Point} */
    const point = (colour, place) => pointOf(this.#board.cornerOf(colour), place);
    /** @type {Point[]} */
    const taken = [];
    /** @param {Point} spot Returns how much room dice have there, up to all that they need. */
    const room = ([x, y]) =>
      Math.min(
        DIE * 1.3,
        Math.hypot(x, y) - DOME,
        ...taken.map((at) => Math.hypot((at[0] - x) / ROW, at[1] - y)),
      );
    /** @param {ThreatView} threat */
    const ends = ({ by, source, colour, place }) => `${by} ${source} ${colour} ${place}`;
    const drawn = [...new Set(threats.map(ends))].map((key) => {
      const together = threats.filter((each) => ends(each) === key);
      const [threat] = together;
      const [from, to] = [point(threat.by, threat.source), point(threat.colour, threat.place)];
      const roomAt = (/** @type {number} */ bow) => room(beside(from, to, bow));
      const roomiest = BOWS.reduce((best, each) => (roomAt(each) > roomAt(best) ? each : best));
      const [bow, spot] =
        threat.source === "H"
          ? [ENTERING_BOW, pointOf(this.#board.cornerOf(threat.by), "H", BESIDE_HOME)]
          : [roomiest, beside(from, to, roomiest)];
      taken.push(spot);
      const colour = { "data-colour": threat.by };
      return [
        svg("g", { ...colour, class: "threat-arrow" }, ...arrow(from, to, bow)),
        svg("g", colour, ...dice(together, spot)),
      ];
    });
    this.#layer.replaceChildren(...drawn.map(([line]) => line), ...drawn.map(([, pops]) => pops));
  }
}
