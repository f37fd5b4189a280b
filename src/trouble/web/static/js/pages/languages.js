/** The language picker, on every page. A choice reloads the page, and keeps what was typed. */

import { byId } from "../ui/dom.js";

/** What has been filled in but not yet sent. */
const unsent = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("form[data-unsent] :is(input, select)"),
  ]);

/** @param {string} [language] */
function setInAddress(language) {
  const address = new URL(location.href);
  if (language) address.searchParams.set("language", language);
  else address.searchParams.delete("language");
  history.replaceState(history.state, "", address);
}

/** @param {string} language */
function choose(language) {
  try {
    sessionStorage.unsent = JSON.stringify(unsent().map(({ value, checked }) => [value, checked]));
  } catch {
    // This browser has no storage.
  }
  setInAddress(language);
  location.reload();
}

function restoreForms() {
  try {
    /** @type {Array<[string, boolean?]>} */
    const kept = JSON.parse(sessionStorage.unsent);
    sessionStorage.removeItem("unsent");
    for (const [index, control] of unsent().entries()) {
      const [value, checked] = kept[index];
      if (checked && !control.checked) control.click();
      control.value = value;
    }
  } catch {
    // No language has just been chosen.
  }
}

// The choice is stored by now. Left in the address, it would apply to whoever is sent the link,
// and Back would undo a later choice.
if (new URLSearchParams(location.search).has("language")) setInAddress();
addEventListener("DOMContentLoaded", restoreForms);

const picker = byId("languages", HTMLDialogElement);
for (const globe of document.querySelectorAll("[data-globe]"))
  globe.addEventListener("click", () => picker.showModal());
// The page's own language reloads too, which cancels a choice that is still loading.
for (const button of picker.querySelectorAll("button[lang]"))
  button.addEventListener("click", () => choose(button.getAttribute("lang") ?? ""));
