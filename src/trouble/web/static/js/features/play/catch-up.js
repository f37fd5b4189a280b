/** Telling a player who comes back what has happened meanwhile. */

import { api, goTo, pageLink } from "../../api/index.js";
import { listOf, paragraph, say, sayAs } from "../../i18n/words.js";
import { readQuestionAloud } from "../../ui/aloud.js";
import { byId } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { skipTo } from "./playback.js";
import { seatsElsewhere, viewerOf } from "./viewer.js";

/** @import { State } from "../../api/protocol" */

const TABLES_KEPT = 30;

export class CatchUp {
  #game;
  #notice;
  #playback;
  /** @type {State | undefined} The latest state, with the recent events in `past`. */
  #latest;
  /** The last version that came while the page was in view, or 0 for a newcomer. */
  #seen;
  /** Whether this device had a seat, in the last state. */
  #seated;
  /** The version after which the player missed something, or 0 when nothing is on offer. */
  #missedSince = 0;
  /** The screen is showing what was missed, and newer states wait. */
  #replaying = false;

  /**
   * @param {import("./table.js").Context} context
   * @param {import("./playback.js").Playback} playback
   */
  constructor({ game, notice }, playback) {
    this.#notice = notice;
    this.#game = game;
    this.#playback = playback;
    const left = prefs.seen.find(([each]) => each === game);
    this.#seen = left?.[1] ?? 0;
    this.#seated = left?.[2] ?? false;
    addEventListener("pagehide", () => this.#rememberSeen());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#rememberSeen() : this.#checkMissed(),
    );
    byId("missed").addEventListener("click", () => this.#replay());
  }

  /** @param {State} state */
  receive(state) {
    const before = this.#latest;
    this.#latest = skipTo(state, before);
    if (!this.#replaying) this.#playback.add(state);
    const news = seatNews(state, before, this.#seated);
    this.#seated = state.you.seats.length > 0;
    if (news) this.#notice.flash(news);
    if (hasMovedOn(state)) this.#offer(0);
    if (document.hidden) return;
    if (state.past) this.#checkMissed();
    else this.#seen = state.table.version;
  }

  #rememberSeen() {
    const others = prefs.seen.filter(([game]) => game !== this.#game).slice(-TABLES_KEPT);
    if (this.#seen) remember({ seen: [...others, [this.#game, this.#seen, this.#seated]] });
  }

  /** @param {number} since */
  #offer(since) {
    this.#missedSince = since;
    byId("missed").hidden = !since;
  }

  /** A phone that wakes calls this twice: when its page shows, and when it has reconnected. */
  async #checkMissed() {
    const [since, table] = [this.#seen, this.#latest?.table];
    if (!table) return;
    this.#seen = table.version;
    if (!since || since >= table.version) return;
    const missed = await api.missed(this.#game, since).catch(() => null);
    if (missed?.frames.length && this.#latest?.table.turn) this.#offer(this.#missedSince || since);
    if (!missed?.last_result) return;
    const answers = /** @type {[string, string][]} */ ([["watch", say("Watch it again")]]);
    const goOn = sayAs("close a question", "Go on");
    const asking = question(say("The last game"), missed.last_result, answers, goOn);
    const own = table.seats.filter(({ colour }) => this.#latest?.you.seats.includes(colour));
    if (own.some(({ little }) => little)) readQuestionAloud("");
    if (await asking) goTo(pageLink("replay", { game: this.#game, round: table.round - 1 }));
  }

  async #replay() {
    const [since, then] = [this.#missedSince, this.#latest];
    if (!then || this.#replaying) return;
    this.#offer(0);
    this.#replaying = true;
    const missed = await api
      .missed(this.#game, since)
      .catch((error) => this.#notice.flash(error.message));
    const idle = { past: null, actions: { table: [], seats: {} } };
    const still = { moves: [], last_move: null, timer: 0 };
    let last_pop = null;
    for (const { board, events } of missed?.frames ?? []) {
      if (isWanted(this.#latest ?? then, then)) break;
      last_pop = events.find(({ kind }) => kind === "popped") ?? last_pop;
      const table = { ...then.table, ...still, board, last_pop, turn: events[0]?.colour ?? null };
      await this.#playback.add({ ...then, ...idle, table, events });
    }
    this.#replaying = false;
    this.#playback.add(this.#latest ?? then);
  }
}

/**
 * Whether the turn has come round, or somebody has nudged, so that a replay must stop.
 * @param {State} now
 * @param {State} then
 */
function isWanted({ table, you }, then) {
  return table.version !== then.table.version && you.seats.some((seat) => seat === table.turn);
}

/**
 * Whether to stop offering the replay: the game is over, or this screen has played since.
 * @param {State} state
 */
function hasMovedOn({ table, you, events }) {
  const played = table.seats.filter(({ colour, bot }) => you.seats.includes(colour) && !bot);
  const mine = events.some(
    (event) =>
      ["popped", "moved"].includes(event.kind) &&
      (!you.seats.length || played.some(({ colour }) => colour === event.colour)),
  );
  return mine || !table.turn;
}

/**
 * The notice to show, if this device's seats or the table's game have changed.
 * @param {State} state
 * @param {State | undefined} before
 * @param {boolean} wasSeated
 */
function seatNews(state, before, wasSeated) {
  const { table, you, past, events } = state;
  const mine = table.seats.filter(({ colour }) => you.seats.includes(colour));
  const lost = table.seats.find(({ colour }) => you.lost?.includes(colour));
  if (lost && !before?.you.lost && !mine.length)
    return lost.kind === "person"
      ? say("Your seat has gone to {name}, on another device.", { name: lost.name })
      : say("Your seat was opened for someone else.");
  const moved = seatsElsewhere(viewerOf(state, false)).find(({ colour }) =>
    before ? before.you.seats.includes(colour) : wasSeated && !mine.length,
  );
  if (moved) return say("{name} is playing on another of your devices.", { name: moved.name });
  if (past && mine.some(({ bot }) => bot))
    return say("A bot has been playing for you while you were away.");
  if (wasSeated && !mine.length) return say("You have no seat now.");
  const changed = events.find(({ kind }) => kind === "arrange");
  // A lobby lists the changes, and after a result they were shown with the question.
  const news = table.phase !== "lobby" && before?.table.phase !== "over" && table.changes;
  return changed && paragraph([changed.text, ...(news ? [listOf(news)] : [])]);
}
