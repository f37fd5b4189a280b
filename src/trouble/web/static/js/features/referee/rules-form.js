/** The form of house rules, which the set-up and the referee share. */

import { paragraph } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { allOptions, ruleSet } from "./rule-set.js";

/** @import { RuleSet } from "./rule-set.js" */

/** Its `rules` can always be played. Its page needs the facts `conflicts` and `editions`. */
export class RulesForm {
  #rules = ruleSet();
  #selects;
  #edition;
  #name;
  #conflict = html("p", { class: "conflict", role: "alert" });

  /**
   * @param {HTMLElement} form Holds `parts.house_rules()`, and may hold an `edition` and a `name`.
   * @param {(rules: RuleSet) => void} changed Called when the reader changes one of them.
   */
  constructor(form, changed) {
    this.#selects = [...form.querySelectorAll("select")].filter((s) => "option" in s.dataset);
    this.#edition = form.querySelector("select[name=edition]");
    this.#name = form.querySelector("input[name=name]");
    this.#selects.at(-1)?.closest(".option")?.after(this.#conflict);
    /** @type {(control: Element | null, type: string, change: (value: string) => void) => void} */
    const on = (control, type, change) =>
      control?.addEventListener(type, () => {
        change(/** @type {HTMLInputElement} */ (control).value);
        changed(this.#rules);
      });
    for (const select of this.#selects) on(select, "change", () => this.#choose(select));
    on(this.#edition, "change", (edition) => {
      this.rules = ruleSet(edition);
    });
    on(this.#name, "input", (name) => {
      this.#rules = { ...this.#rules, name: name.trim() };
    });
  }

  get rules() {
    return this.#rules;
  }

  /** @param {RuleSet} rules */
  set rules(rules) {
    this.#show(rules);
    this.#conflict.textContent = "";
    if (this.#edition instanceof HTMLSelectElement) this.#edition.value = rules.edition;
    if (this.#name instanceof HTMLInputElement) this.#name.value = rules.name;
  }

  /** @param {RuleSet} rules */
  #show(rules) {
    this.#rules = rules;
    for (const select of this.#selects) {
      const value = allOptions(rules)[select.name];
      if (![...select.options].some((option) => option.value === value))
        select.add(new Option(value));
      select.value = value;
    }
  }

  /** @param {HTMLSelectElement} select Where two options conflict, the other one gives way. */
  #choose(select) {
    const options = { ...allOptions(this.#rules), [select.name]: select.value };
    const told = [];
    for (const { option, settings, other, must_be, text } of facts.conflicts) {
      if (!settings.includes(options[option]) || options[other] === must_be) continue;
      if (select.name === other) options[option] = facts.editions.classic.options[option];
      else options[other] = must_be;
      told.push(text);
    }
    this.#show(ruleSet(this.#rules.edition, options, this.#rules.name));
    select.closest(".option")?.after(this.#conflict);
    this.#conflict.textContent = paragraph(told);
    if (told.length) this.#conflict.scrollIntoView({ block: "nearest" });
  }
}
