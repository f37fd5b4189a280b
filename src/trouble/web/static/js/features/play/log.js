/** The sentences of a game: on the page, and to a screen reader. */

import { byId, html } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";

/** @import { EventView } from "../../api/protocol" */
/** @import { Look } from "../../ui/pictures.js" */

const KEPT = 60;

/**
 * @param {EventView} event
 * @param {Look[]} looks The faces to put beside the sentence.
 * @param {"li" | "p"} tag
 */
export function line({ by, colour, winners, text }, looks, tag = "li") {
  const who = by ?? colour ?? winners?.[0];
  return html(
    tag,
    { class: "said" },
    who && faceOf(looks.find((look) => look.colour === who) ?? { colour: who }),
    html("span", {}, text),
  );
}

/** @param {EventView} event */
export const isLogged = (event) => event.kind !== "turn_passed";

/**
 * @param {EventView[]} events
 * @param {Look[]} looks
 */
export function log(events, looks) {
  const list = byId("log");
  // The newest line is first, so that nothing has to be scrolled, or laid out to find out how far.
  list.prepend(
    ...events
      .filter(isLogged)
      .slice(-KEPT)
      .map((event) => line(event, looks))
      .reverse(),
  );
  while (list.childElementCount > KEPT) list.lastElementChild?.remove();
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
