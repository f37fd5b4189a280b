/** The sentences of a game: on the page, and to a screen reader. */

import { byId, html } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";

/** @import { EventView } from "../../api/protocol" */
/** @import { Look } from "../../ui/pictures.js" */

const KEPT = 60;

/**
 * The eye gets a sentence that points at the board, and a screen reader the one with step numbers.
 * @param {{text: string, shown?: string | null}} words
 */
export function seenAndHeard({ text, shown }) {
  if (!shown || shown === text) return [text];
  return [html("span", { "aria-hidden": "true" }, shown), html("span", { class: "unseen" }, text)];
}

/**
 * @param {EventView} event
 * @param {Look[]} looks The faces to put beside the sentence.
 * @param {"li" | "p"} tag
 */
export function line(event, looks, tag = "li") {
  const { by, colour, winners } = event;
  const who = by ?? colour ?? winners?.[0];
  return html(
    tag,
    { class: "said" },
    who && faceOf(looks.find((look) => look.colour === who) ?? { colour: who }),
    html("span", {}, ...seenAndHeard(event)),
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
