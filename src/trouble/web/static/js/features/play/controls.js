/** A player's turn at a table: what the board takes, the prompt, and the buttons beside it. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { REST_MS } from "../../board/dome.js";
import { say } from "../../i18n/words.js";
import { byId, enable, redraw } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";
import { showBanner } from "./banner.js";
import { connectKeys } from "./keys.js";
import { announce } from "./log.js";
import { explanationOf, offerFor, promptFor } from "./prompt.js";
import { showRecent } from "./recent.js";
import { SURE, TutorQuestion } from "./tutor.js";

/** @import { Viewer } from "./viewer.js" */

const AUTO_MOVE_MS = 450;
const EXPLANATION_MS = 3500;
const IDLE_MS = 20_000;

export class Controls {
  #state = {
    /** The table as it was last shown, and what this screen may do there. */
    viewer: /** @type {Viewer | null} */ (null),
    /** No newer state is being animated, or is on its way. */
    current: false,
    /** A command has been sent, and has no reply yet. */
    waiting: false,
    /** A command was sent a moment ago, so another tap is ignored as a double tap. */
    resting: false,
    /** The latest state offers a take-back, whether or not the screen has reached it. */
    takeBack: false,
    /** The connection is lost, so nothing may look as if it would work. */
    offline: false,
    /** Why a tap did nothing. It replaces the prompt for a while. */
    explanation: { text: "", timer: 0 },
    /** Nothing has happened for so long that the turn's player may have wandered off. */
    idle: { long: false, timer: 0 },
    /** The last turn that got its chime and its voice, so that each gets them once. */
    announcedTurn: "",
    /** The last position whose choices were read out. A change of settings keeps it. */
    announcedPosition: "",
  };
  #board;
  #command;
  #tutor;

  /** @param {import("./table.js").Context} context */
  constructor({ board, command }) {
    this.#board = board;
    this.#command = command;
    this.#tutor = new TutorQuestion({
      takesInput: () => this.#can("move"),
      keep: (source) => this.#move(source),
      thinkAgain: () => this.#thinkAgain(),
    });
    byId("offer").addEventListener("click", () => this.#takeOffer());
    byId("take-back").addEventListener("click", () => this.#takeBack());
    byId("hint").addEventListener("click", () => this.send("hint"));
    byId("auto-move").addEventListener("change", () => {
      remember({ autoMove: true });
      this.#move(this.#moves()[0]?.source);
    });
    connectKeys(board, () => this.#state.viewer?.may("resume") && this.#takeOffer());
  }

  /**
   * @param {Viewer} viewer
   * @param {boolean} current Whether nothing newer is waiting to be shown.
   */
  show(viewer, current) {
    if (viewer.table.position !== this.#state.viewer?.table.position) this.#clearExplanation();
    if (viewer.table.version !== this.#table?.version) this.#countIdleTime();
    Object.assign(this.#state, { viewer, current });
    this.#draw();
    if (current) this.#announce(viewer);
  }

  /** Take no input until the next `show`. */
  hold() {
    this.#state.announcedPosition = "";
    if (!this.#state.current) return;
    this.#state.current = false;
    this.#draw();
  }

  /** @param {boolean} offered */
  offerTakeBack(offered) {
    this.#state.takeBack = offered;
    enable(byId("take-back"), this.#canTakeBack());
  }

  /** @param {boolean} offline */
  setOffline(offline) {
    if (offline === this.#state.offline) return;
    this.#state.offline = offline;
    this.#draw();
  }

  /** @param {string} why A tap did nothing. This takes the banner for a while, and is spoken. */
  explain(why) {
    this.#clearExplanation();
    const timer = setTimeout(() => {
      this.#clearExplanation();
      this.#draw();
    }, EXPLANATION_MS);
    this.#state.explanation = { text: why, timer };
    this.#draw();
    speak(why);
    announce(why);
  }

  #clearExplanation() {
    clearTimeout(this.#state.explanation.timer);
    this.#state.explanation.text = "";
  }

  #countIdleTime() {
    clearTimeout(this.#state.idle.timer);
    const long = () => {
      this.#state.idle.long = true;
      this.#draw();
    };
    this.#state.idle = { long: false, timer: setTimeout(long, IDLE_MS) };
  }

  get #table() {
    return this.#state.viewer?.table;
  }

  /** The seat whose turn it is. */
  get #seat() {
    return this.#table?.seats.find((seat) => seat.colour === this.#table?.turn);
  }

  #myTurn() {
    return ["pop", "move"].some((action) => this.#state.viewer?.may(action));
  }

  #takesInput() {
    const { current, waiting, resting, offline } = this.#state;
    return current && !waiting && !resting && !offline;
  }

  /** @param {string} action */
  #can(action) {
    return this.#takesInput() && Boolean(this.#state.viewer?.may(action));
  }

  /** A person's moves are drawn on every screen. A bot moves too soon for its own to be. */
  #moves() {
    const shown = this.#state.current && !this.#table?.paused && !this.#seat?.bot;
    return (shown && this.#table?.moves) || [];
  }

  #takeOffer() {
    const offer = this.#state.viewer && offerFor(this.#state.viewer, this.#state.idle.long);
    if (offer?.does === "joining" || offer?.does === "seating")
      byId(offer.does, HTMLDialogElement).showModal();
    // A seat is taken back while its bot plays, so this does not wait for the animations.
    else if (offer)
      for (const colour of offer.colours ?? [undefined]) this.#command(offer.does, { colour });
  }

  /** Offer the moves again. A second tap must not land on the card that replaces the button. */
  #thinkAgain() {
    this.#rest();
    this.#draw();
    if (this.#state.viewer) this.#announce(this.#state.viewer);
    byId("choices").querySelector("button")?.focus();
  }

  #rest() {
    this.#state.resting = true;
    setTimeout(() => {
      this.#state.resting = false;
      this.#draw();
    }, REST_MS);
  }

  #canTakeBack() {
    const { takeBack, waiting, offline } = this.#state;
    return takeBack && !waiting && !offline;
  }

  /** The bots may be playing on, so this does not wait for the animations. */
  async #takeBack() {
    if (!this.#canTakeBack()) return;
    this.#state.waiting = true;
    await this.#command("take_back");
    this.#state.waiting = false;
    this.#draw();
  }

  #draw() {
    const { viewer, current, explanation } = this.#state;
    if (!viewer) return;
    const { table, you, television } = viewer;
    const [board, seat, moves] = [this.#board, this.#seat, this.#moves()];
    const doubted = this.#tutor.show(viewer, current);
    const hideCards = Boolean(doubted) || (!this.#myTurn() && !television);
    const can = this.#can("move") ? "move" : this.#can("pop") ? "pop" : null;
    const name = seat?.name ?? "";
    const refusal = table.paused
      ? say("The game is paused.")
      : doubted
        ? say("Keep your move, or think again.")
        : say("It is {name}'s turn.", { name });
    if (current && seat) {
      const prompt = doubted ? SURE : promptFor(viewer, seat);
      showBanner(explanation.text || prompt, board.lookOf(seat.colour));
    }
    // A hint's reason is in the prompt, so its line in the log is not repeated under it.
    const room = table.hint && !table.paused ? 0 : moves.length && !hideCards ? 1 : undefined;
    showRecent(moves.length ? explanationOf(table) : "", room);
    board.set({
      turn: table.turn,
      domeColour: table.turn,
      moves: moves.filter(({ source }) => source === (doubted ?? source)),
      // A child who cannot read the tutor's reason is shown its move.
      best: table.hint ?? (seat?.little ? table.doubt?.better : null),
      stuck: table.stuck,
      can: doubted ? null : can,
      refusal: this.#takesInput() ? refusal : "",
      hideCards,
      little: seat?.little,
      moods: current,
      teams: Boolean(table.options.teams),
    });
    byId("auto-move", HTMLInputElement).checked = prefs.autoMove;
    byId("auto-move-offer").hidden =
      moves.length !== 1 || hideCards || prefs.autoMove || television || Boolean(seat?.little);
    const offer = offerFor(viewer, this.#state.idle.long);
    byId("offer").className = offer?.quiet ? "glassy small" : "primary";
    byId("offer").hidden = !offer;
    redraw(byId("offer"), offer?.label, () => [document.createTextNode(offer?.label ?? "")]);
    enable(byId("take-back"), this.#canTakeBack());
    enable(byId("hint"), this.#can("hint"));
    byId("take-back").hidden = !you.seats.length || !seat;
    byId("hint").hidden = !table.hints || !you.seats.length || !seat;
    byId("table").dataset.ready = can ?? "";
  }

  /**
   * Announce a turn and its choices, once each, and play an only move if that is automatic.
   * @param {Viewer} viewer
   */
  #announce(viewer) {
    const { round, phase, turn, moves, hint, version, position, paused, nudged } = viewer.table;
    const [state, seat, thisTurn] = [this.#state, this.#seat, `${round} ${phase} ${turn}`];
    if (!seat || paused) return;
    const { name } = seat;
    if (thisTurn !== state.announcedTurn) {
      if (this.#myTurn()) sound("yourTurn");
      if (!seat.bot && !(seat.little && this.#myTurn()))
        speak(say("{name}'s turn", { name }), { queued: true });
    }
    state.announcedTurn = thisTurn;
    if (!this.#myTurn() || this.#tutor.isAsking) return;
    if (moves.length === 1 && prefs.autoMove) {
      setTimeout(
        () => this.#table?.version === version && this.#move(moves[0].source),
        AUTO_MOVE_MS,
      );
    }
    if (state.announcedPosition === `${thisTurn} ${position}`) return;
    state.announcedPosition = `${thisTurn} ${position}`;
    if (seat.little || nudged || hint) speak(promptFor(viewer, seat), { queued: true });
    if (!moves.length) announce(say("{name}, press Pop.", { name }));
    for (const [index, { label }] of hint ? [] : moves.entries())
      announce(say("Choice {number}: {move}.", { number: index + 1, move: label }));
  }

  /** @param {string | undefined} source */
  #move(source) {
    if (source) this.send("move", { source });
  }

  /**
   * Send a pop, a move or a request for a hint, if it is allowed now.
   * @param {string} type
   * @param {Record<string, unknown>} [more]
   */
  async send(type, more) {
    if (!this.#can(type)) return;
    this.#state.waiting = true;
    this.#rest();
    const before = this.#table;
    this.#board.set({ can: null, refusal: "" });
    byId("table").dataset.ready = "";
    // On success the new state follows the reply, and the old one must not be offered meanwhile.
    if ((await this.#command(type, more)) && this.#table === before) this.#state.current = false;
    this.#state.waiting = false;
    this.#draw();
  }
}
