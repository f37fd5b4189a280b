/** Opening a file that the player picks: a saved game, or a backup. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, html } from "../../ui/dom.js";
import { question } from "../../ui/question.js";
import { goToTable } from "../play/go-to-table.js";
import { pairOf } from "./looks.js";

/** @import { Namesake } from "../../api/protocol" */

/**
 * Make `#upload` work. Its progress and its outcome are shown in `#file-note`.
 * @param {HTMLElement} problem
 * @param {() => unknown} restored Called when a backup has been merged.
 */
export function openChosenFiles(problem, restored) {
  const [chooser, note] = [byId("upload", HTMLInputElement), byId("file-note")];

  /** @type {(file: File, apart?: string) => ReturnType<typeof api.openFile>} */
  function send(file, apart) {
    const bar = html("progress", { "aria-label": say("Opening the file") });
    note.replaceChildren(bar);
    note.scrollIntoView({ block: "nearest" });
    const show = (/** @type {number} */ share) => bar.setAttribute("value", `${share}`);
    return api.openFile(file, apart, show).finally(() => bar.remove());
  }

  /** @param {File} file */
  async function open(file) {
    let opened = await send(file);
    if (opened.namesakes) {
      const apart = await otherPeopleAmong(opened.namesakes);
      if (!apart) return;
      opened = await send(file, apart.join(","));
    }
    if (opened.game) return goToTable({ id: opened.game });
    await restored();
    note.textContent = opened.restored?.message ?? "";
  }

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (file) await runAction(problem, () => open(file), chooser);
    chooser.value = "";
    (problem.textContent ? problem : note).scrollIntoView({ block: "nearest" });
  });
}

/** @param {Namesake[]} namesakes Returns the ids of those who are not ours, or null to stop. */
async function otherPeopleAmong(namesakes) {
  const { people } = await api.family();
  const apart = [];
  for (const theirs of namesakes) {
    const ours = people.find(({ id }) => id === theirs.ours) ?? theirs;
    const pair = pairOf(
      [ours, say("In your family")],
      [{ ...theirs, colour: "green" }, say("In the backup")],
    );
    const answer = await question(say("Is this the same person?"), pair, [
      ["same", say("Yes, the same person")],
      ["apart", say("No, they are two people")],
    ]);
    if (!answer) return null;
    if (answer === "apart") apart.push(theirs.id);
  }
  return apart;
}
