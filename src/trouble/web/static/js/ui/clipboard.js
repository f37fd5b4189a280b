/** Handing a link to someone else. */

import { paragraph, say } from "../i18n/words.js";

/** @param {HTMLInputElement} link */
const isOnlyHere = (link) =>
  /^\w+:\/\/(([\w.-]+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])([:/]|$)/i.test(link.value);

/**
 * Copy a link from its box. Returns what to say: whether that worked, and if others cannot open it.
 * @param {HTMLInputElement} link
 */
export async function copyLink(link) {
  link.focus();
  link.setSelectionRange(0, link.value.length);
  // A plain-HTTP page has no clipboard API, but the old command still works there.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    ));
  return paragraph([
    copied ? say("The link is copied.") : say("The link is selected: copy it from there."),
    ...(isOnlyHere(link) ? [say("It opens only on this computer.")] : []),
  ]);
}

/**
 * Offer a link to the device's own ways of sharing, or else copy it. Returns what to say.
 * @param {HTMLInputElement} link
 */
export async function sendLink(link) {
  if (!navigator.share || isOnlyHere(link)) return copyLink(link);
  return navigator.share({ title: document.title, url: link.value }).then(
    () => "",
    (error) => (error.name === "AbortError" ? "" : copyLink(link)),
  );
}
