/** A card for each finding: its question, its sentence, its picture and how sure it is. */

import { say } from "../../i18n/words.js";
import { html, redraw } from "../../ui/dom.js";
import { captionOf, hundredPegs, lane } from "./odds-charts.js";

/** @import { Bar, Finding } from "../../api/protocol" */

const MOST_UNFOLDED = 5;

/** Its heading and its fold stay in place as it fills in, so that a reader keeps theirs. */
export class Card {
  #sentence = html("p", { class: "sentence" });
  #caption = html("p", { class: "caption" });
  #chart = html("ul", { class: "chart" });
  #rest = html("ul", { class: "chart" });
  #summary = html("summary");
  #fold = html("details", {}, this.#summary, this.#rest);
  #sure = html("p", { class: "quiet sure" });

  /** @param {Finding} finding */
  constructor({ key, question }) {
    const parts = [this.#sentence, this.#caption, this.#chart, this.#fold, this.#sure];
    const attributes = { class: "card stack finding", "data-finding": key };
    this.element = html("section", attributes, html("h2", {}, question), ...parts);
  }

  /** @param {Finding} finding */
  show(finding) {
    const { key, bars, baseline, sentence, sure } = finding;
    const few = key === "shorter" ? mostSaving(bars) : bars;
    const rest = bars.filter((bar) => !few.includes(bar));
    this.#summary.textContent = few.length ? say("The other house rules") : say("House rules");
    /** @param {Bar[]} some */
    const drawn = (some) => {
      const ends = some.map(({ value, margin }) => value + (margin ?? 0));
      const longest = 1.08 * Math.max(baseline ?? 1, ...ends);
      return some.map((bar) => (key === "luck" ? hundredPegs : lane)(bar, finding, longest));
    };
    redraw(this.#sentence, sentence, () => [new Text(sentence)]);
    redraw(this.#sure, sure, () => [new Text(sure)]);
    this.#caption.replaceChildren(...captionOf(finding));
    redraw(this.#chart, [few, baseline], () => drawn(few));
    redraw(this.#rest, [rest, baseline], () => drawn(rest));
    this.#fold.hidden = !rest.length;
  }
}

/** @param {Bar[]} bars From the shortest game. Returns the few that save most, beyond luck. */
const mostSaving = (bars) => bars.filter((bar) => bar.verdict === "less").slice(0, MOST_UNFOLDED);
