/** The drawn board, with its pegs and the marks for moves. Alone, it is a still picture. */

import { say } from "../i18n/words.js";
import { html, svg } from "../ui/dom.js";
import { figureOf, picture } from "../ui/pictures.js";
import { Timers } from "../ui/timing.js";
import { drawArt } from "./art.js";
import { Dome } from "./dome.js";
import { at, COLOURS, pointOf, seatOf, sizeAt } from "./geometry.js";

/** @import { Look, Mood } from "../ui/pictures.js" */
/** @import { BoardView, EventView, MoveView } from "../api/protocol" */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{colour: string, place: string, slot: number, mood: Mood, element: HTMLElement}} Peg */

const FRAME = { viewBox: "-500 -500 1000 1000", class: "layer" };

export class Surface {
  /** @type {Peg[]} */
  pegs = [];
  timers = new Timers();
  /** @type {Look[]} */
  #looks = [];
  #quarterTurns = 0;
  #drawnKey = "";
  #movesKey = "";
  #art;
  #trail = svg("g");
  #dots = svg("g");
  #marks = html("div", { class: "layer", "aria-hidden": "true" });
  #pegLayer = html("div", { class: "layer pegs", "aria-hidden": "true" });

  /**
   * @param {string} label
   * @param {Dome} dome
   */
  constructor(label = say("The board"), dome = new Dome()) {
    this.dome = dome;
    this.#art = svg("svg", { ...FRAME, class: "layer art", role: "img", "aria-label": label });
    this.element = html(
      "div",
      { class: "board" },
      html("div", { class: "lawn" }),
      this.#art,
      svg("svg", { ...FRAME, "aria-hidden": "true" }, this.#trail, this.#dots),
      this.dome.element,
      this.#marks,
      this.#pegLayer,
    );
  }

  destroy() {
    this.timers.destroy();
    this.dome.destroy();
    for (const animation of this.element.getAnimations({ subtree: true })) animation.cancel();
    this.element.remove();
  }

  /**
   * @param {string | null | undefined} colour
   * @returns {Look}
   */
  lookOf(colour) {
    return this.#looks.find((look) => look.colour === colour) ?? { colour: colour ?? undefined };
  }

  /**
   * @param {BoardView} view
   * @param {Look[]} looks
   * @param {string} [nearest] The colour whose corner goes to the bottom left.
   */
  show(view, looks = [], nearest = undefined) {
    this.#looks = looks.map(({ colour, face, hat, outfit }) => ({ colour, face, hat, outfit }));
    const playing = Object.keys(view.pegs);
    this.#quarterTurns = nearest ? (7 - seatOf(nearest)) % 4 : 0;
    const counts = playing.map((colour) => [colour, view.pegs[colour].length]);
    const { doubles, warps, power_die } = view;
    const key = JSON.stringify([
      counts,
      doubles,
      warps,
      power_die,
      this.#quarterTurns,
      this.#looks,
    ]);
    if (key !== this.#drawnKey) {
      [this.#drawnKey, this.#movesKey] = [key, ""];
      const corners = COLOURS.map((_, corner) => COLOURS[(corner + 4 - this.#quarterTurns) % 4]);
      this.#art.replaceChildren(...drawArt(corners, view));
      this.dome.setPowerDie(Boolean(power_die));
      this.pegs = playing.flatMap((colour) =>
        view.pegs[colour].map((_, slot) => newPeg(colour, slot, this.lookOf(colour))),
      );
      this.#pegLayer.replaceChildren(...this.pegs.map((peg) => peg.element));
    }
    for (const colour of playing) {
      const wanted = [...view.pegs[colour]];
      const own = this.pegs.filter((peg) => peg.colour === colour);
      // A peg that is already on a wanted place stays there, so that none seems to swap.
      const misplaced = own.filter(
        (peg) => !wanted.includes(peg.place) || !wanted.splice(wanted.indexOf(peg.place), 1),
      );
      for (const peg of misplaced) peg.place = wanted.pop() ?? "H";
      for (const peg of own) {
        if (peg.element.dataset.place !== peg.place) this.put(peg, peg.place);
        peg.element.classList.toggle("shielded", view.shields[colour] === peg.place);
      }
    }
  }

  /** @param {string} colour 0 is the top left corner, and they go clockwise. */
  cornerOf(colour) {
    return (seatOf(colour) + this.#quarterTurns) % 4;
  }

  /**
   * @param {string} colour
   * @param {string} place
   */
  point(colour, place, slot = 0) {
    return pointOf(this.cornerOf(colour), place, slot);
  }

  /**
   * @param {string | null | undefined} colour
   * @param {string | null | undefined} place
   */
  peg(colour, place) {
    return this.pegs.find((peg) => peg.colour === colour && peg.place === place);
  }

  /**
   * @param {Peg} peg
   * @param {string} place
   */
  put(peg, place) {
    const point = this.point(peg.colour, place, peg.slot);
    peg.place = peg.element.dataset.place = place;
    peg.element.style.transform = at(point, sizeAt(place));
    peg.element.style.zIndex = `${point[1] + 500}`; // The nearer peg stands in front.
  }

  /**
   * Highlight the pegs that can move, dot their paths, and mark whom each would bump. A move's
   * `data-move` gives it a tint, which its card shares.
   * @param {string | null | undefined} colour
   * @param {MoveView[]} moves
   * @param {string | null} [best] The source of a move to recommend.
   */
  showMoves(colour, moves, best) {
    const key = JSON.stringify([moves.length && colour, moves, best]);
    if (key === this.#movesKey) return;
    this.#movesKey = key;
    for (const { element } of this.pegs) {
      element.classList.remove("movable", "best", "threatened");
      delete element.dataset.move;
    }
    this.#marks.replaceChildren();
    this.#dots.replaceChildren();
    this.element.classList.toggle("offering", moves.length > 0);
    this.element.classList.toggle("hinted", Boolean(best) && moves.length > 0);
    if (!colour) return;
    moves.forEach((move, index) => {
      const peg = this.peg(colour, move.source)?.element;
      const target = this.mark("target", colour, move.target);
      peg?.classList.add("movable");
      for (const element of peg ? [peg, target] : [target]) {
        element.dataset.move = `${index + 1}`;
        element.classList.toggle("best", move.source === best);
      }
      target.classList.toggle("shared", moves.filter((m) => m.target === move.target).length > 1);
      for (const place of move.path.slice(0, -1)) {
        const sharing = moves.filter((other) => other.path.slice(0, -1).includes(place));
        const [x, cy] = this.point(colour, place);
        const cx = x + (sharing.indexOf(move) - (sharing.length - 1) / 2) * 22;
        const r = sharing.length > 1 ? 10 : 13;
        const dot = { class: move.source === best ? "dot best" : "dot", "data-move": index + 1 };
        this.#dots.append(svg("circle", { ...dot, cx, cy, r }));
      }
      for (const bump of move.bumps) {
        this.mark("threat", bump.colour, bump.place, picture("bump")).dataset.move = `${index + 1}`;
        this.peg(bump.colour, bump.place)?.element.classList.add("threatened");
      }
    });
  }

  /**
   * Put a mark on a place, until the moves next change.
   * @param {string} kind Its CSS class.
   * @param {string} colour
   * @param {string} place
   * @param {Node} [child]
   */
  mark(kind, colour, place, child) {
    const attributes = { class: `spot ${kind}`, "data-colour": colour, "data-place": place };
    const mark = html("div", attributes, child);
    mark.style.transform = at(this.point(colour, place), sizeAt(place));
    this.#marks.append(mark);
    return mark;
  }

  /** @param {Pick<EventView, "colour" | "source" | "path"> | null | undefined} move */
  showTrail(move) {
    const { colour, source, path } = move ?? {};
    if (!colour || !source || !path) return this.#trail.replaceChildren();
    const slot = this.peg(colour, path.at(-1))?.slot;
    const points = [source, ...path].map((place) => this.point(colour, place, slot)).join(" ");
    if (this.#trail.firstElementChild?.getAttribute("points") === points) return;
    this.#trail.replaceChildren(svg("polyline", { class: "trail", "data-colour": colour, points }));
  }
}

/**
 * @param {string} colour
 * @param {number} slot
 * @param {Look} look
 * @returns {Peg}
 */
function newPeg(colour, slot, look) {
  const body = html("span", { class: "body" }, figureOf(look));
  const guard = html("span", { class: "guard" }, picture("shield"));
  const element = html("div", { class: "spot peg", "data-colour": colour }, body, guard);
  return { colour, slot, element, place: "H", mood: "calm" };
}
