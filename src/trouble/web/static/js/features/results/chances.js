/** The chances under a replay's board: each move's at a choice, and otherwise each player's. */

import { paragraph, percent, say } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { faceOf, icon, picture } from "../../ui/pictures.js";

/** @import { Chances, Frame, SeatView } from "../../api/protocol" */

const SETTLE_MS = 120; // A slider that is being dragged asks for nothing.

export class ChancesPanel {
  isOn = false;
  #element = byId("chances");
  /** @type {Map<number, Chances>} */
  #known = new Map();
  #wanted = -1;
  #timer = 0;
  #board;
  #seats;
  #load;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {SeatView[]} seats
   * @param {(step: number) => Promise<Chances>} load
   */
  constructor(board, seats, load) {
    this.#board = board;
    this.#seats = seats;
    this.#load = load;
  }

  /** @param {boolean} on */
  turn(on) {
    this.isOn = on;
    this.#element.hidden = !on;
    byId("show-chances").setAttribute("aria-pressed", `${on}`);
    byId("table").classList.toggle("with-chances", on);
    byId("board").classList.toggle("numbered", on);
    this.clear();
  }

  /** Show nothing, and drop any answer that is on its way. */
  clear() {
    clearTimeout(this.#timer);
    this.#wanted = -1;
    this.#element.replaceChildren();
    this.#board.set({ best: null });
  }

  /**
   * @param {number} step
   * @param {Frame} frame
   */
  show(step, frame) {
    this.clear();
    if (!this.isOn) return;
    this.#wanted = step;
    const draw = async () => {
      try {
        const chances = this.#known.get(step) ?? (await this.#load(step));
        this.#known.set(step, chances);
        if (step === this.#wanted) this.#draw(chances, frame);
      } catch (error) {
        const why = html("p", {}, error instanceof Error ? error.message : "");
        if (step === this.#wanted) this.#element.replaceChildren(why);
      }
    };
    this.#timer = setTimeout(draw, this.#known.has(step) ? 0 : SETTLE_MS);
  }

  /**
   * @param {Chances} chances
   * @param {Frame} frame
   */
  #draw({ title, moves, colours }, frame) {
    const items = moves.length ? moveItems(moves, frame) : this.#playerItems(colours);
    this.#element.replaceChildren(html("h2", {}, title), html("ul", { role: "list" }, ...items));
  }

  /** @param {Chances["colours"]} colours A player of two colours is shown once. */
  #playerItems(colours) {
    const seats = this.#seats;
    return seats
      .filter((seat) => seats.find(({ name }) => name === seat.name) === seat)
      .map(({ colour, name }) =>
        html(
          "li",
          { "data-colour": colour },
          html("b", {}, faceOf(this.#board.lookOf(colour)), colours[colour]),
          html("span", { class: "unseen" }, name),
        ),
      );
  }
}

/**
 * @param {Chances["moves"]} moves
 * @param {Frame} frame
 */
function moveItems(moves, frame) {
  const best = Math.max(...moves.map(({ chance }) => chance));
  // The best move's chance must not look the same as a worse one's.
  const isClose = moves.some(
    (move) => move.chance < best && percent(move.chance) === percent(best),
  );
  return moves.map(({ chance, shown, is_played }, index) => {
    const { brief, label } = frame.moves[index];
    const share = isClose && chance >= 0.01 && chance <= 0.99 ? percent(chance, 1) : shown;
    const marks = [chance === best && say("The best move."), is_played && say("It was played.")];
    const heard = say("Choice {number}: {move}.", { number: index + 1, move: label });
    return html(
      "li",
      { "data-move": index + 1 },
      html("span", { class: "unseen" }, heard),
      html("b", {}, html("kbd", { "aria-hidden": "true" }, `${index + 1}`), share),
      // Translators: under the move that was made, in a replay.
      html("small", { "aria-hidden": "true" }, is_played ? say("Played") : brief),
      html("span", { class: "unseen" }, paragraph(marks.filter((mark) => mark !== false))),
      is_played && icon("check"),
      chance === best && picture("star", "yellow"),
    );
  });
}
