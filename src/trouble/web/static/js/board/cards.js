/** A move as a card: where its peg stands, how far it hops, and what happens there. */

import { say } from "../i18n/words.js";
import { html, svg } from "../ui/dom.js";
import { faceOf, picture } from "../ui/pictures.js";
import { unhurried } from "../ui/timing.js";

/** @import { Board } from "./surface.js" */
/** @import { MoveView } from "../api/protocol" */

/** @type {Record<string, string>} */
const PICTURES = { hop: "hole" };
const RING = "M-192-431H192L431-192V192L192 431H-192L-431 192V-192Z";

/**
 * A tiny board, with the peg's face where the peg is.
 * @param {Board} board
 * @param {string} colour
 * @param {string} source
 */
function whereIs(board, colour, source) {
  const [x, y] = board.point(colour, source).map((along) => along * 0.62);
  const face = faceOf(board.lookOf(colour));
  for (const [name, value] of Object.entries({ x: x - 380, y: y - 380, width: 760, height: 760 }))
    face.setAttribute(name, `${value}`);
  face.classList.replace("picture", "inset");
  const frame = { class: "picture where", viewBox: "-560 -560 1120 1120", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { class: "ring", d: RING }), unhurried(face));
}

/** @param {number} count One dot for each hop, in an arch. */
function hops(count) {
  const dots = Array.from({ length: count }, (_, index) => {
    const along = (index + 0.5) / count;
    return svg("circle", { cx: along * 100, cy: 46 - Math.sin(along * Math.PI) * 30, r: 5.5 });
  });
  return svg("svg", { class: "hops", viewBox: "0 0 100 60", "aria-hidden": "true" }, ...dots);
}

/**
 * @param {Board} board
 * @param {string} colour
 * @param {MoveView} move
 */
function outcome(board, colour, { shows, bumps }) {
  const victim = bumps.length > 0 && unhurried(faceOf(board.lookOf(bumps[0].colour), "dizzy"));
  return html("span", { class: "outcome" }, picture(PICTURES[shows] ?? shows, colour), victim);
}

/**
 * @param {Board} board
 * @param {string} colour
 * @param {MoveView} move
 * @param {number} number From 1: its key, and its tint.
 * @param {boolean} best Whether a hint suggests it.
 */
export function choiceCard(board, colour, move, number, best) {
  const label = best ? say("Hint: {move}", { move: move.label }) : move.label;
  const count = move.source === "H" ? 0 : move.path.length - Number(move.shows === "warp");
  return html(
    "button",
    { id: `move-${move.source}`, class: best ? "choice best" : "choice", "data-move": number },
    html("kbd", { "aria-hidden": "true" }, `${number}`),
    html(
      "span",
      { class: "scene" },
      whereIs(board, colour, move.source),
      count ? hops(count) : null,
      outcome(board, colour, move),
    ),
    html("span", { class: "brief" }, move.brief),
    html("span", { class: "unseen" }, " ", label),
    best && html("span", { class: "starred" }, picture("star", "yellow")),
  );
}
