/** A player's turn: the dome, the Pop button, the moves, taps on the board, and the keys. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { REST_MS } from "../board/dome.js";
import { button, byId, enable, html, redraw } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { announce } from "./log.js";

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */
/** @import { TableView, You } from "../protocol" */
/** @typedef {(type: string, more?: Record<string, unknown>) => Promise<boolean>} Command */

/** @type {Record<string, string>} */
const KEYS = { b: "read-board", t: "take-back", h: "hint", r: "open-rules", m: "open-menu" };
const AUTO_MOVE_MS = 450;

export class Controls {
  /** @type {TableView | null} */
  #table = null;
  /** @type {You} */
  #you = { seats: [], host: false };
  #current = false;
  #waiting = false;
  #resting = false;
  #tabbed = false;
  #prompted = "";
  #lastTurn = "";
  #board;
  #command;

  /**
   * @param {Board} board
   * @param {Command} command
   */
  constructor(board, command) {
    this.#board = board;
    this.#command = command;
    board.dome.connect(() => this.#pop());
    board.element.addEventListener("click", (tap) => this.#tap(tap));
    byId("pop").addEventListener("click", () => this.#main().action?.());
    byId("take-back").addEventListener(
      "click",
      () => this.#canTakeBack() && this.#send("take_back"),
    );
    byId("hint").addEventListener("click", () => this.#canHint() && this.#send("hint"));
    addEventListener("keydown", (key) => this.#key(key));
    addEventListener("pointerdown", () => {
      this.#tabbed = false;
    });
  }

  /**
   * @param {TableView} table
   * @param {You} you
   * @param {boolean} current Whether nothing newer is waiting to be shown.
   */
  show(table, you, current) {
    [this.#table, this.#you, this.#current] = [table, you, current];
    this.#draw();
    if (current) this.#prompt(table);
  }

  /** Take no input until the next `show`. */
  hold() {
    if (this.#current) {
      this.#current = false;
      this.#draw();
    }
    byId("pop").textContent = this.#main().label;
  }

  #seat() {
    return this.#table?.seats.find((seat) => seat.colour === this.#table?.turn);
  }

  #myTurn() {
    const seat = this.#seat();
    return Boolean(
      seat && !seat.bot && this.#you.seats.includes(seat.colour) && !this.#table?.paused,
    );
  }

  #free() {
    return this.#current && !this.#waiting && !this.#resting;
  }

  #moves() {
    return (this.#current && !this.#table?.paused && this.#table?.moves) || [];
  }

  #canPop() {
    return this.#free() && this.#myTurn() && !this.#table?.moves.length;
  }

  #canHint() {
    return this.#free() && this.#myTurn() && this.#moves().length > 1 && !this.#table?.hint;
  }

  #canTakeBack() {
    return this.#free() && this.#you.seats.some((colour) => colour === this.#table?.take_back);
  }

