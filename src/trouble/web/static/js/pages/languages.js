/** The picker, on every page. A choice loads the same page again, with all that was on it. */

import { byId } from "../ui/dom.js";

/** What has been filled in but not yet sent. */
const unsent = () =>
  /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll("form[data-unsent] :is(input, select)"),
  ]);

/** @param {string} [language] */
function readdress(language) {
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
    // This browser keeps nothing.
  }
  readdress(language);
  location.reload();
}

function fillInAgain() {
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

// The device has kept the choice. In the address, it would go to whoever is sent the link, and
// Back would undo a later choice.
if (new URLSearchParams(location.search).has("language")) readdress();
addEventListener("DOMContentLoaded", fillInAgain);

const picker = byId("languages", HTMLDialogElement);
for (const globe of document.querySelectorAll("[data-globe]"))
  globe.addEventListener("click", () => picker.showModal());
// The page's own language too: it calls off a choice that is still waiting for the network.
for (const button of picker.querySelectorAll("button[lang]"))
  button.addEventListener("click", () => choose(button.getAttribute("lang") ?? ""));
