/** A hand that shows a little player what to touch, once they have hesitated. */

import { html } from "./dom.js";
import { picture } from "./pictures.js";

const HESITATION_MS = 3000;

const hand = html("div", { id: "hand", class: "hand", hidden: true }, picture("hand"));
/** @type {Element | null} */
let pointed = null;
let timer = 0;

function place() {
  if (!pointed) return;
  const { left, top, width, height } = pointed.getBoundingClientRect();
  hand.style.left = `${scrollX + left + width / 2}px`;
  hand.style.top = `${scrollY + top + height / 2}px`;
}

/**
 * @param {Element | null | undefined} target Nothing takes the hand away.
 * @param {number} ms How long to wait first.
 */
export function pointAt(target, ms = HESITATION_MS) {
  if ((target ?? null) === pointed) return;
  pointed = target ?? null;
  hand.hidden = true;
  clearTimeout(timer);
  if (!pointed) return;
  timer = setTimeout(() => {
    document.body.append(hand);
    place();
    hand.hidden = false;
  }, ms);
}

addEventListener("resize", place);
