/** Telling a player who comes back what has happened meanwhile. */

import { games, links } from "../backend/index.js";
import { byId } from "../lib/dom.js";
import { prefs, remember } from "../lib/prefs.js";
import { question } from "../lib/question.js";
import { say } from "../lib/words.js";
import { flash } from "./notice.js";

/** @import { State } from "../protocol" */

const TABLES_KEPT = 30;

export class Returning {
  #game;
  #playback;
  /** @type {State | undefined} */
  #latest;

  /**
   * @param {string} game
   * @param {import("./playback.js").Playback} playback
   */
  constructor(game, playback) {
    this.#game = game;
    this.#playback = playback;
    addEventListener("pagehide", () => this.#note());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#note() : this.#offer(),
    );
  }

  /** @param {State} state */
  hear(state) {
    const [before, { table, you, past }] = [this.#latest, state];
    this.#latest = state;
    const mine = table.seats.filter(({ colour }) => you.seats.includes(colour));
    const lost = table.seats.find(({ colour }) => you.lost?.includes(colour));
    if (lost && !before?.you.lost && !mine.length)
      flash(
        lost.kind === "person"
          ? say("Your seat has gone to {name}, on another device.", { name: lost.name })
          : say("Your seat was opened for someone else."),
      );
    else if (mine.some(({ bot }) => bot) && past)
      flash(say("A bot has been playing for you while you were away."));
    else if (before?.you.seats.length && !mine.length && table.phase === "lobby")
      flash(say("You have no seat now."));
    if (past && !document.hidden) this.#offer();
    else if (table.version !== before?.table.version && !mine.some(({ bot }) => bot))
      byId("missed").hidden ||= state.events.some(({ kind }) => kind !== "reclaim");
  }

  #note() {
    if (!this.#latest || (document.hidden && this.#noted)) return;
    this.#noted = true;
    const others = prefs.seen.filter(([game]) => game !== this.#game).slice(-TABLES_KEPT);
    remember({ seen: [...others, [this.#game, this.#latest.table.version]] });
  }

  /** What arrives while the page is hidden has not been seen. */
  #noted = false;

  async #offer() {
    const since = prefs.seen.find(([game]) => game === this.#game)?.[1];
    const table = this.#latest?.table;
    const watching = !this.#noted && this.#offered;
    this.#noted = false;
    this.#offered = true;
    if (watching || !since || !table || since >= table.version) return;
    const missed = await games.missed(this.#game, since).catch(() => null);
    byId("missed").hidden = !missed?.frames.length || table.phase === "over";
    byId("missed").onclick = () => this.#replay(missed?.frames ?? []);
    if (!missed?.last_result) return;
    const answers = /** @type {[string, string][]} */ ([["watch", say("Watch it again")]]);
    if (await question(say("The last game"), missed.last_result, answers, say("Go on")))
      location.assign(links.replay(this.#game, table.round - 1));
  }

  #offered = false;

  /** @param {import("../protocol").Frame[]} frames */
  async #replay(frames) {
    const now = this.#latest;
    byId("missed").hidden = true;
    if (!now || !this.#playback.current) return;
    const idle = { past: null, actions: { table: [], seats: {} } };
    let last_pop = null;
    for (const { board, events } of frames) {
      if (now !== this.#latest) return; // The game has gone on, and the screen with it.
      last_pop = events.find(({ kind }) => kind === "popped") ?? last_pop;
      const turn = events[0]?.colour ?? null;
      const table = { ...now.table, board, turn, last_pop, moves: [], last_move: null };
      await this.#playback.add({ ...now, ...idle, table, events });
    }
    if (now !== this.#latest) return;
    const past = now.past ?? null;
    this.#playback.add({ ...now, events: [], past });
  }
}
