/** Rules as the referee and the set-up hold them: an edition, its changes, and a family's name. */

import { facts } from "../../ui/facts.js";

/** @typedef {import("../../api/protocol").RuleChoice} RuleSet */

/**
 * Rules in the form that `same` compares, with only the options that differ from the edition.
 * @param {string} edition
 * @param {Record<string, unknown>} options
 * @returns {RuleSet}
 */
export function ruleSet(edition = "classic", options = {}, name = "") {
  const known = Object.keys(facts.editions).includes(edition) ? edition : "classic";
  const changes = Object.entries(facts.editions[known].options).flatMap(([option, usual]) => {
    const value = option in options ? `${options[option] ?? "none"}` : usual;
    return value === usual ? [] : [[option, value]];
  });
  return { name, edition: known, options: Object.fromEntries(changes) };
}

/** @type {(rules: RuleSet) => Record<string, string>} */
export const allOptions = (rules) => ({
  ...facts.editions[rules.edition].options,
  ...rules.options,
});

/** @type {(one: RuleSet, other: RuleSet) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * The fields of a link, for `pageLink` or an operation's query. A name comes first, out of reach of
 * the full stop that may follow a link.
 * @type {(rules: {name: string, edition: string, options: Record<string, string>}) => Record<string, string>}
 */
export const queryOf = ({ name, edition, options }) => ({
  ...(name && { name }),
  edition,
  ...options,
});
