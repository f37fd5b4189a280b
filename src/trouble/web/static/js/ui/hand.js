/** A hand that shows a little player what to touch, once they have hesitated. */

import { html } from "./dom.js";
import { picture } from "./pictures.js";

const HESITATION_MS = 3000;

export class Hand {
  #element = html("div", { class: "hand" }, picture("hand"));
  /** @type {Element | null} */
  #target = null;
  #timer = 0;
  #dialogs = new MutationObserver(() => this.#place());

  /**
   * @param {Element | null | undefined} target With none, the hand, its timer and its listeners go.
   * @param {number} ms How long to wait before it appears.
   */
  pointAt(target, ms = HESITATION_MS) {
    if ((target ?? null) === this.#target) return;
    this.#target = target ?? null;
    this.#element.remove();
    clearTimeout(this.#timer);
    removeEventListener("resize", this.#place);
    this.#dialogs.disconnect();
    if (!target) return;
    this.#timer = setTimeout(() => {
      (target.closest("dialog") ?? document.body).append(this.#element);
      this.#dialogs.observe(document.body, { subtree: true, attributeFilter: ["open"] });
      this.#place();
      addEventListener("resize", this.#place);
    }, ms);
  }

  #place = () => {
    if (!this.#target) return;
    const { style } = this.#element;
    // Nothing behind a dialog can be touched.
    const isCovered = document.querySelector("dialog[open]") && !this.#target.closest("dialog");
    style.display = isCovered ? "none" : "";
    const origin = this.#target.closest("dialog");
    const corner = origin?.getBoundingClientRect();
    const { left, top, width, height } = this.#target.getBoundingClientRect();
    style.left = `${left + width / 2 + (corner ? -corner.left : scrollX)}px`;
    style.top = `${top + height / 2 + (origin?.scrollTop ?? scrollY) - (corner?.top ?? 0)}px`;
  };
}
