/** Asking the player something, in a dialog. */

import { say } from "../i18n/words.js";
import { byId, html } from "./dom.js";

/**
 * An answer's label, with a picture before its words.
 * @param {Node} drawing
 * @param {Node | string} words
 */
export const pictured = (drawing, words) => html("span", { class: "asked" }, drawing, words);

/**
 * @param {string} title
 * @param {string | Node} text
 * @param {Array<[string, ...import("./dom.js").Child[]]>} answers A value, then its label.
 * @param {string} cancel
 * @returns {Promise<string>} The answer's value, or "" if none was chosen.
 */
export function question(title, text, answers, cancel = say("Cancel")) {
  const dialog = byId("question", HTMLDialogElement);
  byId("question-title").textContent = title;
  byId("question-text").replaceChildren(text);
  const only = answers.length === 1;
  byId("question-answers").replaceChildren(
    ...answers.map(([value, ...label]) =>
      html("button", { value, class: only && "primary" }, ...label),
    ),
    html("button", { value: "", autofocus: only }, cancel),
  );
  dialog.returnValue = "";
  dialog.showModal();
  dialog.scrollTop = 0; // With large text, the focused answer would push the question out of sight.
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue), { once: true });
  });
}
