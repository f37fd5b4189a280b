/** The dome and its dice. */

import { sound } from "../audio/sound.js";
import { enable, html, prefersStillness, sign, sleep } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { say } from "../lib/words.js";

/** A second tap would carry a valid version, so input rests this long after a pop. */
export const REST_MS = 400;

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export class Dome {
  #die = html("span", { class: "die" });
  #power = html("span", { class: "die power", hidden: true });
  #bubble = html("span", { class: "bubble" }, this.#die, this.#power);
  /** @type {HTMLElement} */
  #cap = html("span", { class: "dome", "aria-hidden": "true" }, this.#bubble);
  #ready = false;
  #showing = 0;
  element = html("div", { class: "dome-seat" }, this.#cap);

  constructor() {
    this.show(null);
  }

  /**
   * Make it a button, which sinks under a finger and pops on release.
   * @param {() => void} pop
   */
  connect(pop, inTabOrder = false) {
    const label = {
      class: this.#cap.className,
      "aria-label": say("Pop the die"),
      tabindex: inTabOrder ? 0 : -1,
    };
    const cap = html("button", label, this.#bubble);
    this.#cap.replaceWith(cap);
    this.#cap = cap;
    cap.addEventListener("pointerdown", (event) => {
      if (!this.#ready || event.button) return;
      cap.setPointerCapture(event.pointerId);
      cap.classList.add("pressed");
      sound.press();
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
      // A keyboard or a screen reader clicks with no pointer. After a real release, we are not ready.
      if (this.#ready) pop();
    });
  }

  /**
   * @param {boolean} ready
   * @param {string | null} [colour]
   */
  setReady(ready, colour) {
    this.#ready = ready;
    this.#cap.classList.toggle("ready", ready);
    if (this.#cap instanceof HTMLButtonElement) enable(this.#cap, ready);
    if (colour) this.#cap.dataset.colour = colour;
  }

  /** @param {boolean} present */
  setPowerDie(present) {
    this.#power.hidden = !present;
    this.#cap.classList.toggle("two", present);
  }

  /** @param {{die?: number | null, power?: string | null} | null | undefined} pop */
  show(pop) {
    this.#showing += 1;
    this.#draw(pop?.die ?? 0, pop?.power);
    // Translators: printed on the die before the first pop. There is room for about four letters.
    if (!pop?.die) this.#die.append(html("b", {}, say("POP")));
    this.#die.dataset.face = `${pop?.die ?? ""}`;
  }

  /**
   * Pop, and settle within `ms`. The faces on the way have nothing to do with the result.
   * @param {{die?: number | null, power?: string | null}} pop
   * @param {number} ms
   */
  async roll(pop, ms) {
    const showing = ++this.#showing;
    const tumble = Math.min(ms * 0.7, 650);
    const still = prefersStillness() || !tumble;
    this.#die.dataset.face = "";
    sound.pop(tumble);
    if (!still) {
      this.#bubble.animate({ transform: ["scale(0.88)", "scale(1.07)", "none"] }, 200);
      for (const die of [this.#die, this.#power])
        die.animate(bounces(), { duration: tumble, easing: "ease-out" });
    }
    const any = () => Math.floor(Math.random() * 6);
    for (let left = tumble; left > 0 && showing === this.#showing; left -= 70) {
      this.#draw(still ? 0 : any() + 1, still ? null : facts.power_sides[any()]);
      await sleep(Math.min(left, 70));
    }
    if (showing === this.#showing) this.show(pop);
  }

  /**
   * @param {number} face
   * @param {string | null} [power]
   */
  #draw(face, power) {
    const pips = PIPS[face].map((cell) => {
      const pip = html("i");
      pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
      return pip;
    });
    this.#die.replaceChildren(...pips);
    this.#power.replaceChildren(...(power && power !== "blank" ? [sign(power)] : []));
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
