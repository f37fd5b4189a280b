/**
 * After a reload, WebKit no longer knows the frame that made its history's steps, and Back does
 * nothing. So there the shell's own window makes each step, and the frame only follows.
 */

import { ROOT } from "./site.js";
import { IS_WEBKIT } from "./webkit.js";

/**
 * Take the frame to another page, as a step in the history.
 * @param {Window} page
 * @param {string} address
 */
export function step(page, address) {
  if (!IS_WEBKIT) return page.location.assign(address);
  const { href } = new URL(address, page.location.href);
  if (href !== page.location.href) history.pushState(null, "", href);
  page.location.replace(href);
}

/** @param {Window} page Its own listeners are in place, so they can still cancel a click. */
export function stepByLinks(page) {
  if (!IS_WEBKIT) return;
  page.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    const isPlain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (event.defaultPrevented || !isPlain || !link?.href.startsWith(ROOT.href)) return;
    if (link.target || link.hasAttribute("download")) return;
    event.preventDefault();
    step(page, link.href);
  });
}
