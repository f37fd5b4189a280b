/** Shows the server's messages in order, or jumps to the present when it has fallen behind. */

/** @import { EventView, State } from "../../api/protocol" */
/**
 * @typedef {object} Hooks
 * @property {(event: EventView) => void} before Called before an event is animated.
 * @property {(event: EventView, aloud: boolean) => void} report Puts an event into words.
 * @property {(event: EventView) => Promise<unknown>} after The next animation waits for this.
 * @property {(past: EventView[]) => void} resetLog
 * @property {(state: State) => void} show Called after a state's events.
 */

const MOST_BEHIND_MS = 4000;
const MOST_PAST_EVENTS = 60;

/**
 * The same state with its events moved into `past`, so that they are logged but not animated.
 * @param {State} state
 * @param {State | undefined} earlier What this returned for the state before.
 * @returns {State}
 */
export function skipTo(state, earlier) {
  const before = earlier?.table.round === state.table.round ? (earlier.past ?? []) : [];
  const past = state.past ?? [...before, ...state.events].slice(-MOST_PAST_EVENTS);
  return { ...state, events: [], past };
}

export class Playback {
  /** @type {State[]} */
  #queue = [];
  #running = false;
  #done = Promise.resolve();
  #board;
  #hooks;

  /**
   * @param {import("../../board/board.js").Board} board
   * @param {Hooks} hooks
   */
  constructor(board, hooks) {
    this.#board = board;
    this.#hooks = hooks;
  }

  /** Whether the screen shows the latest that the server has said. */
  get current() {
    return !this.#running;
  }

  /**
   * @param {State} state
   * @returns {Promise<void>} Settles when the screen has shown all that it was given.
   */
  add(state) {
    this.#queue.push(state);
    if (!this.#running) this.#done = this.#run();
    return this.#done;
  }

  async #run() {
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      this.#running = true;
      if (next.past) this.#hooks.resetLog(next.past);
      for (const event of next.events) {
        if (this.#behind()) {
          this.#hooks.report(event, !document.hidden);
        } else {
          this.#hooks.before(event);
          await this.#board.play(event, () => this.#hooks.report(event, true));
          await this.#hooks.after(event);
        }
      }
      this.#running = this.#queue.length > 0;
      if (!this.#running || !this.#behind()) this.#hooks.show(next);
    }
  }

  #behind() {
    const waiting = this.#queue.flatMap((state) => state.events);
    const ms = waiting.reduce((sum, event) => sum + (event.ms ?? 0), 0);
    const undone = waiting.some((event) => event.kind === "take_back");
    return (
      document.hidden || undone || ms > MOST_BEHIND_MS || this.#queue.some((state) => state.past)
    );
  }
}
