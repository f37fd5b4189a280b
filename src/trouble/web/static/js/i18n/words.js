/**
 * Messages in the page's language. A template is a whole sentence or a whole label, with named
 * arguments in braces. It is the key in the catalogues, so write it as one literal.
 */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{form: (count: number) => number, messages: Record<string, string[]>}} Catalogue */

/** A page in any language but English loads its catalogue before its modules. */
const { catalogue } = /** @type {{catalogue?: Catalogue}} */ (globalThis);

/** The page's language as this reader writes it, such as en-GB for dates. */
export function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((wanted) => wanted.startsWith(`${lang}-`)) ?? lang;
}

/**
 * Split a template, and put each value in place of its name. Braces in a value stay as they are.
 * @template T
 * @param {string} template
 * @param {Record<string, T>} values
 */
function pieces(template, values) {
  return template.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? values[piece] : piece));
}

/** @param {string} key */
const translated = (key, form = 0) => catalogue?.messages[key]?.[form];

/** @type {(template: string, values?: Values) => string} */
export const say = (template, values = {}) =>
  pieces(translated(template) || template, values).join("");

/**
 * A message whose form depends on a number, which its templates call `{count}`.
 * @type {(one: string, many: string, count: number, values?: Values) => string}
 */
export const sayCount = (one, many, count, values = {}) => {
  const template = translated(one, catalogue?.form(count)) || (count === 1 ? one : many);
  return pieces(template, { ...values, count }).join("");
};

/**
 * A message whose English has two meanings, such as Play a game and Play a replay.
 * @type {(context: string, template: string, values?: Values) => string}
 */
export const sayAs = (context, template, values = {}) =>
  pieces(translated(`${context}\x04${template}`) || template, values).join("");

/**
 * A message with nodes inside it, such as a player's name, as children for an element.
 * @type {(template: string, values: Record<string, Node | string>) => Array<Node | string>}
 */
export const sayNodes = (template, values) => pieces(translated(template) || template, values);

/** @param {string[]} items At least one. The catalogue decides what comes between them. */
export function listOf(items) {
  return items.reduce((first, next) => sayAs("list", "{first}, {next}", { first, next }));
}

/** @param {string[]} items Returns a list that ends with "and", or "" for none. */
export function allOf(items) {
  return new Intl.ListFormat(locale()).format(items);
}

/** @param {string[]} sentences Whole sentences. */
export function paragraph(sentences) {
  return sentences.join(" ");
}

/** @param {number} share From 0 to 1. */
export function percent(share, decimals = 0) {
  const format = /** @type {const} */ ({ style: "percent", minimumFractionDigits: decimals });
  return share.toLocaleString(locale(), format);
}

/** @param {number} seconds Since 1970. */
export function dateAndTime(seconds) {
  return new Date(seconds * 1000).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