  /**
   * What the big button says and does.
   * @returns {{label: string, action?: () => unknown}}
   */
  #main() {
    const [table, seat, you] = [this.#table, this.#seat(), this.#you];
    const open = (/** @type {string} */ id) => () => byId(id, HTMLDialogElement).showModal();
    if (seat?.bot && you.seats.includes(seat.colour) && !table?.paused) {
      const action = () => this.#command("reclaim", { colour: seat.colour });
      return { label: `A bot plays for ${seat.name}. Take the seat back`, action };
    }
    if (!table || !seat || !this.#current)
      return { label: byId("log").lastChild?.textContent ?? "…" };
    const playing = you.seats.length > 0 || you.host;
    if (table.paused)
      return playing ? { label: "Go on", action: () => this.#send("resume") } : { label: "Paused" };
    if (this.#myTurn() && table.moves.length) return { label: "Choose a move" };
    if (this.#myTurn()) {
      return {
        label: table.phase === "opening" ? "Pop for who starts" : "Pop!",
        action: () => this.#pop(),
      };
    }
    if (!you.seats.length && table.seats.some(({ kind }) => kind === "open")) {
      return { label: "Take a seat", action: open("joining") };
    }
    if (!seat.bot && (seat.away || seat.kind === "open")) {
      const label = seat.away ? `${seat.name} is away` : `The ${seat.colour} seat is open`;
      if (you.host) return { label: `${label}. Wait, or change the seat`, action: open("seating") };
      return playing ? { label } : { label: `${label}. Is that you?`, action: open("seating") };
    }
    return { label: `${playing ? "Waiting for" : "You are watching"} ${seat.name}` };
  }

  #draw() {
    const table = this.#table;
    if (!table) return;
    const [pop, choices, { label, action }] = [byId("pop"), byId("choices"), this.#main()];
    const mine = this.#myTurn() ? this.#moves() : [];
    pop.textContent = label;
    pop.dataset.colour = choices.dataset.colour = (this.#myTurn() && table.turn) || "";
    enable(pop, Boolean(action));
    pop.parentElement?.classList.toggle("choosing", mine.length > 0);
    const buttons = () =>
      mine.map(({ source, target, bumps, label }, index) => {
        const best = source === table.hint;
        const choice = button("", () => this.#move(source), {
          id: `move-${source}`,
          class: best && "best",
        });
        // Long words must fit as well, on the smallest phone.
        choice.style.setProperty("--fit", `${Math.min(1, Math.sqrt(34 / label.length))}`);
        choice.append(
          html("kbd", {}, `${index + 1}`),
          " ",
          html("span", {}, `${best ? "Hint: " : ""}${label}`),
        );
        const picture = bumps.length ? "💥" : source === "H" ? "🚪" : target[0] === "F" ? "🏁" : "";
        choice.append(html("i", { class: "face", "aria-hidden": "true" }, picture));
        return choice;
      });
    redraw(choices, [mine, table.hint], buttons, pop);
    this.#board.offer(table.turn, this.#moves(), table.hint);
    this.#board.dome.setReady(this.#canPop(), table.turn);
    enable(byId("take-back"), this.#canTakeBack());
    enable(byId("hint"), this.#canHint());
    byId("take-back").hidden = !this.#you.seats.length;
    byId("hint").hidden = !table.hints || !this.#you.seats.length;
    const ready = this.#free() && this.#myTurn();
    byId("table").dataset.ready = ready ? (mine.length ? "move" : "pop") : "";
  }

  /**
   * Say, once, that it is this device's go.
   * @param {TableView} table
   */
  #prompt(table) {
    const turn = `${table.round} ${table.phase} ${table.turn}`;
    if (turn !== this.#lastTurn && table.turn) {
      if (this.#myTurn()) sound.yourTurn();
      if (!this.#seat()?.bot) speak(`${this.#seat()?.name}’s turn`, { queued: true });
    }
    this.#lastTurn = turn;
    if (!this.#myTurn() || this.#prompted === `${table.version}`) return;
    this.#prompted = `${table.version}`;
    const { moves, version } = table;
    if (!moves.length) announce(`${this.#seat()?.name}, press Pop.`);
    for (const [index, { label }] of table.hint ? [] : moves.entries())
      announce(`Choice ${index + 1}: ${label}.`);
    if (moves.length === 1 && prefs.autoMove) {
      setTimeout(
        () => this.#table?.version === version && this.#move(moves[0].source),
        AUTO_MOVE_MS,
      );
    }
  }

  #pop() {
    if (this.#canPop()) this.#send("pop");
  }

  /** @param {string | undefined} source */
  #move(source) {
    if (source && this.#myTurn()) this.#send("move", { source });
  }

  /**
   * @param {string} type
   * @param {Record<string, unknown>} [more]
   */
  async #send(type, more) {
    if (!this.#free()) return;
    this.#waiting = this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#draw();
    }, REST_MS);
    this.#draw();
    const before = this.#table;
    // On success the new state follows the reply, and the old one must not be offered meanwhile.
    if ((await this.#command(type, more)) && this.#table === before) this.#current = false;
    this.#waiting = false;
    this.#draw();
  }

  /** @param {MouseEvent} tap */
  #tap(tap) {
    const [board, table, moves] = [this.#board, this.#table, this.#moves()];
    const colour = table?.turn;
    if (!table || !colour || !this.#free() || prefs.domeOnly) return;
    /** @type {Array<[Point, {colour: string, source: string, shared?: boolean}]>} */
    const spots = moves.map(({ source, target }) => {
      const shared = moves.filter((move) => move.target === target).length > 1;
      return [board.point(colour, target), { colour, source, shared }];
    });
    for (const peg of board.pegs) {
      spots.push([
        board.point(peg.colour, peg.place, peg.slot),
        { colour: peg.colour, source: peg.place },
      ]);
    }
    const spot = board.nearest(tap, spots);
    if (!spot) return;
    let why = table.stuck[spot.source];
    if (table.paused) why = "The game is paused.";
    else if (!this.#myTurn() || spot.colour !== colour) why = `It is ${this.#seat()?.name}’s turn.`;
    else if (!moves.length) why = "Pop the dome first.";
    else if (spot.shared) why = "More than one peg can go there. Tap the one that you want.";
    if (!why) return this.#move(spot.source);
    board.say(why, 3500);
    speak(why);
    announce(why);
  }

  /** @param {KeyboardEvent} key */
  #key(key) {
    const target = key.target instanceof Element ? key.target : document.body;
    this.#tabbed ||= key.key === "Tab";
    if (key.ctrlKey || key.metaKey || key.altKey || byId("game").hidden) return;
    if (document.querySelector("dialog[open]")) return;
    byId("table").classList.add("keyboard");
    if (key.repeat) return void (["Enter", " "].includes(key.key) && key.preventDefault());
    const moves = this.#moves();
    // A button that Tab went to keeps its own Space. One that was only clicked does not.
    const elsewhere = this.#tabbed && target.matches("button:not(#pop, [aria-disabled=true])");
    if (key.key === " " && !elsewhere) {
      key.preventDefault();
      byId("pop").focus({ preventScroll: true });
      if (moves.length === 1) this.#move(moves[0].source);
      else this.#main().action?.();
    } else if (/^[1-4]$/.test(key.key)) {
      this.#move(moves[Number(key.key) - 1]?.source);
    } else if (prefs.letterKeys && key.key.toLowerCase() in KEYS) {
      byId(KEYS[key.key.toLowerCase()]).click();
    }
  }
}
