/**
 * A game never scrolls, so its words are as large as the reader has asked for, up to what their
 * place holds. CSS alone cannot tell that: it depends on the font, the language and the names.
 */

import { byId, html } from "../../ui/dom.js";

const SMALLEST_PX = 11;
const STEP = 0.93;

/** @type {(parent: Element, selector: string) => HTMLElement[]} */
const all = (parent, selector) =>
  [...parent.querySelectorAll(selector)].map((one) => /** @type {HTMLElement} */ (one));
/** @param {Element} element */
const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
/** @param {HTMLElement} element */
const tooWide = (element) => element.scrollWidth > element.clientWidth;

/** @param {HTMLElement} column Offsets ignore transforms, so an animation does not count. */
function tooTall(column) {
  const parts = all(column, ":scope > *").filter(
    (part) => getComputedStyle(part).position !== "absolute",
  );
  return parts.reduce((sum, part) => sum + part.offsetHeight, 0) > column.clientHeight + 1;
}

/**
 * @param {HTMLElement} element
 * @param {(element: HTMLElement) => boolean} overflows
 */
function shrink(element, overflows) {
  let size = sizeOf(element);
  const share = size / sizeOf(element.parentElement ?? element);
  while (size > SMALLEST_PX && overflows(element)) {
    size = Math.max(size * STEP, SMALLEST_PX);
    element.style.fontSize = `min(${share}em, ${size}px)`; // It still shrinks with its parent.
  }
  // Only now may a word be cut or broken.
  element.classList.toggle("cramped", size <= SMALLEST_PX && overflows(element));
}

/** @param {HTMLElement[]} elements */
function restore(elements) {
  for (const element of elements) {
    element.style.fontSize = "";
    element.classList.remove("cramped");
  }
}

function fitNames() {
  const [cards, notes] = [".who", ".under"].map((part) => all(byId("seats"), part));
  restore([...cards, ...notes]);
  for (const card of cards) shrink(card, () => tooTall(card) || all(card, "bdi").some(tooWide));
  for (const note of notes)
    shrink(note, () => tooWide(note) || note.scrollHeight > 1.5 * note.clientHeight);
}

/** Older news gives way first, and then the type gets smaller. */
function fitDesk() {
  const desk = byId("desk");
  const labels = all(
    desk,
    ".banner > span, .recent p, #said, .chances small, .brief, .tip, .check, button:not(.choice), #asking",
  );
  // On a phone's side, the news has a place of its own.
  const boxes = [desk, ...all(desk, ".recent")];
  const older = all(desk, ".recent .older").reverse();
  restore([...boxes, ...labels]);
  for (const line of older) line.style.display = "";
  for (const label of labels) shrink(label, tooWide);
  for (const box of boxes) {
    for (const line of older) if (tooTall(box)) line.style.display = "none";
    shrink(box, tooTall);
  }
}

/** Fit the players' cards and the desk whenever their words, the screen or the text size change. */
export function keepFitting() {
  const ruler = html("span", { class: "ruler" });
  document.body.append(ruler);
  for (const [element, fit] of new Map([
    [byId("seats"), fitNames],
    [byId("desk"), fitDesk],
  ])) {
    let frame = 0;
    new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    }).observe(element, { subtree: true, childList: true, attributeFilter: ["hidden"] });
    const resizing = new ResizeObserver(fit);
    for (const each of [ruler, byId("desk"), byId("board")]) resizing.observe(each);
  }
}
