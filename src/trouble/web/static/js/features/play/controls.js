/** A player's turn: the dome, the cards, and taps on the board. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { shake } from "../../board/animation.js";
import { choiceCard } from "../../board/cards.js";
import { REST_MS } from "../../board/dome.js";
import { settleMoods } from "../../board/moods.js";
import { say } from "../../i18n/words.js";
import { byId, enable, redraw } from "../../ui/dom.js";
import { pointAt } from "../../ui/hand.js";
import { prefs, remember } from "../../ui/prefs.js";
import { showBanner } from "./banner.js";
import { connectKeys } from "./keys.js";
import { announce } from "./log.js";
import { offerFor, promptFor } from "./prompt.js";

/** @import { Board } from "../../board/surface.js" */
/** @import { Point } from "../../board/geometry.js" */
/** @import { Viewer } from "./viewer.js" */
/** @typedef {(type: string, more?: Record<string, unknown>) => Promise<boolean>} Command */

const AUTO_MOVE_MS = 450;
const ASIDE_MS = 3500;
const IDLE_MS = 20_000;
const TEMPTING = ["finish", "bump", "out"]; // What the hand points at first.
const HEAD = 20; // How far above its hole a standing peg is touched.

export class Controls {
  #state = {
    /** The table as it was last shown, and what this screen may do there. */
    viewer: /** @type {Viewer | null} */ (null),
    /** Nothing newer than the scene is being acted out, or is on its way. */
    current: false,
    /** A command has been sent, and has no reply yet. */
    waiting: false,
    /** A command was sent a moment ago, so another tap is taken for a slip of the finger. */
    resting: false,
    /** The latest state offers a take-back, whether or not the screen has reached it. */
    takeBack: false,
    /** The connection is lost, so nothing may look as if it would work. */
    offline: false,
    /** Why a tap did nothing. It has the line of text for a while. */
    aside: { text: "", timer: 0 },
    /** Nothing has happened for so long that the turn's player may have wandered off. */
    idle: { long: false, timer: 0 },
    /** The turn that the chime and the voice last marked, so that each is marked once. */
    markedTurn: "",
    /** The moment whose choices were last told. A change of settings does not make a new one. */
    toldMoment: "",
  };
  #board;
  #command;

  /**
   * @param {Board} board
   * @param {Command} command
   */
  constructor(board, command) {
    this.#board = board;
    this.#command = command;
    const dome = board.dome.connect(() => this.#press(), true);
    dome.id = "pop";
    dome.setAttribute("aria-keyshortcuts", "Space");
    board.element.addEventListener("click", (tap) => this.#tap(tap));
    byId("offer").addEventListener("click", () => this.#takeOffer());
    byId("take-back").addEventListener("click", () => this.#takeBack());
    byId("hint").addEventListener("click", () => this.#send("hint"));
    byId("auto-move").addEventListener("change", () => {
      remember({ autoMove: true });
      this.#move(this.#moves()[0]?.source);
    });
    const space = () => {
      dome.focus({ preventScroll: true });
      if (this.#can("move") && this.#moves().length > 1)
        this.#tell(say("Press 1 to {last} to choose a move.", { last: this.#moves().length }));
      else if (this.#state.viewer?.may("resume")) this.#takeOffer();
      else this.#press();
    };
    connectKeys(space, (index) => this.#move(this.#moves()[index]?.source));
  }

  /**
   * @param {Viewer} viewer
   * @param {boolean} current Whether nothing newer is waiting to be shown.
   */
  show(viewer, current) {
    if (viewer.table.position !== this.#state.viewer?.table.position) this.sayAside("");
    if (viewer.table.version !== this.#table?.version) this.#countIdleTime();
    Object.assign(this.#state, { viewer, current });
    this.#draw();
    if (current) this.#announce(viewer);
  }

  /** Take no input until the next `show`. */
  hold() {
    this.#state.toldMoment = "";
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

  /**
   * @param {string} text
   * @param {number} [ms] Without it, the text stays until the board changes.
   */
  sayAside(text, ms) {
    clearTimeout(this.#state.aside.timer);
    const over = () => {
      this.sayAside("");
      this.#draw();
    };
    this.#state.aside = { text, timer: ms ? setTimeout(over, ms) : 0 };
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

  #free() {
    const { current, waiting, resting, offline } = this.#state;
    return current && !waiting && !resting && !offline;
  }

  /** @param {string} action */
  #can(action) {
    return this.#free() && Boolean(this.#state.viewer?.may(action));
  }

  /** The moves to draw: a person's, on every screen. A bot has made its own before anyone could look. */
  #moves() {
    const shown = this.#state.current && !this.#table?.paused && !this.#seat?.bot;
    return (shown && this.#table?.moves) || [];
  }

  /** The dome pops, and also plays an only move. */
  #press() {
    const moves = this.#moves();
    if (moves.length === 1) this.#move(moves[0].source);
    else this.#send("pop");
  }

  #takeOffer() {
    const offer = this.#state.viewer && offerFor(this.#state.viewer, this.#state.idle.long);
    if (offer?.does === "joining" || offer?.does === "seating")
      byId(offer.does, HTMLDialogElement).showModal();
    // A seat is taken back while its bot plays, so this does not wait for the screen.
    else if (offer)
      for (const colour of offer.colours ?? [undefined]) this.#command(offer.does, { colour });
  }

  #canTakeBack() {
    const { takeBack, waiting, offline } = this.#state;
    return takeBack && !waiting && !offline;
  }

  /** The bots may be playing on, so this does not wait for the screen either. */
  async #takeBack() {
    if (!this.#canTakeBack()) return;
    this.#state.waiting = true;
    await this.#command("take_back");
    this.#state.waiting = false;
    this.#draw();
  }

  #draw() {
    const { viewer, current, aside } = this.#state;
    if (!viewer) return;
    const { table, you, television } = viewer;
    const [board, seat, moves] = [this.#board, this.#seat, this.#moves()];
    const cards = this.#myTurn() || television ? moves : [];
    if (current && seat)
      showBanner(aside.text || promptFor(viewer, seat), board.lookOf(seat.colour));
    const card = (/** @type {(typeof cards)[0]} */ move, /** @type {number} */ index) => {
      const made = choiceCard(board, table.turn ?? "", move, index + 1, move.source === table.hint);
      made.addEventListener("click", () => this.#move(move.source));
      return made;
    };
    const drawn = [cards, table.hint, prefs.plainPegs];
    redraw(byId("choices"), drawn, () => cards.map(card), byId("pop"));
    byId("tray").dataset.cards = `${cards.length}`;
    byId("auto-move", HTMLInputElement).checked = prefs.autoMove;
    byId("auto-move-offer").hidden =
      cards.length !== 1 || prefs.autoMove || television || Boolean(seat?.little);
    const offer = offerFor(viewer, this.#state.idle.long);
    byId("offer").className = offer?.quiet ? "glassy small" : "primary";
    byId("offer").hidden = !offer;
    redraw(byId("offer"), offer?.label, () => [document.createTextNode(offer?.label ?? "")]);
    board.offer(table.turn, moves, table.hint);
    if (current) settleMoods(board, Boolean(table.options.teams));
    // A second tap on the dome is too easy a way to move for anyone who might want to look first.
    const playsMove = Boolean(seat?.little) && moves.length === 1 && this.#can("move");
    board.dome.setReady(this.#can("pop") || playsMove, table.turn, !playsMove);
    enable(byId("take-back"), this.#canTakeBack());
    enable(byId("hint"), this.#can("hint"));
    byId("take-back").hidden = !you.seats.length || !seat;
    byId("hint").hidden = !table.hints || !you.seats.length || !seat;
    const ready = this.#free() && this.#myTurn();
    byId("table").dataset.ready = ready ? (moves.length ? "move" : "pop") : "";
    if (seat) pointAt(ready && seat.little ? this.#toTouch() : null);
  }

  #toTouch() {
    const moves = this.#moves();
    const liked = TEMPTING.flatMap((shows) => moves.filter((move) => move.shows === shows));
    const move =
      moves.find(({ source }) => source === this.#table?.hint) ?? liked[0] ?? moves.at(-1);
    return move ? this.#board.peg(this.#table?.turn, move.source)?.element : byId("pop");
  }

  /**
   * Say, once, that it is this device's go.
   * @param {Viewer} viewer
   */
  #announce(viewer) {
    const { round, phase, turn, moves, hint, version, position, paused, nudged } = viewer.table;
    const [state, seat, thisTurn] = [this.#state, this.#seat, `${round} ${phase} ${turn}`];
    if (!seat || paused) return;
    const { name } = seat;
    if (thisTurn !== state.markedTurn) {
      if (this.#myTurn()) sound("yourTurn");
      if (!seat.bot && !(seat.little && this.#myTurn()))
        speak(say("{name}'s turn", { name }), { queued: true });
    }
    state.markedTurn = thisTurn;
    if (!this.#myTurn()) return;
    if (moves.length === 1 && prefs.autoMove) {
      setTimeout(
        () => this.#table?.version === version && this.#move(moves[0].source),
        AUTO_MOVE_MS,
      );
    }
    if (state.toldMoment === `${thisTurn} ${position}`) return;
    state.toldMoment = `${thisTurn} ${position}`;
    if (seat.little || nudged || hint) speak(promptFor(viewer, seat), { queued: true });
    if (!moves.length) announce(say("{name}, press Pop.", { name }));
    for (const [index, { label }] of hint ? [] : moves.entries())
      announce(say("Choice {number}: {move}.", { number: index + 1, move: label }));
  }

  /** @param {string | undefined} source */
  #move(source) {
    if (source) this.#send("move", { source });
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [more]
   */
  async #send(type, more) {
    if (!this.#can(type)) return;
    this.#state.waiting = this.#state.resting = true;
    setTimeout(() => {
      this.#state.resting = false;
      this.#draw();
    }, REST_MS);
    const before = this.#table;
    this.#board.dome.setReady(false);
    byId("table").dataset.ready = "";
    pointAt(null);
    // On success the new state follows the reply, and the old one must not be offered meanwhile.
    if ((await this.#command(type, more)) && this.#table === before) this.#state.current = false;
    this.#state.waiting = false;
    this.#draw();
  }

  /** @param {string} why */
  #tell(why) {
    this.sayAside(why, ASIDE_MS);
    this.#draw();
    speak(why);
    announce(why);
  }

  /** @param {MouseEvent} tap */
  #tap(tap) {
    const [board, table, moves, seat] = [this.#board, this.#table, this.#moves(), this.#seat];
    if (!table || !seat || !this.#free() || byId("table").matches(".dome-only")) return;
    const { colour, name } = seat;
    /** @type {Array<[Point, {colour: string, source: string, shared?: boolean}]>} */
    const spots = moves.map(({ source, target }) => {
      const shared = moves.filter((move) => move.target === target).length > 1;
      return [board.point(colour, target), { colour, source, shared }];
    });
    for (const peg of board.pegs) {
      const [x, y] = board.point(peg.colour, peg.place, peg.slot);
      // A peg that stands on a target is that target, head and all.
      const bumping = moves.find(({ bumps }) =>
        bumps.some((b) => b.colour === peg.colour && b.place === peg.place),
      );
      const meant = bumping
        ? { colour, source: bumping.source }
        : { colour: peg.colour, source: peg.place };
      spots.push([[x, y - HEAD], meant]);
    }
    const spot = board.nearest(tap, spots);
    if (!spot) return;
    let why = table.stuck[spot.source];
    if (table.paused) why = say("The game is paused.");
    else if (!this.#myTurn() || spot.colour !== colour) why = say("It is {name}'s turn.", { name });
    else if (!moves.length) why = say("Pop the dome first.");
    else if (spot.shared) why = say("More than one peg can go there. Tap the one that you want.");
    if (!why) return this.#move(spot.source);
    const peg = !spot.shared && board.peg(spot.colour, spot.source);
    if (peg) shake(peg);
    this.#tell(why);
  }
}
