/** A voice for children who cannot read yet. */

import { prefs } from "../lib/prefs.js";

let needed = false;

/** @param {boolean} on Whether a little player is here, who needs the voice whatever the setting. */
export function needVoice(on) {
  needed = on;
}

/**
 * `queued` words wait for those before them. Any others cut in, as those are about the past.
 * @param {string} text
 */
export function speak(text, { queued = false } = {}) {
  if (!(prefs.speak || needed) || prefs.mute || !window.speechSynthesis || document.hidden) return;
  if (!queued) speechSynthesis.cancel();
  const words = new SpeechSynthesisUtterance(text);
  words.lang = document.documentElement.lang;
  words.volume = prefs.volume / 100;
  speechSynthesis.speak(words);
}
