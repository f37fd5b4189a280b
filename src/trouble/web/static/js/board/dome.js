/** The dome and its dice. */

import { popSound, sound } from "../audio/sound.js";
import { say } from "../i18n/words.js";
import { enable, html, prefersReducedMotion, svg } from "../ui/dom.js";
import { Timers } from "../ui/timing.js";

/** @typedef {{die?: number | null, power?: string | null}} Pop */

/** Input is ignored for this long after a pop, or a double tap would be two pops. */
export const REST_MS = 400;

/** The dots of each face, as the parts of a path. */
export const PIPS = [
  [],
  [4],
  [2, 6],
  [2, 4, 6],
  [0, 2, 6, 8],
  [0, 2, 4, 6, 8],
  [0, 2, 3, 5, 6, 8],
].map((cells) =>
  cells.map((cell) => `M${(cell % 3) * 23 - 23} ${Math.floor(cell / 3) * 23 - 27}h.1`),
);

const POWER_FACES = ["blank", "blank", "blank", "boost", "start", "shield"];

// Before the first pop, the die shows no number that could be taken for one.
const STAR = "M0-32 8-14 27-12 13 2 17 21 0 11-17 21-13 2-27-12-8-14Z";

/** @param {SVGElement} face */
const cube = (face) =>
  svg(
    "svg",
    { viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("rect", { class: "side", x: -44, y: -38, width: 88, height: 88, rx: 22 }),
    svg("rect", { class: "top-face", x: -44, y: -48, width: 88, height: 88, rx: 22 }),
    face,
  );

export class Dome {
  #pips = svg("path", { class: "pips" });
  #sign = svg("use", { class: "power-sign", x: -32, y: -36, width: 64, height: 64 });
  #die = html("span", { class: "die" }, cube(this.#pips));
  #power = html("span", { class: "die power", hidden: true }, cube(this.#sign));
  #bubble = html("span", { class: "bubble" }, this.#die, this.#power);
  #timers = new Timers();
  #ready = false;
  /** Counts each `show` and `roll`, so that a newer one stops a roll. */
  #showing = 0;

  /** @param {() => void} [onPress] With this it is a button, which sinks under a finger. */
  constructor(onPress) {
    const button = { "aria-label": say("Pop the die"), "aria-keyshortcuts": "Space", tabindex: 0 };
    /** @type {HTMLElement} */
    this.cap = onPress
      ? html("button", { class: "dome", ...button }, this.#bubble)
      : html("span", { class: "dome", "aria-hidden": "true" }, this.#bubble);
    this.element = html("div", { class: "dome-seat" }, this.cap);
    if (onPress) this.#listen(onPress);
    this.show(null);
  }

  destroy() {
    this.#timers.destroy();
  }

  /** @param {() => void} pop */
  #listen(pop) {
    const { cap } = this;
    cap.addEventListener("pointerdown", (event) => {
      if (!this.#ready || event.button) return;
      cap.setPointerCapture(event.pointerId);
      cap.classList.add("pressed");
      sound("press");
    });
    // A long press or a sliding finger makes no click, and small children do both.
    cap.addEventListener("pointerup", () => {
      if (cap.classList.contains("pressed") && this.#ready) pop();
      cap.classList.remove("pressed");
    });
    cap.addEventListener("pointercancel", () => cap.classList.remove("pressed"));
    cap.addEventListener("contextmenu", (event) => event.preventDefault());
    cap.addEventListener("click", (event) => {
      event.stopPropagation();
      // A keyboard or a screen reader clicks with no pointer. A real release has ended `ready`.
      if (this.#ready) pop();
    });
  }

  /**
   * @param {boolean} ready Whether it takes a press.
   * @param {boolean} glowing Whether it glows while it is ready.
   */
  setReady(ready, glowing = true) {
    this.#ready = ready;
    this.cap.classList.toggle("ready", ready && glowing);
    if (this.cap instanceof HTMLButtonElement) enable(this.cap, ready);
  }

  /** @param {string | null | undefined} colour With none, it keeps its colour. */
  setColour(colour) {
    if (colour) this.cap.dataset.colour = colour;
  }

  /** @param {boolean} present */
  setPowerDie(present) {
    this.#power.hidden = !present;
    this.cap.classList.toggle("two", present);
  }

  /** @param {Pop | null | undefined} pop */
  show(pop) {
    this.#showing += 1;
    this.#die.dataset.face = `${pop?.die ?? "none"}`;
    this.#draw(pop?.die ?? 0, pop?.power);
  }

  /**
   * Pop, and settle within `ms`. The faces on the way have nothing to do with the result.
   * @param {Pop} pop
   * @param {number} ms
   * @param {string} [own] The dome sound that its player has picked.
   */
  async roll(pop, ms, own) {
    const showing = ++this.#showing;
    const tumble = Math.min(ms * 0.62, 650);
    const still = prefersReducedMotion() || !tumble;
    this.#die.dataset.face = "";
    popSound(own, tumble);
    if (!still) {
      this.#bubble.animate({ transform: ["scale(0.88)", "scale(1.07)", "none"] }, 200);
      for (const die of [this.#die, this.#power])
        die.animate(bounces(), { duration: tumble, easing: "ease-out" });
    }
    const any = () => Math.floor(Math.random() * 6);
    for (let left = tumble; left > 0 && showing === this.#showing; left -= 70) {
      this.#draw(still ? 0 : any() + 1, still ? null : POWER_FACES[any()]);
      await this.#timers.sleep(Math.min(left, 70));
    }
    if (showing === this.#showing) this.show(pop);
  }

  /**
   * @param {number} face
   * @param {string | null} [power]
   */
  #draw(face, power) {
    this.#pips.setAttribute(
      "d",
      PIPS[face].join("") || (this.#die.dataset.face === "none" ? STAR : ""),
    );
    this.#sign.setAttribute("href", power && power !== "blank" ? `#sign-${power}` : "");
    this.#power.dataset.face = power ?? "";
  }
}

function bounces() {
  const spin = Math.random() < 0.5 ? -1 : 1;
  const jolt = (/** @type {number} */ size) => `${(Math.random() * 2 - 1) * size}%`;
  return [0, 1, 2, 3, 4].map((bounce) => {
    const size = [0, 24, 20, 9, 0][bounce];
    const turn = spin * (4 - bounce) * 135;
    return {
      transform: `translate(${jolt(size)}, ${jolt(size)}) rotate(${turn}deg) scale(${bounce % 2 ? 1.15 : 1})`,
    };
  });
}
