/** Building pages. Text always goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * The element with an id, which the template must have.
 * @template {Element} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [_kind]
 * @returns {E}
 */
export function byId(id, _kind) {
  const found = /** @type {unknown} */ (document.getElementById(id));
  if (!found) throw new Error(`The page has no #${id}.`);
  return /** @type {E} */ (found);
}

/**
 * A form's control, or its group of radio buttons, by name.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = { class: "small" }) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * Set `--letters` to a label's length, from which its CSS gives a long one smaller type.
 * @param {HTMLElement} label
 */
export function shrinkToFit(label) {
  label.style.setProperty("--letters", `${label.textContent?.length}`);
  return label;
}

/** @param {string} colour Returns a disc of that colour, with its symbol. */
export function token(colour) {
  const sign = svg("svg", { "aria-hidden": "true" }, svg("use", { href: `#sign-${colour}` }));
  return html("span", { class: "token", "data-colour": colour }, sign);
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus.
 * @param {Element} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute("aria-disabled", `${!enabled}`);
}

/**
 * Rebuild an element only if what it shows has changed, and keep the focus where it was.
 * @param {HTMLElement} element
 * @param {unknown} data What it shows, compared as JSON.
 * @param {() => Node[]} build
 * @param {HTMLElement} fallback Takes the focus if the focused element is gone.
 */
export function redraw(element, data, build, fallback = element) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...build());
  if (focused) ((focused.id && document.getElementById(focused.id)) || fallback).focus();
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** @param {number} ms */
export function sleep(ms) {
  return ms > 0 ? new Promise((wake) => setTimeout(wake, ms)) : Promise.resolve();
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
