/** A player's turn: the dome, the Pop button, the moves, taps on the board, and the keys. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { REST_MS } from "../board/dome.js";
import { button, byId, enable, html, redraw } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { say } from "../lib/words.js";
import { announce, worthLogging } from "./log.js";
import { promptFor } from "./prompt.js";

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */
/** @import { EventView, TableView } from "../protocol" */
/** @import { Scene } from "./scene.js" */
/** @typedef {(type: string, more?: Record<string, unknown>) => Promise<boolean>} Command */

/** @type {Record<string, string>} */
const KEYS = { b: "read-board", t: "take-back", h: "hint", r: "open-rules", m: "open-menu" };
const AUTO_MOVE_MS = 450;

export class Controls {
  #state = {
    /** The table as it was last shown, and what this screen may do there. */
    scene: /** @type {Scene | null} */ (null),
    /** Nothing newer than the scene is being acted out, or is on its way. */
    current: false,
    /** The last sentence told, which the big button shows until the scene is current. */
    news: "…",
    /** A command has been sent, and has no reply yet. */
    waiting: false,
    /** A command was sent a moment ago, so another tap is taken for a slip of the finger. */
    resting: false,
    /** The focus is where Tab put it, and not where a finger or a mouse did. */
    tabbed: false,
    /** The turn that the chime and the voice last marked, so that each is marked once. */
    markedTurn: "",
    /** The version whose choices a screen reader last heard. */
    announcedVersion: -1,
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
    board.dome.connect(() => this.#send("pop"));
    board.element.addEventListener("click", (tap) => this.#tap(tap));
    byId("pop").addEventListener("click", () => this.#press());
    byId("take-back").addEventListener("click", () => this.#send("take_back"));
    byId("hint").addEventListener("click", () => this.#send("hint"));
    addEventListener("keydown", (key) => this.#key(key));
    addEventListener("pointerdown", () => {
      this.#state.tabbed = false;
    });
  }

  /**
   * @param {Scene} scene
   * @param {boolean} current Whether nothing newer is waiting to be shown.
   */
  show(scene, current) {
    Object.assign(this.#state, { scene, current });
    this.#draw();
    if (current) this.#announce(scene.table);
  }

  /** @param {EventView[]} events What has just been told. */
  heard(events) {
    this.#state.news = events.filter(worthLogging).at(-1)?.text ?? this.#state.news;
  }

  /** Take no input until the next `show`. */
  hold() {
    if (this.#state.current) {
      this.#state.current = false;
      this.#draw();
    }
    byId("pop").textContent = this.#prompt().label;
  }

  get #table() {
    return this.#state.scene?.table;
  }

  #turnName() {
    return this.#table?.seats.find((seat) => seat.colour === this.#table?.turn)?.name ?? "";
  }

  #myTurn() {
    return ["pop", "move"].some((action) => this.#state.scene?.may(action));
  }

  #free() {
    const { current, waiting, resting } = this.#state;
    return current && !waiting && !resting;
  }

  /** @param {string} action */
  #can(action) {
    return this.#free() && Boolean(this.#state.scene?.may(action));
  }

  #moves() {
    return (this.#state.current && !this.#table?.paused && this.#table?.moves) || [];
  }

  /** @returns {import("./prompt.js").Prompt} */
  #prompt() {
    const { scene, current, news } = this.#state;
    return scene ? promptFor(scene, current ? null : news) : { label: news };
  }

  #press() {
    const { does } = this.#prompt();
    // A seat is taken back while its bot plays, so that does not wait for the screen.
    if (does === "reclaim") this.#command(does, { colour: this.#table?.turn });
    else if (does === "joining" || does === "seating") byId(does, HTMLDialogElement).showModal();
    else if (does) this.#send(does);
  }

