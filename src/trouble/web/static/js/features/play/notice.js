/** One calm notice. During a game it lies over the line of text, and never over the track. */

import { paragraph } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";

let lasting = "";
let timer = 0;

/** @param {string} text */
function show(text, quietly = false) {
  // An open dialog covers the page and hides it from screen readers, so the notice moves in.
  const notice = byId("notice");
  const parent =
    (text && document.querySelector("dialog[open]")) ||
    byId(byId("game").hidden ? "table" : "talk");
  if (notice.parentElement !== parent) parent.append(notice);
  notice.setAttribute("aria-live", quietly ? "off" : "polite");
  notice.classList.toggle("low", quietly);
  if (notice.textContent !== text) notice.textContent = text;
}

/** @param {string} text Stays until it is replaced with "". */
export function notify(text) {
  if (text === lasting) return;
  lasting = text;
  show(text);
}

/**
 * A notice that goes by itself. `quietly` is for one that a screen reader hears in another way.
 * @param {string} text
 */
export function flash(text, { quietly = false } = {}) {
  clearTimeout(timer);
  show(text, quietly);
  timer = setTimeout(() => show(lasting), 2500 + text.length * 45);
}

/** @param {string} text Follows a quiet notice, which may still be being read, or else flashes. */
export function addNotice(text) {
  const { textContent, classList } = byId("notice");
  if (!classList.contains("low") || !textContent) flash(text);
  else if (!textContent.endsWith(text)) flash(paragraph([textContent, text]), { quietly: true });
}

// The notice follows the player into and out of dialogs, and between the lobby and the game.
const follower = new MutationObserver(() =>
  show(byId("notice").textContent ?? "", byId("notice").matches(".low")),
);
for (const place of document.querySelectorAll("dialog, #game"))
  follower.observe(place, { attributeFilter: ["open", "hidden"] });
for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, () => show(lasting));
