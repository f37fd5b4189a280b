/** A card for each move: where its peg stands, how far it hops, and what happens there. */

import { say } from "../i18n/words.js";
import { html, redraw, svg } from "../ui/dom.js";
import { faceOf, picture } from "../ui/pictures.js";

/** @import { Surface } from "./surface.js" */
/** @import { MoveView } from "../api/protocol" */

/** @type {Record<string, string>} */
const PICTURES = { hop: "hole" };
const RING = "M-192-431H192L431-192V192L192 431H-192L-431 192V-192Z";

/**
 * A tiny board, with a peg's face where the peg is.
 * @param {import("./geometry.js").Point} point
 * @param {SVGElement} face
 */
export function miniBoard(point, face) {
  const [x, y] = point.map((along) => along * 0.62);
  for (const [name, value] of Object.entries({ x: x - 380, y: y - 380, width: 760, height: 760 }))
    face.setAttribute(name, `${value}`);
  face.classList.replace("picture", "inset");
  const frame = { class: "picture where", viewBox: "-560 -560 1120 1120", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { class: "ring", d: RING }), face);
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
 * @param {Surface} surface
 * @param {string} colour
 * @param {MoveView} move
 */
function outcome(surface, colour, { shows, bumps }) {
  const victim =
    bumps.length > 0 && surface.timers.drawLater(faceOf(surface.lookOf(bumps[0].colour), "dizzy"));
  return html("span", { class: "outcome" }, picture(PICTURES[shows] ?? shows, colour), victim);
}

/**
 * @param {Surface} surface
 * @param {string} colour
 * @param {MoveView} move
 * @param {number} number From 1: its key, and its tint.
 * @param {boolean} best Whether a hint suggests it.
 */
function card(surface, colour, move, number, best) {
  const label = best ? say("Hint: {move}", { move: move.label }) : move.label;
  const face = surface.timers.drawLater(faceOf(surface.lookOf(colour)));
  const count = move.source === "H" ? 0 : move.path.length - Number(move.shows === "warp");
  return html(
    "button",
    { "data-source": move.source, class: best ? "choice best" : "choice", "data-move": number },
    html("kbd", { "aria-hidden": "true" }, `${number}`),
    html(
      "span",
      { class: "preview" },
      miniBoard(surface.point(colour, move.source), face),
      count ? hops(count) : null,
      outcome(surface, colour, move),
    ),
    html("span", { class: "brief" }, move.brief),
    html("span", { class: "unseen" }, " ", label),
    best && html("span", { class: "starred" }, picture("star", "yellow")),
  );
}

export class Cards {
  #element;
  #surface;
  #onPick;

  /**
   * @param {HTMLElement} element
   * @param {Surface} surface
   * @param {(source: string) => void} onPick
   */
  constructor(element, surface, onPick) {
    this.#element = element;
    this.#surface = surface;
    this.#onPick = onPick;
    element.classList.add("choices");
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", say("Your moves"));
  }

  /**
   * @param {string} colour
   * @param {MoveView[]} moves
   * @param {string | null} [best]
   */
  show(colour, moves, best) {
    const [element, surface] = [this.#element, this.#surface];
    const build = () =>
      moves.map((move, index) => {
        const button = card(surface, colour, move, index + 1, move.source === best);
        button.addEventListener("click", () => this.#onPick(move.source));
        return button;
      });
    const key = moves.length && [moves, best, surface.lookOf(colour), surface.cornerOf(colour)];
    const focused = element.querySelector(":focus")?.getAttribute("data-source");
    redraw(element, key, build, surface.dome.cap);
    if (focused)
      /** @type {HTMLElement | null} */ (
        element.querySelector(`[data-source="${focused}"]`)
      )?.focus();
    element.dataset.cards = `${moves.length}`;
  }

  destroy() {
    this.show("", []);
  }
}
