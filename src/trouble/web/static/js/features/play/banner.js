/** The banner: one line that says what is happening now, beside the player's face. */

import { say } from "../../i18n/words.js";
import { byId, html, redraw } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";

/** @import { EventView } from "../../api/protocol" */

const LONG = 32; // Letters. More take two lines on a phone, which fit only in smaller type.

/**
 * @param {string} text
 * @param {import("../../ui/pictures.js").Look | null} look
 */
export function showBanner(text, look) {
  const banner = byId("banner");
  const words = html("span", { class: text.length > LONG && "long" }, text);
  // The words change several times in a turn, and the face, which costs far more, only once.
  redraw(banner, look, () => [...(look?.colour ? [faceOf(look)] : []), words]);
  if (banner.lastChild?.textContent !== text) banner.lastChild?.replaceWith(words);
}

/**
 * The banner's text for an event, with no step numbers.
 * @param {EventView} event
 * @param {string} name Of the colour that it is about.
 */
export function wordsFor({ kind, caption, shown, text, source, path, warped }, name) {
  if (kind !== "moved" || !path) return caption ?? shown ?? text;
  if (source === "H") return say("{name} comes out!", { name });
  if (path[path.length - 1][0] === "F" && source?.[0] !== "F")
    return say("{name} heads into Finish!", { name });
  // Translators: {number} is how many spaces the peg moves. Leave out the noun.
  return say("{name} hops {number}.", { name, number: path.length - Number(Boolean(warped)) });
}
