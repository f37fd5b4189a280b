/** The board and its controls, as a component. */

import { say } from "../i18n/words.js";
import { Hand } from "../ui/hand.js";
import { animateEvent, shake } from "./animation.js";
import { Cards } from "./cards.js";
import { celebrate } from "./celebration.js";
import { Dome } from "./dome.js";
import { digitOf, spotTapped, suggestedMove } from "./input.js";
import { keepBlinking, updateMoods } from "./moods.js";
import { Surface } from "./surface.js";

/** @import { BoardView, EventView, MoveView } from "../api/protocol" */
/**
 * @typedef {object} Options
 * @property {string} [label] What a screen reader calls the board.
 * @property {HTMLElement} [cards] An empty element to fill with a card for each move.
 * @property {boolean} [blink] Whether a peg blinks now and then.
 * @property {() => void} [onPop] With this, the dome is a button.
 * @property {(source: string) => void} [onMove] With this, pegs and cards can be picked.
 * @property {(why: string) => void} [onRefuse] Called when a tap or a key can do nothing.
 * @property {(text: string, colour: string) => void} [onCaption] Called at a warp or a bounce.
 */
/**
 * @typedef {object} State
 * @property {BoardView} board
 * @property {import("../ui/pictures.js").Look[]} looks Each colour's face. Set it with `board`.
 * @property {string} [nearest] The colour whose corner is at the bottom left. Set it with `board`.
 * @property {import("./dome.js").Pop | null} [pop] What the dice show.
 * @property {string | null} [domeColour]
 * @property {EventView | null} [lastMove] Its path is drawn as a trail.
 * @property {string | null} [turn] The colour that `moves` belong to.
 * @property {MoveView[]} moves
 * @property {string | null} [best] The source of the move to recommend.
 * @property {Record<string, string>} [stuck] Why the peg on each other place cannot move.
 * @property {"pop" | "move" | null} [can] The input to take. It is cleared once some is taken.
 * @property {string} [refusal] The answer to a tap on a peg that this player does not play now.
 * @property {boolean} [hideCards]
 * @property {boolean} [little] A hand points at what to touch, and the dome plays an only move.
 * @property {boolean} [moods] Whether the pegs' faces follow the position.
 * @property {boolean} [teams] Partners do not worry each other.
 * @property {boolean} [domeOnly]
 */

