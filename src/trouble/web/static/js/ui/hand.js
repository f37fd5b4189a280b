/** A hand that shows a little player what to touch, once they have hesitated. */

import { html } from "./dom.js";
import { picture } from "./pictures.js";

const HESITATION_MS = 3000;

export class Hand {
  #element = html("div", { class: "hand" }, picture("hand"));
  /** @type {Element | null} */
  #target = null;
  #timer = 0;

  /**
   * @param {Element | null | undefined} target With none, the hand, its timer and its listener go.
   * @param {number} ms How long to wait before it appears.
   */
  pointAt(target, ms = HESITATION_MS) {
    if ((target ?? null) === this.#target) return;
    this.#target = target ?? null;
    this.#element.remove();
    clearTimeout(this.#timer);
    removeEventListener("resize", this.#place);
    if (!target) return;
    this.#timer = setTimeout(() => {
      document.body.append(this.#element);
      this.#place();
      addEventListener("resize", this.#place);
    }, ms);
  }

  #place = () => {
    if (!this.#target) return;
    const { left, top, width, height } = this.#target.getBoundingClientRect();
    this.#element.style.left = `${scrollX + left + width / 2}px`;
    this.#element.style.top = `${scrollY + top + height / 2}px`;
  };
}
