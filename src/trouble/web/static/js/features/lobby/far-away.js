/** The switch that shares this computer with people far away. Only its own browser has one. */

import { api } from "../../api/index.js";
import { paragraph, say } from "../../i18n/words.js";
import { byId, html, redraw } from "../../ui/dom.js";

/** @typedef {import("../../api/protocol").SharingView} SharingView */

const POLL_MS = 1500;

export const NEW_ADDRESS = say("The address is new, so send your guests their links again.");

export class FarAway {
  /** @type {SharingView | null} */
  #view = null;
  /** The last address that was shared on this page, and whether another came before it. */
  #address = { url: "", hasChanged: false };
  #asked = 0;
  #timer = 0;
  #onAddress;

  /**
   * @param {(isNew: boolean) => void} onAddress Called when the shared address comes, changes or
   *   goes. It `isNew` if links that were sent from this page no longer work.
   */
  constructor(onAddress = () => {}) {
    this.#onAddress = onAddress;
    for (const id of ["invite-far", "far-again"])
      byId(id).addEventListener("click", () => this.#change(api.startSharing, "far-status"));
    byId("far-stop").addEventListener("click", () => this.#change(api.stopSharing, "invite-far"));
  }

  /** Ask how sharing stands, and keep asking while it is on or the switch is in view. */
  async refresh() {
    const asked = ++this.#asked;
    const view = (await api.sharing().catch(() => this.#view)) ?? null;
    // The server does not remember that it found no program.
    const isWaiting = this.#view?.state === "missing" && view?.state === "off";
    if (asked === this.#asked) this.#show(isWaiting ? this.#view : view);
  }

  /**
   * @param {() => Promise<SharingView>} request
   * @param {string} focus
   */
  async #change(request, focus) {
    try {
      const view = await request();
      this.#asked++;
      this.#show(view);
      byId(focus).focus();
      byId("far-away").scrollIntoView({ block: "nearest" });
    } catch (error) {
      byId("far-away").hidden = false;
      byId("far-status").textContent = /** @type {Error} */ (error).message;
    }
  }

  /** @param {SharingView | null} view */
  #show(view) {
    const before = this.#view;
    this.#view = view;
    clearTimeout(this.#timer);
    byId("invite-far").hidden = view?.state !== "off";
    byId("far-away").hidden = !view || view.state === "off";
    if (!view) return;
    this.#poll();
    const { state, text, url, link, output, downloads } = view;
    const last = this.#address.url;
    if (url && url !== last) this.#address = { url, hasChanged: !!last };
    if (before && before.url !== url) this.#onAddress(Boolean(url && last && url !== last));
    const words = url && this.#address.hasChanged ? paragraph([NEW_ADDRESS, text]) : text;
    if (byId("far-status").textContent !== words) byId("far-status").textContent = words;
    byId("far-away").dataset.state = state;
    redraw(byId("far-downloads"), downloads, () =>
      downloads.map(({ name, about, url: href }) => {
        const attributes = { class: "button", href, target: "_blank", rel: "noreferrer" };
        const get = html("a", attributes, say("Get {program}", { program: name }));
        return html("li", {}, get, html("span", {}, about));
      }),
    );
    byId("far-link").hidden = !link;
    byId("far-link", HTMLAnchorElement).href = link ?? "";
    byId("far-link").textContent = state === "consent" ? say("Give consent") : say("Sign in");
    byId("far-details").hidden = !output;
    byId("far-output").textContent = output;
    byId("far-again").hidden = state !== "missing";
    byId("far-stop").textContent = url ? say("Stop sharing") : say("Cancel");
  }

  #poll() {
    this.#timer = setTimeout(() => {
      const isInView = byId("invite-far").offsetParent || byId("far-away").offsetParent;
      if ((isInView || this.#view?.state !== "off") && !document.hidden) this.refresh();
      else this.#poll();
    }, POLL_MS);
  }
}