  #draw() {
    if (!this.#state.scene) return;
    const { table, you } = this.#state.scene;
    const [pop, choices, { label, does }] = [byId("pop"), byId("choices"), this.#prompt()];
    const mine = this.#myTurn() ? this.#moves() : [];
    pop.textContent = label;
    pop.dataset.colour = choices.dataset.colour = (this.#myTurn() && table.turn) || "";
    enable(pop, Boolean(does));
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
          html("span", {}, best ? say("Hint: {move}", { move: label }) : label),
        );
        const picture = bumps.length ? "💥" : source === "H" ? "🚪" : target[0] === "F" ? "🏁" : "";
        choice.append(html("i", { class: "face", "aria-hidden": "true" }, picture));
        return choice;
      });
    redraw(choices, [mine, table.hint], buttons, pop);
    this.#board.offer(table.turn, this.#moves(), table.hint);
    this.#board.dome.setReady(this.#can("pop"), table.turn);
    enable(byId("take-back"), this.#can("take_back"));
    enable(byId("hint"), this.#can("hint"));
    byId("take-back").hidden = !you.seats.length;
    byId("hint").hidden = !table.hints || !you.seats.length;
    const ready = this.#free() && this.#myTurn();
    byId("table").dataset.ready = ready ? (mine.length ? "move" : "pop") : "";
  }

  /**
   * Say, once, that it is this device's go.
   * @param {TableView} table
   */
  #announce({ round, phase, turn, seats, moves, hint, version }) {
    const [state, name, thisTurn] = [this.#state, this.#turnName(), `${round} ${phase} ${turn}`];
    if (thisTurn !== state.markedTurn && turn) {
      if (this.#myTurn()) sound.yourTurn();
      if (seats.some(({ colour, bot }) => colour === turn && !bot))
        speak(say("{name}’s turn", { name }), { queued: true });
    }
    state.markedTurn = thisTurn;
    if (!this.#myTurn() || state.announcedVersion === version) return;
    state.announcedVersion = version;
    if (!moves.length) announce(say("{name}, press Pop.", { name }));
    for (const [index, { label }] of hint ? [] : moves.entries())
      announce(say("Choice {number}: {move}.", { number: index + 1, move: label }));
    if (moves.length === 1 && prefs.autoMove) {
      setTimeout(
        () => this.#table?.version === version && this.#move(moves[0].source),
        AUTO_MOVE_MS,
      );
    }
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
    this.#draw();
    const before = this.#table;
    // On success the new state follows the reply, and the old one must not be offered meanwhile.
    if ((await this.#command(type, more)) && this.#table === before) this.#state.current = false;
    this.#state.waiting = false;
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
    if (table.paused) why = say("The game is paused.");
    else if (!this.#myTurn() || spot.colour !== colour)
      why = say("It is {name}’s turn.", { name: this.#turnName() });
    else if (!moves.length) why = say("Pop the dome first.");
    else if (spot.shared) why = say("More than one peg can go there. Tap the one that you want.");
    if (!why) return this.#move(spot.source);
    board.showCaption(why, 3500);
    speak(why);
    announce(why);
  }

  /** @param {KeyboardEvent} key */
  #key(key) {
    const target = key.target instanceof Element ? key.target : document.body;
    this.#state.tabbed ||= key.key === "Tab";
    if (key.ctrlKey || key.metaKey || key.altKey || byId("game").hidden) return;
    if (document.querySelector("dialog[open]")) return;
    byId("table").classList.add("keyboard");
    if (key.repeat) return void (["Enter", " "].includes(key.key) && key.preventDefault());
    const moves = this.#moves();
    // A button that Tab went to keeps its own Space. One that was only clicked does not.
    const elsewhere =
      this.#state.tabbed && target.matches("button:not(#pop, [aria-disabled=true])");
    if (key.key === " " && !elsewhere) {
      key.preventDefault();
      byId("pop").focus({ preventScroll: true });
      if (moves.length === 1) this.#move(moves[0].source);
      else this.#press();
    } else if (/^[1-4]$/.test(key.key)) {
      this.#move(moves[Number(key.key) - 1]?.source);
    } else if (prefs.letterKeys && key.key.toLowerCase() in KEYS) {
      byId(KEYS[key.key.toLowerCase()]).click();
    }
  }
}
