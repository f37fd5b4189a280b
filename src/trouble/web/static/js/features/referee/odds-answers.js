/** A page's answers as they fill in, with their progress and the button that stops them. */

import { percent, say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId } from "../../ui/dom.js";
import { fillIn } from "./odds.js";
import { Card } from "./odds-cards.js";

/** @import { Odds } from "../../api/protocol" */

const AT_ONCE_MS = 400; // An answer that comes sooner shows no progress.

/** A screen reader is told when the games start, stop and end, and nothing in between. */
export class Answers {
  /** @type {Map<string, Card>} */
  #cards = new Map();
  /** @type {AbortController | undefined} While games are being played. */
  #playing;
  /** @type {() => Promise<Odds>} */
  #ask = () => Promise.reject();
  #finished;

  /** @param {(odds: Odds) => void} finished Called with each whole answer. */
  constructor(finished = () => {}) {
    this.#finished = finished;
    byId("stop").addEventListener("click", () => (this.#playing ? this.#stop() : this.#play()));
  }

  /** @param {() => Promise<Odds>} ask Its answers take the place of any others. */
  start(ask) {
    this.clear();
    this.#ask = ask;
    this.#play();
  }

  clear() {
    this.#playing?.abort();
    this.#cards.clear();
    for (const id of ["findings", "state", "problem"]) byId(id).replaceChildren();
    byId("answers").hidden = byId("filling").hidden = true;
    this.#showShare(0);
  }

  async #play() {
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    const tell = () => this.#offer(say("Stop"), say("The computer is playing games…"));
    const timer = setTimeout(tell, byId("filling").hidden ? AT_ONCE_MS : 0);
    signal.addEventListener("abort", () => clearTimeout(timer));
    const work = () =>
      fillIn(this.#ask, (odds) => this.#show(odds), signal).catch((error) => {
        if (signal.aborted) return;
        this.#stop();
        throw error;
      });
    await runAction(byId("problem"), work, signal);
    clearTimeout(timer);
  }

  #stop() {
    this.#playing?.abort();
    this.#playing = undefined;
    this.#offer(say("Go on"), say("Stopped. More games would make the answers surer."));
  }

  /** @type {(action: string, state: string) => void} */
  #offer(action, state) {
    byId("filling").hidden = false;
    byId("stop").textContent = action;
    byId("state").textContent = state;
    byId("state").classList.remove("unseen");
  }

  /** @param {Odds} odds */
  #show(odds) {
    for (const finding of odds.findings) {
      const card = this.#cards.get(finding.key) ?? new Card(finding);
      this.#cards.set(finding.key, card);
      card.show(finding);
      if (!card.element.isConnected) byId("findings").append(card.element);
    }
    byId("answers").hidden = false;
    this.#showShare(odds.done);
    if (odds.done < 1) return;
    byId("state").textContent = say("The answers are ready.");
    byId("state").classList.add("unseen");
    if (document.activeElement === byId("stop")) byId("state").focus({ preventScroll: true });
    byId("filling").hidden = true;
    this.#finished(odds);
  }

  /** @param {number} done */
  #showShare(done) {
    byId("filled").style.width = `${100 * done}%`;
    byId("share").textContent = percent(done);
  }
}
