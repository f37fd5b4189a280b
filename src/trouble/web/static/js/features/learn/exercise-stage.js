/** What a puzzle or a lesson is played on: a board, a line that can be spoken, and a Next button. */

import { forceVoice, onNoVoice, speak, stopSpeaking } from "../../audio/speech.js";
import { Board } from "../../board/board.js";
import { COLOURS } from "../../board/geometry.js";
import { Threats } from "../../board/threats.js";
import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { Hand } from "../../ui/hand.js";
import { prefs, remember } from "../../ui/prefs.js";

/** @import { EventView } from "../../api/protocol" */
/** @typedef {{label: string, action: () => unknown, pointed?: boolean}} Next A hand points at a `pointed` one. */

const USUAL_FACES = ["fox", "frog", "dog", "cat"];

/**
 * A face for each colour: the learner's own for theirs, and other animals for the rest.
 * @param {string} own
 * @param {import("../../api/protocol").PersonView | null} learner
 * @returns {import("../../ui/pictures.js").Look[]}
 */
export function looksFor(own, learner) {
  const face = learner?.animal ?? USUAL_FACES[0];
  const others = USUAL_FACES.filter((each) => each !== face);
  return COLOURS.map((colour) => {
    if (prefs.plainPegs) return { colour };
    return colour === own
      ? { colour, face, outfit: learner?.outfit }
      : { colour, face: others.shift() };
  });
}

export class Stage {
  #element;
  #life = new AbortController();
  #scene = new AbortController();
  #hand = new Hand();
  #threats;
  #little = false;
  #isReading = prefs.speak;
  #spoken = "";
  /** @type {Promise<unknown>} The event that the board is animating. */
  #animation = Promise.resolve();
  /** @type {Next | undefined} */
  #next;
  /** @type {(source: string) => void} */
  #onInput = () => {};

  /** @param {HTMLElement} element From the macro in `templates/exercise.html`. */
  constructor(element) {
    const { signal } = this.#life;
    this.#element = element;
    this.board = new Board(this.part("board"), {
      cards: this.part("cards"),
      blink: true,
      onPop: () => this.#onInput(""),
      onMove: (source) => this.#onInput(source),
      onRefuse: (why) => {
        this.note(why);
        speak(why);
      },
    });
    this.#threats = new Threats(this.board);
    this.#showVoice();
    onNoVoice(() =>
      this.note(say("This device has no voice for this language, so it cannot speak.")),
    );
    this.part("voice").addEventListener("click", () => this.#switchVoice(), { signal });
    this.part("next").addEventListener("click", () => this.#next?.action(), { signal });
    addEventListener("keydown", (key) => this.#hear(key), { signal });
    addEventListener("pointerdown", () => element.classList.remove("keyboard"), { signal });
    addEventListener("pagehide", stopSpeaking, { signal });
  }

  /** @param {string} name Returns the element whose class is `exercise-NAME`. */
  part(name) {
    return /** @type {HTMLElement} */ (this.#element.querySelector(`.exercise-${name}`));
  }

  /** A little player is spoken to, whatever the setting, and a hand points at Next. */
  helpLittlePlayer() {
    this.#little = this.#isReading = true;
    forceVoice(true);
    this.#showVoice();
  }

  /**
   * End what was going on, and clear everything but the board.
   * @returns {Promise<AbortSignal>} Settles once the board is still. The next scene aborts it.
   */
  async begin() {
    this.#scene.abort();
    this.#scene = new AbortController();
    const { signal } = this.#scene;
    if (this.#element.contains(document.activeElement)) this.focus(this.part("line"));
    this.offerNext(undefined);
    this.board.set({ moves: [], can: null, little: false, hideCards: false, refusal: "" });
    this.board.celebrate([]);
    this.showThreats([]);
    this.makeRoom(false);
    for (const name of ["moves", "why", "note", "reading", "confetti"])
      this.part(name).replaceChildren();
    this.mark("showing");
    await this.still();
    return signal;
  }

  /** Settles when the event that is being animated is over. */
  still() {
    return this.#animation;
  }

  /**
   * @param {EventView[]} events
   * @param {AbortSignal} signal It stops them after the one that is showing.
   */
  async play(events, signal) {
    for (const event of events) {
      if (signal.aborted) return;
      this.#animation = this.board.play(event);
      await this.#animation;
    }
  }

  /**
   * @param {"pop" | "move"} can
   * @returns {Promise<string>} A move's source. It never settles if another scene begins first.
   */
  input(can) {
    this.board.set({ can });
    this.mark(can);
    return new Promise((taken) => {
      this.#onInput = (source) => {
        this.part("note").replaceChildren();
        this.mark("showing");
        taken(source);
      };
    });
  }

  /**
   * Set the line, and speak it now or when the voice is switched on.
   * @param {string} text
   * @param {Array<Node | string>} shown What stands for it on the screen.
   */
  tell(text, shown = [text]) {
    this.part("line").replaceChildren(...shown);
    this.#spoken = text;
    speak(text);
  }

  /** @param {string} text A passing remark, such as why a peg cannot move. */
  note(text) {
    this.part("note").textContent = text;
  }

  /** @param {string[]} sentences The board, for a screen reader. */
  describe(sentences) {
    const items = sentences.map((text) => html("li", {}, text));
    this.part("reading").replaceChildren(...items);
  }

  /** @param {import("../../api/protocol").ThreatView[]} threats */
  showThreats(threats) {
    this.#threats.show(threats);
  }

  /** @param {Next | undefined} next Without one, the button is hidden. */
  offerNext(next) {
    const button = this.part("next");
    this.#next = next;
    button.hidden = !next;
    button.firstElementChild?.replaceChildren(next?.label ?? "");
    this.#hand.pointAt(next && (next.pointed || this.#little) ? button : null);
  }

  /** @param {boolean} wanted Whether the board gives up some of a small screen to an explanation. */
  makeRoom(wanted) {
    this.#element.classList.toggle("explaining", wanted);
  }

  /** @param {HTMLElement} element */
  focus(element) {
    element.focus({ preventScroll: true });
  }

  /** @param {"showing" | "pop" | "move" | "done"} state What it waits for, as `data-state`. */
  mark(state) {
    this.#element.dataset.state = state;
  }

  destroy() {
    this.begin();
    this.#scene.abort();
    this.#life.abort();
    this.board.destroy();
    this.part("line").replaceChildren();
    if (this.#isReading) stopSpeaking();
  }

  #switchVoice() {
    this.#isReading = !this.#isReading;
    remember(this.#isReading ? { speak: true, mute: false } : { speak: false });
    forceVoice(false);
    this.#showVoice();
    if (this.#isReading) speak(this.#spoken, { asked: true });
    else stopSpeaking();
  }

  #showVoice() {
    this.#isReading &&= !prefs.mute;
    this.part("voice").setAttribute("aria-pressed", `${this.#isReading}`);
  }

  /** @param {KeyboardEvent} key Space and the digits reach the board from anywhere around it. */
  #hear(key) {
    const target = key.target instanceof Element ? key.target : document.body;
    if (target.closest("dialog") !== this.#element.closest("dialog")) return;
    this.#element.classList.add("keyboard");
    if (target.matches("input, select") || this.#element.dataset.state === "done") return;
    if (key.key !== " " || !target.matches("button, summary")) this.board.handleKey(key);
  }
}
