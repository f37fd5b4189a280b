/** "We have played before": a new device shows a code, or is given a family card's key. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, sleep } from "../../ui/dom.js";
import { question } from "../../ui/question.js";
import { groupOf, qrCodeOf } from "./looks.js";

const POLL_MS = 1500;

export class Joining {
  #dialog = byId("played-before", HTMLDialogElement);
  #problem = byId("joining-problem");
  #joined;
  /** Grows whenever the code that is showing is given up, which ends the wait for it. */
  #attempt = 0;

  /** @param {() => unknown} joined Called when this device has come into a family. */
  constructor(joined) {
    this.#joined = joined;
    for (const opener of document.querySelectorAll("[data-played-before]"))
      opener.addEventListener("click", () => {
        this.#dialog.showModal();
        this.#begin();
      });
    byId("new-code").addEventListener("click", () => {
      byId("own-code").focus();
      this.#begin();
    });
    this.#dialog.addEventListener("close", () => {
      this.#attempt++;
      byId("key", HTMLInputElement).value = "";
      api.cancelCode().catch(() => {}); // It soon expires anyway.
    });
    byId("key-form").addEventListener("submit", (event) => {
      event.preventDefault();
      runAction(byId("key-problem"), () => this.#useCard(byId("key", HTMLInputElement).value));
    });
    byId("have-backup").addEventListener("click", () => {
      this.#dialog.close();
      byId("upload").click();
    });
  }

  /** @param {string} key From a card's QR code, which anyone could have sent. So ask first. */
  async offerCard(key) {
    const text = say(
      "All that was played on this device joins that family, whose devices can see and change it. Use only your own family's card.",
    );
    if (await question(say("Join the family on this card?"), text, [["join", say("Join")]]))
      await this.#useCard(key);
  }

  /** @param {string} key */
  async #useCard(key) {
    await api.useCard({ key });
    await this.#welcome();
  }

  #begin() {
    const attempt = ++this.#attempt;
    const wait = () =>
      this.#waitForApproval(attempt).finally(() => {
        if (attempt !== this.#attempt) return;
        this.#show();
        byId("new-code").hidden = false;
      });
    this.#show();
    byId("new-code").hidden = true;
    runAction(this.#problem, wait, {});
  }

  /** @param {import("../../api/protocol").Key} [code] */
  #show(code) {
    byId("own-code").textContent = code?.text ?? "";
    const label = say("QR code for a device that has played before");
    byId("own-qr").replaceChildren(...(code ? [qrCodeOf(code, label)] : []));
  }

  /** @param {number} attempt */
  async #waitForApproval(attempt) {
    const before = await members();
    if (attempt !== this.#attempt) return;
    const code = await api.newCode();
    if (!this.#dialog.open) return api.cancelCode();
    this.#show(code);
    do await sleep(POLL_MS);
    while (
      // A phone that has slept may have no network for a moment.
      attempt === this.#attempt &&
      (await api.codeIsWaiting().catch(() => true))
    );
    if (attempt !== this.#attempt) return;
    if ((await members()).every((id) => before.includes(id)))
      throw new Error(say("That code has run out."));
    if (attempt === this.#attempt) await this.#welcome();
  }

  async #welcome() {
    this.#attempt++;
    const { people } = await api.family();
    this.#dialog.close();
    await this.#joined();
    const text = people.length ? groupOf(people) : say("Nobody in it has played yet.");
    await question(say("This device is in your family now"), text, [], say("Continue"));
  }
}

/** The ids of the family's devices and people. There are new ones once a code is approved. */
async function members() {
  const [{ devices }, { people }] = await Promise.all([api.listDevices(), api.family()]);
  return [...devices, ...people].map(({ id }) => id);
}
