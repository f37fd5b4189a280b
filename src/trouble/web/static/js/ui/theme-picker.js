/** The row of themes, which the set-up and the game's menu share. */

import { byId } from "./dom.js";
import { prefs, remember } from "./prefs.js";

export function connectThemePicker() {
  for (const radio of byId("themes").querySelectorAll("input")) {
    radio.checked = radio.value === prefs.theme;
    radio.addEventListener("change", () => remember({ theme: radio.value }));
  }
}