export class Board {
  /** @type {State} */
  #state = {
    board: { pegs: { red: [], green: [], blue: [], yellow: [] }, shields: {} },
    looks: [],
    moves: [],
  };
  #life = new AbortController();
  #hand = new Hand();
  #options;
  #surface;
  #cards;

  /**
   * @param {HTMLElement} parent
   * @param {Options} options
   */
  constructor(parent, options = {}) {
    const { label, cards, blink, onPop, onMove } = options;
    const { signal } = this.#life;
    const dome = new Dome(onPop && (() => this.#press()));
    this.#options = options;
    this.#surface = new Surface(label, dome);
    this.#cards = cards && new Cards(cards, this.#surface, (source) => this.#move(source));
    /** The board's own element. */
    this.element = this.#surface.element;
    /** The dome's element, for a page that moves the focus to it. */
    this.dome = dome.cap;
    if (onMove) this.element.addEventListener("click", (tap) => this.#tap(tap), { signal });
    for (const element of onPop || onMove ? [this.element, cards] : [])
      element?.addEventListener(
        "keydown",
        // Space on a card presses that card.
        (key) => (element === cards && key.key === " ") || this.handleKey(key),
        { signal },
      );
    if (blink) keepBlinking(this.#surface);
    parent.append(this.element);
    this.set(this.#state);
  }

  /** @param {Partial<State>} changes The rest of the state stays as it is. */
  set(changes) {
    if (this.#life.signal.aborted) return;
    const [state, surface] = [Object.assign(this.#state, changes), this.#surface];
    if (changes.board) surface.show(state.board, state.looks, state.nearest);
    if ("pop" in changes) surface.dome.show(state.pop);
    if ("lastMove" in changes) surface.showTrail(state.lastMove);
    surface.dome.setColour(changes.domeColour);
    this.element.classList.toggle("dome-only", Boolean(state.domeOnly));
    this.#drawControls();
    if (state.moods) updateMoods(surface, state.teams);
  }

  /**
   * Clear the moves, and animate an event for its `ms`.
   * @param {EventView} event
   * @param {() => void} onShown Called once words about the event would give nothing away.
   * @returns {Promise<unknown>} Settles when the event is over, or the board is destroyed.
   */
  async play(event, onShown = () => {}) {
    const { signal } = this.#life;
    if (signal.aborted) return;
    Object.assign(this.#state, { moves: [], can: null, refusal: "" });
    this.#drawControls();
    return new Promise((done, failed) => {
      signal.addEventListener("abort", done);
      animateEvent(this.#surface, event, onShown, this.#options.onCaption)
        .then(done, failed)
        .finally(() => signal.removeEventListener("abort", done));
    });
  }

  /**
   * @param {string[]} winners An empty list ends the celebration.
   * @param {boolean} confetti
   */
  celebrate(winners, confetti = false) {
    if (!this.#life.signal.aborted) celebrate(this.#surface, winners, confetti);
  }

  /**
   * Space pops, and 1 to 4 choose a move. The board hears keys while it has the focus, and a page
   * may pass on others.
   * @param {KeyboardEvent} key
   */
  handleKey(key) {
    if (key.defaultPrevented || key.ctrlKey || key.metaKey || key.altKey) return;
    const [{ can, moves }, digit] = [this.#state, digitOf(key)];
    if (digit || key.key === " " || (key.repeat && key.key === "Enter")) key.preventDefault();
    if (key.repeat) return;
    if (digit) this.#move(moves[digit - 1]?.source);
    if (key.key !== " ") return;
    this.dome.focus({ preventScroll: true });
    if (can === "move" && moves.length > 1)
      this.#options.onRefuse?.(say("Press 1 to {last} to choose a move.", { last: moves.length }));
    else this.#press();
  }

  /** @param {string | null | undefined} colour */
  lookOf(colour) {
    return this.#surface.lookOf(colour);
  }

  /** @param {string} colour Returns its corner: 0 is the top left, and they go clockwise. */
  cornerOf(colour) {
    return this.#surface.cornerOf(colour);
  }

  /** Remove the board and its cards, with every listener, timer and animation. */
  destroy() {
    this.#state.can = null;
    this.#life.abort();
    this.#hand.pointAt(null);
    this.#cards?.destroy();
    this.#surface.destroy();
  }

  #drawControls() {
    const { turn, moves, best, can, hideCards, little } = this.#state;
    this.#cards?.show(turn ?? "", hideCards ? [] : moves, best);
    this.#surface.showMoves(turn, moves, best);
    // Anyone older may want to look first, and a second tap on the dome comes too easily.
    const playsMove = Boolean(little) && can === "move" && moves.length === 1;
    this.#surface.dome.setReady(can === "pop" || playsMove, !playsMove);
    const move = suggestedMove(moves, best);
    const target = move ? this.#surface.peg(turn, move.source)?.element : this.dome;
    this.#hand.pointAt(can && little ? target : null);
  }

  /**
   * If this kind of input is wanted, take no more and return true.
   * @param {"pop" | "move"} input
   */
  #accept(input) {
    if (this.#state.can !== input) return false;
    this.set({ can: null, refusal: "" });
    return true;
  }

  #press() {
    const { moves } = this.#state;
    if (moves.length === 1) this.#move(moves[0].source);
    else if (this.#accept("pop")) this.#options.onPop?.();
  }

  /** @param {string | undefined} source */
  #move(source) {
    if (source && this.#accept("move")) this.#options.onMove?.(source);
  }

  /** @param {MouseEvent} tap */
  #tap(tap) {
    const { turn, moves, stuck, can, refusal, domeOnly } = this.#state;
    const spot = turn && !domeOnly && spotTapped(this.#surface, tap, turn, moves);
    if (!spot) return;
    let why = stuck?.[spot.source];
    if (!can || spot.colour !== turn) why = refusal;
    else if (can === "pop") why = say("Pop the dome first.");
    else if (spot.shared) why = say("More than one peg can go there. Tap the one that you want.");
    else if (moves.some(({ source }) => source === spot.source)) return this.#move(spot.source);
    if (!why) return;
    const peg = !spot.shared && this.#surface.peg(spot.colour, spot.source);
    if (peg) shake(peg);
    this.#options.onRefuse?.(why);
  }
}
