/** Match my box: the referee's questions that find an edition, and the editions to pick from. */

import { say } from "../../i18n/words.js";
import { button, byId } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";

const dialog = byId("box", HTMLDialogElement);

/** @param {(edition: string) => void} found */
export function offerToMatchBox(found) {
  /** @param {string} at A question's key, or an edition. */
  function go(at) {
    if (at in facts.editions) {
      dialog.close();
      return found(at);
    }
    const { question, answers } = facts.finder.questions[at];
    byId("box-question").textContent = question;
    const again =
      at !== facts.finder.first && button(say("Start again"), () => go(facts.finder.first));
    byId("box-answers").replaceChildren(
      ...answers.map(([words, next]) => button(words, () => go(next), {})),
      ...(again ? [again] : []),
    );
    byId("box-question").focus();
  }

  byId("match-box").addEventListener("click", () => {
    dialog.showModal();
    go(facts.finder.first);
  });
  for (const each of byId("box-editions").querySelectorAll("button"))
    each.addEventListener("click", () => go(each.value));
}
