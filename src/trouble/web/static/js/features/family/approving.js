/** Letting a new device into the family, by the code that it shows. */

import { api } from "../../api/index.js";
import { dateAndTime, listOf, say, sayCount } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, html } from "../../ui/dom.js";
import { deviceIcon, deviceName } from "./devices.js";
import { huddleOf, nameOf } from "./looks.js";
import { codeIn } from "./typed-code.js";

/** @import { FamilySketch } from "../../api/protocol" */

export class Approving {
  #typing = byId("adding", HTMLDialogElement);
  #dialog = byId("approving", HTMLDialogElement);
  #approved;

  /** @param {() => Promise<void>} approved */
  constructor(approved) {
    this.#approved = approved;
    const box = byId("device-code", HTMLInputElement);
    byId("add-device").addEventListener("click", () => {
      box.value = byId("adding-problem").textContent = "";
      this.#typing.showModal();
    });
    byId("device-form").addEventListener("submit", (event) => {
      event.preventDefault();
      runAction(byId("adding-problem"), () => this.ask(box.value));
    });
  }

  /** @param {string} typed Show which device has this code, and what it would be given. */
  async ask(typed) {
    const code = codeIn(typed);
    const { label, brings, choices } = await api.applicant(code);
    const brought =
      brings.people.length || brings.games || brings.devices > 1
        ? say("It brings along: {things}", { things: listOf(contentsOf(brings, 2)) })
        : say("Nothing has been played on it yet.");
    byId("applicant").replaceChildren(
      deviceIcon(label),
      html("p", {}, html("b", {}, deviceName(label)), brought),
      huddleOf(brings.people),
    );
    byId("families").replaceChildren(
      ...choices.map((family) => this.#choice(code, family, choices.length === 1)),
    );
    byId("approving-problem").textContent = "";
    this.#typing.close();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  /**
   * @param {string} code
   * @param {FamilySketch} family
   * @param {boolean} isOnly
   */
  #choice(code, family, isOnly) {
    const words = html(
      "span",
      {},
      html("b", {}, say("Let it into this family")),
      html("small", {}, listOf(contentsOf(family, 1))),
      // A guest who comes at a new address each week is a new family each time, with the same name.
      !isOnly &&
        family.seen > 0 &&
        html("small", {}, say("Last visit: {when}", { when: dateAndTime(family.seen) })),
    );
    const choice = html("button", { class: isOnly && "primary" }, huddleOf(family.people), words);
    const approve = async () => {
      await api.approveDevice(code, family.id);
      this.#dialog.close();
      await runAction(byId("problem"), this.#approved, {});
      byId("devices-note").textContent = say("The device has been let in.");
      byId("devices-note").scrollIntoView({ block: "nearest" });
    };
    choice.addEventListener("click", () => runAction(byId("approving-problem"), approve));
    return choice;
  }
}

/**
 * @param {FamilySketch} family
 * @param {number} fewestDevices Fewer than this are not mentioned.
 */
function contentsOf({ people, games, devices }, fewestDevices) {
  const parts = [...people.map(nameOf), sayCount("{count} game", "{count} games", games)];
  if (devices >= fewestDevices) parts.push(sayCount("{count} device", "{count} devices", devices));
  return parts;
}
