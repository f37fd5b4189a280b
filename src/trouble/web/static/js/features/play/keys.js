/** The keyboard, on any layout. */

import { byId } from "../../ui/dom.js";
import { prefs } from "../../ui/prefs.js";

/** @type {Record<string, string>} */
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
 * @param {() => void} space
 * @param {(index: number) => void} choose
 */
export function connectKeys(space, choose) {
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
    if (key.repeat) return void (["Enter", " "].includes(key.key) && key.preventDefault());
    const target = key.target instanceof Element ? key.target : document.body;
    // A control that Tab went to keeps its own Space. One that was only clicked does not.
    const elsewhere =
      tabbed && target.matches("button:not(#pop, [aria-disabled=true]), input, summary");
    const digit = /^(?:Digit|Numpad)([1-4])$/.exec(key.code)?.[1] ?? /^[1-4]$/.exec(key.key)?.[0];
    if (key.key === " " && !elsewhere && byId("results").hidden) {
      key.preventDefault();
      space();
    } else if (digit) {
      choose(Number(digit) - 1);
    } else if (prefs.letterKeys && letterOf(key) in LETTERS) {
      byId(LETTERS[letterOf(key)]).click();
    }
  });
}
