/** The selects for house rules, which the set-up and the referee share. */

import { paragraph } from "../../i18n/words.js";
import { facts } from "../../ui/facts.js";

/** @param {HTMLFormElement} form */
function selects(form) {
  return [...form.querySelectorAll("select")].filter((select) => "option" in select.dataset);
}

/**
 * Every option, as the text that the server reads.
 * @param {HTMLFormElement} form
 */
export function readOptions(form) {
  return Object.fromEntries(selects(form).map(({ name, value }) => [name, value]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, unknown>} options
 */
export function writeOptions(form, options) {
  for (const select of selects(form).filter(({ name }) => name in options)) {
    const value = `${options[select.name] ?? "none"}`;
    if (![...select.options].some((option) => option.value === value))
      select.add(new Option(value));
    select.value = value;
  }
}

/**
 * Where two options conflict, keep the one just chosen and change the other.
 * @param {HTMLFormElement} form
 * @param {string} chosen
 * @returns {string} What to tell the player, if anything changed.
 */
export function resolveConflicts(form, chosen) {
  const told = [];
  for (const { option, settings, other, must_be, text } of facts.conflicts) {
    const set = readOptions(form);
    if (!settings.includes(set[option]) || set[other] === must_be) continue;
    const offered = selects(form).find(({ name }) => name === option)?.options ?? [];
    const harmless = [...offered].find(({ value }) => !settings.includes(value))?.value;
    writeOptions(form, chosen === other ? { [option]: harmless } : { [other]: must_be });
    told.push(text);
  }
  return paragraph(told);
}
