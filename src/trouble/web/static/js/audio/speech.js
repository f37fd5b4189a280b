/** A voice for children who cannot read yet. */

import { prefs } from "../lib/prefs.js";

let needed = false;

/** @param {boolean} on Whether a little player is here, who needs the voice whatever the setting. */
export function needVoice(on) {
  needed = on;
}

// WebKit says nothing on a page until it has been asked to speak from inside a touch.
let unlocked = false;
for (const touch of ["click", "keydown"]) {
  addEventListener(
    touch,
    () => {
      if (unlocked || !(prefs.speak || needed) || !window.speechSynthesis) return;
      unlocked = true;
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    },
    { capture: true },
  );
}

/**
 * `queued` words wait for those before them. Any others cut in, as those are about the past.
 * Words that were `asked` for are spoken even with the voice off.
 * @param {string} text
 */
export function speak(text, { queued = false, asked = false } = {}) {
  if (!(prefs.speak || needed || asked) || prefs.mute || !window.speechSynthesis || document.hidden)
    return;
  if (!queued) speechSynthesis.cancel();
  const words = new SpeechSynthesisUtterance(text);
  words.lang = document.documentElement.lang;
  words.volume = prefs.volume / 100;
  speechSynthesis.speak(words);
}
