/** Shows the server's messages in order, or jumps to the present when it has fallen behind. */

import { act } from "../../board/animation.js";

/** @import { EventView, State } from "../../api/protocol" */
/**
 * @typedef {object} Stage
 * @property {import("../../board/surface.js").Board} board
 * @property {(event: EventView) => void} busy An event is about to be acted out.
 * @property {(events: EventView[], aloud: boolean) => void} tell
 * @property {(event: EventView) => Promise<unknown>} linger It has been, and may need explaining.
 * @property {(past: EventView[]) => void} recall
 * @property {(state: State) => void} show
 */

const MOST_BEHIND_MS = 4000;
const MOST_RECALLED = 60;

/**
 * A state for a screen to jump to, as on arriving: what led up to it is logged, and not acted out.
 * @param {State} state
 * @param {State | undefined} earlier What this returned for the state before.
 * @returns {State}
 */
export function skipTo(state, earlier) {
  const before = earlier?.table.round === state.table.round ? (earlier.past ?? []) : [];
  const past = state.past ?? [...before, ...state.events].slice(-MOST_RECALLED);
  return { ...state, events: [], past };
}

export class Playback {
  /** @type {State[]} */
  #queue = [];
  #running = false;
  #done = Promise.resolve();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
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
      if (next.past) this.#stage.recall(next.past);
      for (const event of next.events) {
        if (this.#behind()) {
          this.#stage.tell([event], !document.hidden);
        } else {
          this.#stage.busy(event);
          await act(this.#stage.board, event, () => this.#stage.tell([event], true));
          await this.#stage.linger(event);
        }
      }
      this.#running = this.#queue.length > 0;
      if (!this.#running || !this.#behind()) this.#stage.show(next);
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
