/** Playing again. When somebody else begins the next game, a player here keeps the results. */

import { sound } from "../../audio/sound.js";
import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";
import { skipTo } from "./playback.js";

/** @import { State } from "../../api/protocol" */

const isMyTurn = (/** @type {State | undefined} */ state) =>
  Boolean(state?.actions.table.some((action) => action === "pop" || action === "move"));

export class NextGame {
  /** @type {State | undefined} The next game, until this screen joins it. */
  waiting;
  /** @type {State | undefined} The last state given to `onState`. */
  #lastShown;
  /** This screen has asked for a rematch, so it goes straight there. */
  #asked = false;
  #command;
  #notice;
  #onState;

  /**
   * @param {import("./table.js").Context} context
   * @param {(state: State) => void} onState Called with each state that is to be shown.
   */
  constructor({ command, notice }, onState) {
    this.#notice = notice;
    this.#command = command;
    this.#onState = onState;
    const buttons = { rematch: () => this.#playAgain(), "play-on": () => command("play_on") };
    for (const [id, work] of Object.entries(buttons))
      byId(id).addEventListener("click", () => byId(id).matches("[aria-disabled=true]") || work());
  }

  /** @param {State} state */
  receive(state) {
    const kept = this.#keepsResults(state);
    if (kept && isMyTurn(state) && !isMyTurn(this.waiting)) sound("yourTurn");
    const changed = kept && state.events.find(({ kind }) => kind === "arrange");
    if (changed) this.#notice.flash(changed.text);
    if (kept) this.waiting = skipTo(state, this.waiting);
    else this.#show(state);
    this.draw();
  }

  /** Label the buttons under the results for the game that is waiting, if one is. */
  draw() {
    const next = this.waiting;
    let words = say("Play again");
    if (isMyTurn(next)) words = say("Your turn! Join in");
    else if (next?.you.seats.length && next.table.phase !== "over")
      words = say("Join the next game");
    else if (next) words = say("See the next game");
    byId("rematch-words").textContent = words;
    if (next) byId("play-on").hidden = true;
  }

  /** @param {State} state */
  #keepsResults({ table }) {
    const last = this.#lastShown;
    const played = last?.table.phase === "over" && last.you.seats.length > 0;
    return played && table.round !== last.table.round && !this.#asked && !table.closed;
  }

  /** @param {State} state */
  #show(state) {
    if (state.table.round !== this.#lastShown?.table.round) this.#asked = false;
    this.#lastShown = state;
    this.waiting = undefined;
    this.#onState(state);
  }

  async #playAgain() {
    if (this.waiting) return this.#show(this.waiting);
    this.#asked = true;
    if (!(await this.#command("rematch"))) this.#asked = false;
  }
}
