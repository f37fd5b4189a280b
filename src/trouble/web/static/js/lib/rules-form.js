/** The selects for house rules, which the set-up and the referee share. */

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
