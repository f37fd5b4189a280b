/** The family's devices, and its card. */

import { api } from "../../api/index.js";
import { dateAndTime, say, sayNodes } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { button, byId, html, redraw } from "../../ui/dom.js";
import { icon } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { groupOf, qrCodeOf } from "./looks.js";

/** @import { DeviceView } from "../../api/protocol" */

/** @param {string} text A product's name, or an address. */
const verbatim = (text) => html("span", { translate: "no" }, text);

/** @param {string} label */
export const deviceName = (label) =>
  label && label !== "?" ? verbatim(label) : say("Unknown device");

/** @param {string} label */
export const deviceIcon = (label) => icon(/iPhone|iPad|Android/.test(label) ? "phone" : "screen");

export class Devices {
  #reload;

  /** @param {() => Promise<void>} reload Fetches the devices, and calls `show`. */
  constructor(reload) {
    this.#reload = reload;
    byId("make-card").addEventListener("click", () =>
      runAction(byId("card-problem"), () => this.#makeCard()),
    );
    byId("print-card").addEventListener("click", () => print());
    byId("card").addEventListener("close", () => {
      for (const id of ["card-key", "card-qr"]) byId(id).replaceChildren();
      document.body.classList.remove("has-card");
    });
  }

  /** @param {import("../../api/protocol").Devices} found */
  show({ devices, has_card }) {
    byId("make-card").textContent = has_card ? say("Replace the card") : say("Make a card");
    const items = () => devices.map((device) => this.#item(device));
    const shown = devices.map((device) => [device.id, device.label, aboutDevice(device)]);
    redraw(byId("devices"), shown, items, byId("devices-title"));
  }

  /** @param {DeviceView} device */
  #item(device) {
    const about = html(
      "p",
      { id: `device-${device.id}` },
      html("b", {}, deviceName(device.label)),
      html("small", {}, aboutDevice(device)),
    );
    const remove = button(
      say("Remove"),
      () => runAction(byId("devices-problem"), () => this.#remove(device)),
      { class: "small", "aria-describedby": about.id },
    );
    const canRemove = !device.is_this && !device.is_computer;
    return html("li", {}, deviceIcon(device.label), about, canRemove && remove);
  }

  /** @param {DeviceView} device */
  async #remove({ id, label }) {
    const words = sayNodes(
      "It can no longer reach your players and games, which all stay: {device}",
      {
        device: deviceName(label),
      },
    );
    const text = html("span", {}, ...words);
    if (!(await question(say("Remove this device?"), text, [["remove", say("Remove")]]))) return;
    byId("devices-note").textContent = "";
    await api.removeDevice(id).finally(this.#reload);
  }

  async #makeCard() {
    // Another device may have made one since this page was drawn.
    const [{ has_card }, { people }] = await Promise.all([api.listDevices(), api.family()]);
    const warning = say("The card that you have now stops working.");
    const answers = /** @type {[string, string][]} */ ([["replace", say("Replace the card")]]);
    if (has_card && !(await question(say("Make a new card?"), warning, answers))) return;
    const key = await api.newCard();
    byId("card-people").replaceChildren(people.length ? groupOf(people) : "");
    byId("card-qr").replaceChildren(qrCodeOf(key, say("Family card")));
    byId("card-key").textContent = key.text;
    const how = sayNodes(
      "Scan it. Or open {address}, tap “We have played before”, and type the key.",
      { address: verbatim(key.url.split("#")[0]) },
    );
    byId("card-how").replaceChildren(...how);
    document.body.classList.add("has-card");
    byId("card", HTMLDialogElement).showModal();
    await this.#reload();
  }
}

/** @param {DeviceView} device */
function aboutDevice({ is_this, is_computer, seen }) {
  if (is_this) return say("This device");
  if (is_computer) return say("The computer that runs the game");
  return say("Last visit: {when}", { when: dateAndTime(seen) });
}
