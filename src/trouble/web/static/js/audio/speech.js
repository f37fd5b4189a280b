/** A voice for children who cannot read yet. */

import { prefs } from "../lib/prefs.js";

/** @param {string} text */
export function speak(text) {
  if (!prefs.speak || prefs.mute || !window.speechSynthesis || document.hidden) return;
  // Whatever is still being said is about the past.
  speechSynthesis.cancel();
  const words = new SpeechSynthesisUtterance(text);
  words.lang = "en";
  words.volume = prefs.volume / 100;
  speechSynthesis.speak(words);
}
