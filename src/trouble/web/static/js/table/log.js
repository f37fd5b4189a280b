/** The sentences of a game: on the page, and to a screen reader. */

import { byId, html, token } from "../lib/dom.js";

/** @import { EventView } from "../protocol" */

const KEPT = 200;

/**
 * @param {EventView} event
 * @param {"li" | "p"} tag
 */
export function line({ by, colour, winners, text }, tag = "li") {
  const who = by ?? colour ?? winners?.[0];
  return html(tag, { class: "said" }, who && token(who), html("span", {}, text));
}

/** @param {EventView} event */
export const worthLogging = (event) => event.kind !== "turn_passed";

/** @param {EventView[]} events */
export function log(events) {
  const list = byId("log");
  list.append(...events.filter(worthLogging).map((event) => line(event)));
  while (list.childElementCount > KEPT) list.firstElementChild?.remove();
  // Someone who is reading further up keeps their place.
  if (!list.matches(":hover, :focus"))
    requestAnimationFrame(() => list.scrollTo(0, list.scrollHeight));
}

/**
 * Each sentence is a node of its own, so they queue, and a repeated one is read again.
 * @param {string} sentence
 */
export function announce(sentence) {
  const region = byId("announcer");
  region.append(html("p", {}, sentence));
  while (region.childElementCount > 30) region.firstElementChild?.remove();
}
