/** The small boards: three editions, a family's own rules, and whatever else has been chosen. */

import { say } from "../../i18n/words.js";
import { byId, html, redraw, svg } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { picture, use } from "../../ui/pictures.js";
import { ruleSet, same } from "../referee/rule-set.js";

/** @import { NamedRules } from "../../api/protocol" */
/** @import { RuleSet } from "../referee/rule-set.js" */

/** @type {Record<string, string>} */
const BLURBS = JSON.parse(byId("blurbs").textContent ?? "");
/** @type {Record<string, string>} */
const EMBLEMS = {
  "two-pop": "two",
  modern: "double",
  warp: "warp",
  power: "shield",
  quick: "quick",
  junior: "chick",
};

/**
 * A board's rules. Teams belong to the seats, so they are left out.
 * @param {{edition?: string, options?: Record<string, unknown>, name?: string}} rules
 */
export const boardRules = ({ edition, options, name }) =>
  ruleSet(edition, { ...options, teams: false }, name);

/** @param {RuleSet} rules */
const isEdition = (rules) => same(rules, ruleSet(rules.edition));

export class Boards {
  /** @type {RuleSet | undefined} Rules that are not saved get a board until the page closes. */
  #unsaved;
  /** The editions that have a board. Another gets one once it is chosen. */
  #editions = ["classic", "quick", "junior"];
  #picked;

  /**
   * @param {RuleSet} rules
   * @param {NamedRules[]} named The family's.
   * @param {(rules: RuleSet) => void} picked
   */
  constructor(rules, named, picked) {
    this.named = named;
    this.rules = rules;
    this.#picked = picked;
  }

  /** The family's named rules that are chosen, if any are. */
  get saved() {
    return this.named.find((kept) => same(boardRules(kept), this.rules));
  }

  /** A line about the chosen rules. */
  get blurb() {
    const { edition, options } = this.rules;
    if (!Object.keys(options).length) return BLURBS[edition];
    return say("{edition}, with your own house rules.", { edition: facts.editions[edition].title });
  }

  /** @param {boolean} little Whether a little player is seated. */
  draw(little) {
    if (!isEdition(this.rules)) this.#unsaved = this.saved ? undefined : this.rules;
    else if (!this.#editions.includes(this.rules.edition))
      this.#editions.unshift(this.rules.edition);
    const leading = little ? ["junior"] : [];
    const all = [
      ...leading.map((edition) => ruleSet(edition)),
      ...(this.#unsaved ? [this.#unsaved] : []),
      ...this.named.map(boardRules),
      ...this.#editions.filter((each) => !leading.includes(each)).map((each) => ruleSet(each)),
    ];
    const row = byId("boards");
    redraw(row, all, () => all.map((rules, index) => this.#board(rules, index)));
    const radio = row.querySelectorAll("input")[all.findIndex((rules) => same(rules, this.rules))];
    if (radio.checked) return;
    radio.checked = true;
    const scroller = byId("board-row");
    scroller.scrollLeft +=
      radio.getBoundingClientRect().x - scroller.getBoundingClientRect().x - 120;
  }

  /** Call it when rules are removed, so that their board goes too. */
  forgetUnsaved() {
    this.#unsaved = undefined;
  }

  /**
   * @param {RuleSet} rules
   * @param {number} index
   */
  #board(rules, index) {
    const plain = isEdition(rules);
    const title = plain ? facts.editions[rules.edition].title : rules.name || say("House rules");
    const radio = html("input", { type: "radio", name: "board", id: `board-${index}` });
    radio.addEventListener("change", () => this.#picked(rules));
    const board = svg(
      "svg",
      { viewBox: "-50 -50 100 102", "aria-hidden": "true" },
      use("small-board"),
    );
    const emblem = picture(plain ? (EMBLEMS[rules.edition] ?? "sixes") : "home", "red");
    return html(
      "label",
      { class: "choice", "data-board": plain ? rules.edition : "ours" },
      radio,
      html(
        "span",
        {},
        html("span", { class: "small-board" }, board, emblem),
        html("bdi", {}, title),
      ),
    );
  }
}
