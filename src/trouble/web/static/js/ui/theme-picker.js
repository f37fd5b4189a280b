/** The row of themes, which the set-up and the game's menu share. */

import { byId } from "./dom.js";
import { prefs, remember } from "./prefs.js";

export function connectThemePicker() {
  for (const radio of byId("themes").querySelectorAll("input")) {
    radio.checked = radio.value === prefs.theme;
    radio.addEventListener("change", () => remember({ theme: radio.value }));
  }
}

/** @param {{earned: string[]}[]} people Offers the boards that any of them has opened. */
export function offerEarnedThemes(people) {
  const opened = [prefs.theme, ...people.flatMap(({ earned }) => earned)];
  for (const radio of byId("themes").querySelectorAll("input"))
    if (opened.includes(radio.value)) radio.closest("label")?.removeAttribute("hidden");
}
