/** Choosing the rules and the number of players that figures are asked for. */

import { listOf, say } from "../../i18n/words.js";
import { byId, field } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { loadFamily, NO_FAMILY } from "../family/load.js";
import { allOptions, ruleSet, same } from "./rule-set.js";
import { RulesForm } from "./rules-form.js";

/** @import { RuleSet } from "./rule-set.js" */

const dialog = byId("house-rules", HTMLDialogElement);
const players = field(byId("choice", HTMLFormElement), "players");
const editions = Object.keys(facts.editions).map((edition) => ruleSet(edition));
const family = loadFamily().catch(() => NO_FAMILY);

/** @type {(rules: RuleSet) => void} Tells the picker that opened the dialog. */
let edited = () => {};
// Once they are changed, they are no longer the rules that the family named.
const houseRules = new RulesForm(dialog, (rules) => edited({ ...rules, name: "" }));

/** A list of the editions and the family's rules, with a button for house rules. */
export class RulesPicker {
  #rules;
  #offered = editions;
  /** @type {RuleSet[]} */
  #unlisted = [];
  #select;
  #changes;

  /**
   * @param {HTMLElement} element Made by `rules_picker`.
   * @param {RuleSet} rules
   * @param {() => void} changed
   */
  constructor(element, rules, changed) {
    this.#rules = rules;
    this.#select = element.getElementsByTagName("select")[0];
    this.#changes = element.getElementsByTagName("p")[0];
    /** @param {RuleSet} chosen */
    const choose = (chosen) => {
      this.#rules = chosen;
      this.#show();
      changed();
    };
    this.#select.addEventListener("change", () => choose(JSON.parse(this.#select.value)));
    element.querySelector("button")?.addEventListener("click", () => {
      [edited, houseRules.rules] = [choose, this.#rules];
      dialog.showModal();
    });
    this.#show();
    family.then(({ rule_sets }) => {
      const named = rule_sets.map(({ edition, options, name }) => ruleSet(edition, options, name));
      this.#offered = [...editions, ...named];
      this.#show();
    });
  }

  get rules() {
    return this.#rules;
  }

  get isInTeams() {
    return allOptions(this.#rules).teams === "true";
  }

  /** Rules that are on no list stay on offer until others like them take their place. */
  #show() {
    const isListed = this.#offered.some((each) => same(each, this.#rules));
    this.#unlisted = isListed ? this.#unlisted : [this.#rules];
    const extra = this.#unlisted.filter((rules) => !this.#offered.some((o) => same(o, rules)));
    this.#select.replaceChildren(
      ...[...this.#offered, ...extra].map(
        (each) => new Option(titleOf(each), JSON.stringify(each)),
      ),
    );
    this.#select.value = JSON.stringify(this.#rules);
    this.#changes.textContent = changesIn(this.#rules);
  }
}

/** @param {RuleSet} rules */
export function titleOf({ name, edition, options }) {
  const { title } = facts.editions[edition];
  if (name) return name;
  return Object.keys(options).length ? say("{title}, with house rules", { title }) : title;
}

/** @param {RuleSet} rules Returns what differs from the edition in the form's words, or "". */
export function changesIn({ options }) {
  const changes = [...dialog.querySelectorAll("select")]
    .filter(({ name }) => name in options)
    .map((select) => {
      const label = select.labels[0].firstChild?.textContent?.trim() ?? "";
      const chosen = [...select.options].find(({ value }) => value === options[select.name]);
      return say("{label}: {value}", { label, value: chosen?.text ?? options[select.name] });
    });
  return changes.length ? listOf(changes) : "";
}

/** @param {string} [text] Returns a link's own field, without punctuation that mail put round it. */
export const bare = (text = "") => text.replace(/^\W+|\W+$/g, "").toLowerCase();

/** @param {string[]} names Returns what to say about those of a link's fields, or "" for none. */
export const notUnderstood = (names) =>
  names.length
    ? say("Part of this link was not understood: {parts}.", { parts: listOf(names) })
    : "";

/**
 * Show a link's number of players. Returns whether it is one.
 * @param {string | undefined} text
 * @param {() => void} changed
 */
export function offerPlayers(text, changed) {
  players.value = bare(text);
  byId("players").addEventListener("change", changed);
  byId("choice").removeAttribute("inert");
  return players.value === bare(text);
}

/** @param {RulesPicker[]} pickers Teams always have four colours, so they leave nothing to choose. */
export function playersFor(...pickers) {
  byId("players").hidden = pickers.every((picker) => picker.isInTeams);
  return /** @type {2 | 3 | 4} */ (Number(players.value));
}
