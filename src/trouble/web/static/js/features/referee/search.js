/** The box that narrows the questions down to those that someone means. */

import { api } from "../../api/index.js";
import { say, sayCount } from "../../i18n/words.js";
import { byId, sleep } from "../../ui/dom.js";

const PAUSE_MS = 250;
const box = byId("words", HTMLInputElement);
const all = [...byId("questions").children];
let latest = 0;

/**
 * @param {Element[]} shown In this order.
 * @param {string} told
 */
function show(shown, told) {
  for (const each of all) each.toggleAttribute("hidden", !shown.includes(each));
  byId("questions").append(...shown);
  byId("count").textContent = told;
  byId("elsewhere").hidden = shown === all;
}

/**
 * @param {string} words What the address has in the box.
 * @param {(words: string) => void} searched
 */
export function connectSearch(words, searched) {
  /** @param {number} pause It waits this long for more typing. */
  async function search(pause) {
    const mine = ++latest;
    await sleep(pause);
    if (mine !== latest) return;
    const typed = box.value.trim();
    searched(typed);
    if (!typed) return show(all, "");
    /** @type {string[] | Error} */
    const keys = await api.findQuestions(typed).catch((error) => error);
    if (mine !== latest) return;
    if (keys instanceof Error) return show(all, keys.message);
    if (!keys.length)
      return show(all, say("Sorry, we found nothing for that. Try other words, or look below."));
    show(
      keys.map((key) => byId(key)),
      sayCount("{count} question may help.", "{count} questions may help.", keys.length),
    );
  }

  box.addEventListener("input", () => search(PAUSE_MS));
  byId("search").addEventListener("submit", (event) => {
    event.preventDefault();
    search(0);
  });
  byId("show-all").addEventListener("click", () => {
    box.value = "";
    box.focus();
    search(0);
  });
  box.value ||= words; // Typing may have begun before this script came.
  if (box.value) search(0);
}
