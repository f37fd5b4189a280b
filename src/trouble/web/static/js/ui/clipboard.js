import { say } from "../i18n/words.js";

/**
 * Copy a link from its box, and return a sentence that says whether that worked.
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
  return copied ? say("The link is copied.") : say("The link is selected: copy it from there.");
}
