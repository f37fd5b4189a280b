/** The status line above every page: Python's loading progress, or what is wrong. */

import { say } from "../i18n/words.js";
import { button, html } from "../ui/dom.js";

const MENTION_MS = 6000;

export class Line {
  #words = html("p", { id: "line-words", role: "status" });
  #bar = html("progress", { "aria-labelledby": "line-words", hidden: true });
  #again = button(say("Try again"), () => location.reload(), { hidden: true });
  #box = html("aside", { id: "line", class: "silent" }, this.#words, this.#bar, this.#again);
  #problem = "";
  #mentioned = "";
  #doing = "";

  constructor() {
    document.body.append(this.#box);
  }

  /**
   * @param {string} words "" when there is nothing to wait for.
   * @param {number} [share] From 0 to 1, if it can be measured.
   */
  progress(words, share) {
    this.#doing = words;
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
    this.#draw();
  }

  /** @param {string} words A problem that may clear by itself, or "" when it has. */
  problem(words) {
    this.#problem = words;
    this.#draw();
  }

  /** @param {string} words A problem that only a reload can clear. */
  fail(words) {
    this.#again.hidden = false;
    addEventListener("online", () => location.reload());
    this.problem(words);
  }

  /** @param {string} words */
  mention(words) {
    this.#mentioned = words;
    this.#draw();
    if (words) setTimeout(() => this.mention(""), MENTION_MS);
  }

  #draw() {
    const words = this.#problem || this.#mentioned || this.#doing;
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#bar.hidden = !words || words !== this.#doing;
    this.#box.classList.toggle("silent", !words);
  }
}
