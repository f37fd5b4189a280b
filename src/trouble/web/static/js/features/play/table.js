/** A live table: its lobby, its game and its results. */

import { connect } from "../../api/index.js";
import { sound } from "../../audio/sound.js";
import { forceVoice } from "../../audio/speech.js";
import { Board } from "../../board/board.js";
import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { prefs } from "../../ui/prefs.js";
import { showTip } from "../learn/tips.js";
import { Lobby } from "../lobby/lobby.js";
import { LobbyRules } from "../lobby/rules.js";
import { Seating } from "../lobby/seating.js";
import { NextGame } from "../results/next-game.js";
import { ResultsView } from "../results/results.js";
import { showBanner, wordsFor } from "./banner.js";
import { CatchUp } from "./catch-up.js";
import { Controls } from "./controls.js";
import { showDamaged } from "./damaged.js";
import { endsHold } from "./hold.js";
import { announce, isLogged, log } from "./log.js";
import { Menu } from "./menu.js";
import { Notice } from "./notice.js";
import { Playback } from "./playback.js";
import {
  highlightSeat,
  showBotRemark,
  showReaction,
  showReactionButtons,
  showSeats,
} from "./player-cards.js";
import { keepNamePrivate } from "./private-names.js";
import { looksOf } from "./seats.js";
import { TIMER_IS_ON, TimerBar } from "./timer.js";
import { TurnAlert } from "./turn-alert.js";
import { upNext, viewerOf } from "./viewer.js";

/** @import { EventView, Reaction, State, TableView } from "../../api/protocol" */
/**
 * Sends a command to the table, shows any refusal, and returns whether it was accepted.
 * @typedef {(type: string, more?: Record<string, unknown>) => Promise<boolean>} Command
 */
/**
 * What the parts of the page share.
 * @typedef {{game: string, board: Board, notice: Notice, command: Command}} Context
 */

const OUTAGE = say("The game cannot be saved just now, so it is paused. It goes on by itself.");
// These events have no animation, so the other players get a notice.
const UNANIMATED = ["take_back", "lend", "reclaim", "tutor"];
const BRIEF_BREAK_MS = 700; // A connection that is back this soon is not worth a notice.

export class TablePage {
  #element = byId("table");
  #television = this.#element.dataset.view === "tv";
  /** @type {State | undefined} The state on screen, which may be behind the latest. */
  #shown;
  /** @type {TableView | undefined} */
  #latest;
  #offlineTimer = 0;
  #problem = "";
  #notice = new Notice();
  #alert = new TurnAlert();
  #timer = new TimerBar();
  #board;
  #controls;
  #game;
  #lobby;
  #lobbyRules;
  #menu;
  #seating;
  #results;
  #playback;
  #catchUp;
  #nextGame;
  #connection;

