/** The wishes that lead the house rules. Each sets a few of the rules under it. */

import { byId } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { allOptions, ruleSet } from "../referee/rule-set.js";

const buttons = [...byId("wishes").querySelectorAll("button")];

/** @type {(button: HTMLElement) => Record<string, string>} */
const optionsOf = (button) => JSON.parse(button.dataset.options ?? "{}");

/** @type {(wish: Record<string, string>, options: Record<string, string>) => boolean} */
const isGranted = (wish, options) =>
  Object.entries(wish).every(([name, to]) => options[name] === to);

/**
 * A second tap takes a wish back: to the edition's rules, or if those grant it, to the classic ones.
 * @param {import("../referee/rules-form.js").RulesForm} form
 * @param {(rules: import("../referee/rule-set.js").RuleSet) => void} changed
 */
export function offerWishes(form, changed) {
  for (const button of buttons)
    button.addEventListener("click", () => {
      const [{ edition }, now] = [form.rules, allOptions(form.rules)];
      const [wish, usual] = [optionsOf(button), facts.editions[edition].options];
      const without = isGranted(wish, usual) ? facts.editions.classic.options : usual;
      const undone = Object.fromEntries(Object.keys(wish).map((name) => [name, without[name]]));
      form.rules = ruleSet(edition, { ...now, ...(isGranted(wish, now) ? undone : wish) });
      changed(form.rules);
    });
}

/** @param {Record<string, string>} options Lights the wishes that they grant. */
export function showWishes(options) {
  for (const button of buttons)
    button.setAttribute("aria-pressed", `${isGranted(optionsOf(button), options)}`);
}
