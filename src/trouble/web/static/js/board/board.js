/** The board: pegs, and marks for moves. It draws what it is told, and knows no rules. */

import { html, sign, svg } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { drawArt } from "./art.js";
import { Dome } from "./dome.js";
import { at, COLOURS, pointOf, seatOf } from "./geometry.js";

/** @import { BoardView, EventView, MoveView } from "../protocol" */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{colour: string, place: string, slot: number, element: HTMLElement}} Peg */

const REACH = 75; // How far from a peg a finger may land.

export class Board {
  /** @type {Peg[]} */
  pegs = [];
  dome = new Dome();
  #turns = 0;
  #drawn = "";
  #captionTimer = 0;
  #still = svg("g");
  #trail = svg("g");
  #marks = html("div", { class: "layer", "aria-hidden": "true" });
  #layer = html("div", { class: "layer", "aria-hidden": "true" });
  #caption = html("p", { class: "caption", "aria-hidden": "true" });

  /**
   * @param {HTMLElement} parent
   * @param {string} label What a screen reader calls it.
   */
  constructor(parent, label = say("The board")) {
    const frame = {
      class: "art",
      viewBox: "-500 -500 1000 1000",
      role: "img",
      "aria-label": label,
    };
    this.element = html(
      "div",
      { class: "board" },
      svg("svg", frame, this.#still, this.#trail),
      html("div", { class: "sheen" }),
      this.dome.element,
      this.#marks,
      this.#layer,
      this.#caption,
    );
    parent.append(this.element);
  }

  /**
   * @param {BoardView} view
   * @param {string} [nearest] The colour whose corner goes to the bottom left.
   */
  show(view, nearest) {
    const playing = Object.keys(view.pegs);
    this.#turns = nearest ? (7 - seatOf(nearest)) % 4 : 0;
    const key = JSON.stringify([
      playing,
      playing.map((colour) => view.pegs[colour].length),
      [view.doubles, view.warps, view.power_die],
      this.#turns,
    ]);
    if (key !== this.#drawn) {
      this.#drawn = key;
      const corners = COLOURS.map((_, corner) => COLOURS[(corner + 4 - this.#turns) % 4]);
      this.#still.replaceChildren(...drawArt(corners, view));
      this.dome.setPowerDie(Boolean(view.power_die));
      this.pegs = playing.flatMap((colour) =>
        view.pegs[colour].map((_, slot) => newPeg(colour, slot)),
      );
      this.#layer.replaceChildren(...this.pegs.map((peg) => peg.element));
    }
    for (const colour of playing) {
      const wanted = [...view.pegs[colour]];
      const own = this.pegs.filter((peg) => peg.colour === colour);
      // A peg that is already on a wanted place stays there, so that none seems to swap.
      const strays = own.filter(
        (peg) => !wanted.includes(peg.place) || !wanted.splice(wanted.indexOf(peg.place), 1),
      );
      for (const peg of strays) peg.place = wanted.pop() ?? "H";
      for (const peg of own) {
        this.put(peg, peg.place);
        peg.element.classList.toggle("shielded", view.shields[colour] === peg.place);
      }
    }
  }

  /**
   * @param {string} colour
   * @param {string} place
   */
  point(colour, place, slot = 0) {
    return pointOf(seatOf(colour) + this.#turns, place, slot);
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
    peg.place = place;
    peg.element.dataset.place = place;
    peg.element.style.transform = at(this.point(peg.colour, place, peg.slot));
  }

  /**
   * Lift the pegs that can move, and show where each would land and whom it would bump.
   * @param {string | null | undefined} colour
   * @param {MoveView[]} moves
   * @param {string | null} [best] The source of a move to recommend.
   */
  offer(colour, moves, best) {
    for (const { element } of this.pegs) {
      element.classList.remove("movable");
      delete element.dataset.number;
    }
    this.#marks.replaceChildren();
    if (!colour) return;
    moves.forEach((move, index) => {
      const peg = this.peg(colour, move.source)?.element;
      peg?.classList.add("movable");
      peg?.setAttribute("data-number", `${index + 1}`);
      const target = this.mark("target", colour, move.target, sign(colour));
      const sharing = moves.flatMap((other, number) =>
        other.target === move.target ? number + 1 : [],
      );
      target.dataset.number = sharing.join(" ");
      target.classList.toggle(
        "best",
        moves.some((m) => m.source === best && m.target === move.target),
      );
      for (const bump of move.bumps) {
        const threat = this.mark("threat", bump.colour, bump.place);
        if (threat.style.transform === target.style.transform) target.classList.add("taken");
      }
    });
  }

  /**
   * @param {string} kind
   * @param {string} colour
   * @param {string} place
   * @param {Node} [child]
   */
  mark(kind, colour, place, child) {
    const mark = html(
      "div",
      { class: `spot ${kind}`, "data-colour": colour, "data-place": place },
      child,
    );
    mark.style.transform = at(this.point(colour, place));
    this.#marks.append(mark);
    return mark;
  }

  /** @param {Pick<EventView, "colour" | "source" | "path" | "warped"> | null | undefined} move */
  markLast(move) {
    this.#trail.replaceChildren();
    const { colour, source, path, warped } = move ?? {};
    if (!colour || !source || !path) return;
    const slot = this.peg(colour, path.at(-1))?.slot;
    const points = [source, ...path].map((place) => this.point(colour, place, slot));
    const [cx, cy] = points[0];
    this.#trail.setAttribute("data-colour", colour);
    this.#trail.append(
      svg("polyline", {
        class: "trail",
        points: (warped ? points.slice(0, -1) : points).join(" "),
      }),
      svg("circle", { class: "trail-start", cx, cy, r: 14 }),
    );
  }

  /**
   * A few words on the board. With `ms`, they go by themselves.
   * @param {string} text
   */
  showCaption(text, ms = 0) {
    clearTimeout(this.#captionTimer);
    this.#caption.textContent = text;
    if (ms) this.#captionTimer = setTimeout(() => this.showCaption(""), ms);
  }

  /**
   * Which of some things a tap was meant for: the nearest one within reach, if any.
   * @template T
   * @param {MouseEvent} tap
   * @param {Array<[Point, T]>} things
   */
  nearest(tap, things) {
    const box = this.element.getBoundingClientRect();
    const x = ((tap.clientX - box.left) / box.width) * 1000 - 500;
    const y = ((tap.clientY - box.top) / box.height) * 1000 - 500;
    const byDistance = things
      .map(([point, thing]) => ({ thing, far: Math.hypot(point[0] - x, point[1] - y) }))
      .sort((one, other) => one.far - other.far);
    return byDistance[0]?.far < REACH ? byDistance[0].thing : undefined;
  }
}

/**
 * @param {string} colour
 * @param {number} slot
 * @returns {Peg}
 */
function newPeg(colour, slot) {
  const guard = sign("shield");
  guard.classList.add("guard");
  const body = html("span", { class: "body" }, sign(colour));
  const element = html("div", { class: "spot peg", "data-colour": colour }, body, guard);
  return { colour, slot, element, place: "H" };
}