  /** @param {string} game */
  constructor(game) {
    /** @type {Board} */
    const board = new Board(byId("board"), {
      label: say("The board. The button “Read board” says where every peg is."),
      cards: byId("choices"),
      blink: true,
      onPop: () => this.#controls.send("pop"),
      onMove: (source) => this.#controls.send("move", { source }),
      onRefuse: (why) => this.#controls.explain(why),
      onCaption: (text, colour) => showBanner(text, board.lookOf(colour)),
    });
    board.dome.id = "pop";
    const applyPrefs = () => {
      board.set({ domeOnly: prefs.domeOnlyAt === game && !this.#television });
      if (this.#shown) this.#show(this.#shown);
    };
    /** @type {Context} */
    const context = { game, board, notice: this.#notice, command: this.#command.bind(this) };
    this.#board = board;
    this.#controls = new Controls(context);
    this.#game = game;
    this.#lobby = new Lobby(context);
    this.#lobbyRules = new LobbyRules(context);
    this.#menu = new Menu(context, applyPrefs);
    this.#seating = new Seating(context);
    this.#results = new ResultsView(context, (isBusy) => this.#nextGame.holdHand(isBusy));
    this.#playback = new Playback(board, {
      show: (state) => this.#show(state),
      before: (event) => this.#beforeEvent(event),
      report: (event, aloud) => this.#report(event, aloud),
      after: (event) => this.#afterEvent(event),
      resetLog: (past) => {
        byId("log").replaceChildren();
        log(past, this.#looks);
      },
    });
    this.#catchUp = this.#television ? null : new CatchUp(context, this.#playback);
    this.#nextGame = new NextGame(context);
    if (this.#television) byId("tray").append(byId("places"));
    applyPrefs();
    this.#connection = connect(
      game,
      {
        state: (state) => this.#receive(state),
        reaction: (reaction) => this.#showReaction(reaction),
        damaged: () => showDamaged(game),
        health: (problem) => this.#showHealth(problem),
      },
      this.#television ? "tv" : undefined,
    );
  }

  get #looks() {
    return looksOf(this.#latest?.seats ?? []);
  }

  get #hasLittle() {
    return this.#shown?.you.seats.some((colour) => this.#seatOf(colour)?.little) ?? false;
  }

  /** @param {string | null | undefined} colour */
  #seatOf(colour) {
    return this.#shown?.table.seats.find((seat) => seat.colour === colour);
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [more]
   * @returns {Promise<boolean>}
   */
  async #command(type, more) {
    // A take-back is offered before the screen has caught up with the move.
    const seen = type === "take_back" ? this.#latest : this.#shown?.table;
    const reply = await this.#connection.send({ type, version: seen?.version ?? 0, ...more });
    if (!reply.ok && reply.error !== "stale") this.#notice.flash(reply.message ?? "");
    return reply.ok;
  }

  /**
   * Act on what cannot wait for the animations, and queue the state to be shown.
   * @param {State} state
   */
  #receive(state) {
    const [before, viewer] = [this.#latest, viewerOf(state, this.#television)];
    const { table, you, may } = viewer;
    this.#latest = table;
    if (before && !before.timer && table.timer && you.seats.length) this.#notice.flash(TIMER_IS_ON);
    this.#alert.show(viewer, before?.phase === "lobby" && table.phase !== "lobby");
    this.#notice.keep(table.outage ? OUTAGE : "");
    this.#controls.offerTakeBack(may("take_back"));
    const nudged = state.events.some(({ kind }) => kind === "nudge");
    if (nudged && (may("pop") || may("move"))) sound("yourTurn");
    if (endsHold(this.#game, state)) this.#command("resume");
    if (this.#catchUp) this.#catchUp.receive(state);
    else this.#playback.add(state);
  }

  /** @param {State} state */
  #show(state) {
    const [before, board] = [this.#shown?.table, this.#board];
    const viewer = viewerOf(state, this.#television);
    const { table, you, players } = viewer;
    this.#shown = state;
    forceVoice(!this.#television && this.#hasLittle);
    for (const seat of [...table.seats, ...players])
      if (seat.named || table.seats.every(({ name }) => name !== seat.name)) keepNamePrivate(seat);
    board.set({
      board: table.board,
      looks: looksOf(players),
      nearest: you.seats[0],
      pop: table.last_pop,
      lastMove: table.last_move,
    });
    showSeats(board, players, table.board, Boolean(table.options.teams));
    highlightSeat(table.paused ? null : table.turn, upNext(viewer));
    this.#lobby.show(viewer);
    this.#lobbyRules.show(viewer);
    this.#timer.show(table);
    this.#menu.show(viewer);
    this.#seating.show(viewer);
    if (you.seats.length) showReactionButtons(board.lookOf(you.seats[0]));
    if (table.phase !== "over") this.#results.hide(Boolean(this.#latest?.turn));
    else this.#results.show(viewer, Boolean(before && before.phase !== "over"));
    this.#nextGame.show(viewer);
    this.#showPhase(table, before);
    this.#controls.show(viewer, this.#playback.current);
    announcePresence(table, before);
    Object.assign(this.#element.dataset, { version: table.version, position: table.position });
  }

  /**
   * Switch between the lobby, the game and its end.
   * @param {TableView} table
   * @param {TableView | undefined} before
   */
  #showPhase(table, before) {
    const part = (/** @type {TableView} */ { phase }) => (phase === "opening" ? "playing" : phase);
    if (before && part(before) === part(table)) return;
    this.#element.dataset.phase = part(table);
    byId("lobby").hidden = table.phase !== "lobby";
    byId("game").hidden = table.phase === "lobby";
    // A dialog stays open if it was opened before the first state, or holds a half-typed name.
    for (const dialog of before ? document.querySelectorAll("dialog") : [])
      if (dialog.id !== "renaming") dialog.close();
    const first = { lobby: "lobby-title", playing: "pop", over: "banner" }[part(table)];
    byId(first).focus({ preventScroll: true });
    scrollTo(0, 0);
    if (table.phase === "lobby") this.#lobby.loadInvitation();
  }

  /** @param {EventView} event */
  #beforeEvent({ die, colour }) {
    this.#controls.hold();
    const name = this.#seatOf(colour)?.name ?? "";
    if (die) showBanner(say("{name} pops…", { name }), this.#board.lookOf(colour));
  }

  /**
   * @param {EventView} event
   * @param {boolean} aloud Whether to tell a screen reader too.
   */
  #report(event, aloud) {
    const { kind, text, colour, by } = event;
    if (kind === "rematch" || kind === "arrange") byId("log").replaceChildren();
    log([event], this.#looks);
    if (aloud) announce(text);
    this.#controls.hold();
    // After the game, the banner says who won, whoever comes or goes.
    if (this.#shown?.table.phase === "over" || !isLogged(event)) return;
    showBanner(wordsFor(event, this.#seatOf(colour)?.name ?? ""), this.#board.lookOf(by ?? colour));
    if (kind === "bumped") showBotRemark(this.#seatOf(by));
    const own = !this.#television && this.#shown?.you.seats.some((seat) => seat === colour);
    if (aloud && !own && UNANIMATED.includes(kind)) this.#notice.flash(text, { quietly: true });
  }

  /** @param {EventView} event */
  async #afterEvent(event) {
    // A timer does not wait for a tip, and a game that is over needs none.
    if (!this.#television && this.#latest?.turn)
      await showTip(event, this.#hasLittle && !this.#latest.timer);
  }

  /** @param {Pick<Reaction, "colour" | "emote" | "phrase">} reaction */
  #showReaction({ colour, emote, phrase }) {
    const [words, reaction] = [facts.phrases[phrase ?? ""]?.text, facts.emotes[emote].name];
    const name = this.#seatOf(colour)?.name ?? "";
    showReaction(this.#board.lookOf(colour), emote, words ?? reaction);
    if (words) announce(say("{name} says: {phrase}", { name, phrase: words }));
    else announce(say("{name} reacts: {reaction}!", { name, reaction }));
  }

  /** @param {string} problem What is wrong with the connection, or "" when it works again. */
  #showHealth(problem) {
    this.#problem = problem;
    if (problem) {
      this.#offlineTimer ||= setTimeout(() => {
        this.#offlineTimer = 0; // So that a later problem is shown too.
        this.#notice.keep(this.#problem);
        this.#controls.setOffline(true);
      }, BRIEF_BREAK_MS);
    } else {
      clearTimeout(this.#offlineTimer);
      this.#offlineTimer = 0;
      this.#controls.setOffline(false);
    }
  }
}

/**
 * Tell a screen reader who has left or come back.
 * @param {TableView} table
 * @param {TableView | undefined} before
 */
function announcePresence(table, before) {
  for (const { colour, kind, away, name } of table.seats) {
    const was = before?.seats.find((seat) => seat.colour === colour && seat.kind === "person");
    if (was && kind === "person" && was.away !== away)
      announce(away ? say("{name} is away.", { name }) : say("{name} is here.", { name }));
  }
}
