/** The table's notice. During a game it covers the banner, and never the track. */

import { paragraph } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";

export class Notice {
  #element = byId("notice");
  #lasting = "";
  #timer = 0;

  constructor() {
    // The notice follows the player into and out of dialogs, and between the lobby and the game.
    const follower = new MutationObserver(() =>
      this.#show(this.#element.textContent ?? "", this.#element.matches(".low")),
    );
    for (const place of document.querySelectorAll("dialog, #game"))
      follower.observe(place, { attributeFilter: ["open", "hidden"] });
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => this.#show(this.#lasting));
  }

  /** @param {string} text It stays until it is replaced, or cleared with "". */
  keep(text) {
    if (text === this.#lasting) return;
    this.#lasting = text;
    this.#show(text);
  }

  /**
   * Show a text for a few seconds. Use `quietly` if a screen reader is told in another way.
   * @param {string} text
   */
  flash(text, { quietly = false } = {}) {
    clearTimeout(this.#timer);
    this.#show(text, quietly);
    this.#timer = setTimeout(() => this.#show(this.#lasting), 2500 + text.length * 45);
  }

  /** @param {string} text Added to a quiet notice that is showing, and otherwise flashed. */
  append(text) {
    const { textContent, classList } = this.#element;
    if (!classList.contains("low") || !textContent) this.flash(text);
    else if (!textContent.endsWith(text))
      this.flash(paragraph([textContent, text]), { quietly: true });
  }

  /** @param {string} text */
  #show(text, quietly = false) {
    const notice = this.#element;
    // An open dialog covers the page and hides it from screen readers, so the notice moves in.
    const parent =
      (text && document.querySelector("dialog[open]")) ||
      byId(byId("game").hidden ? "table" : "talk");
    if (notice.parentElement !== parent) parent.append(notice);
    notice.setAttribute("aria-live", quietly ? "off" : "polite");
    notice.classList.toggle("low", quietly);
    if (notice.textContent !== text) notice.textContent = text;
  }
}
