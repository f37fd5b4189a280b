/** The wishes that lead the house rules. Each sets a few of the rules under it. */

import { byId } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { readOptions, writeOptions } from "./rules-form.js";

const buttons = [...byId("wishes").querySelectorAll("button")];

/** @type {(button: HTMLElement) => Record<string, string>} */
const optionsOf = (button) => JSON.parse(button.dataset.options ?? "{}");

/** @type {(wish: Record<string, string>, options: Record<string, string>) => boolean} */
const isGranted = (wish, options) =>
  Object.entries(wish).every(([name, to]) => options[name] === to);

/**
 * A second tap takes a wish back: to the edition's rules, or if those grant it, to the classic ones.
 * @param {HTMLFormElement} form
 * @param {() => string} edition
 * @param {() => void} changed
 */
export function offerWishes(form, edition, changed) {
  for (const button of buttons)
    button.addEventListener("click", () => {
      const [wish, usual] = [optionsOf(button), facts.editions[edition()].options];
      const without = isGranted(wish, usual) ? facts.editions.classic.options : usual;
      const undone = Object.fromEntries(Object.keys(wish).map((name) => [name, without[name]]));
      writeOptions(form, isGranted(wish, readOptions(form)) ? undone : wish);
      changed();
    });
}

/** @param {Record<string, string>} options Lights the wishes that they grant. */
export function showWishes(options) {
  for (const button of buttons)
    button.setAttribute("aria-pressed", `${isGranted(optionsOf(button), options)}`);
}
