/** The table's keys, which work wherever the focus is, and on any layout. */

import { byId } from "../../ui/dom.js";
import { prefs } from "../../ui/prefs.js";

/** @type {Record<string, string>} The id of the button that each letter presses. */
const LETTERS = { b: "read-board", t: "take-back", h: "hint", r: "open-rules", m: "open-menu" };

/**
 * The Latin letter on a key; or, on a layout with another alphabet, the one in that place.
 * @param {KeyboardEvent} key
 */
function letterOf({ key, code }) {
  const foreign = /^\p{L}$/u.test(key) && !/^\p{Script=Latin}$/u.test(key);
  return (foreign ? code.replace("Key", "") : key).toLowerCase();
}

/**
 * @param {import("../../board/board.js").Board} board
 * @param {() => void} onSpace
 */
export function connectKeys(board, onSpace) {
  const page = byId("table");
  let tabbed = false; // The focus is where Tab put it, and not where a finger or a mouse did.
  addEventListener("pointerdown", () => {
    tabbed = false;
    page.classList.remove("keyboard");
  });
  addEventListener("keydown", (key) => {
    tabbed ||= key.key === "Tab";
    if (key.ctrlKey || key.metaKey || key.altKey) return;
    page.classList.add("keyboard");
    if (byId("game").hidden || document.querySelector("dialog[open]")) return;
    if (key.repeat) return board.handleKey(key);
    if (key.key === " ") {
      const target = key.target instanceof Element ? key.target : document.body;
      // A control that Tab went to keeps its own Space. One that was only clicked does not.
      const control = "button:not(.dome, [aria-disabled=true]), input, summary";
      const isOwn = (tabbed && target.matches(control)) || target.matches("#doubt button");
      if (isOwn || !byId("results").hidden) return;
      onSpace();
    }
    board.handleKey(key);
    if (prefs.letterKeys && letterOf(key) in LETTERS) byId(LETTERS[letterOf(key)]).click();
  });
}
