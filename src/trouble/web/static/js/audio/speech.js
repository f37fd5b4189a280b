/** A voice for children who cannot read yet. */

import { prefs } from "../ui/prefs.js";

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

const LANGUAGE = document.documentElement.lang;
const VOICES_LOAD_MS = 2000;
/** @type {string[]} Words that wait, as a browser lists its voices late. */
let held = [];
let patience = 0;
let told = false;
let tell = () => {};

/** @param {() => void} action Tells the player that the device cannot speak their language. */
export function onNoVoice(action) {
  tell = action;
}

/** @param {SpeechSynthesisVoice} voice Android writes de_DE. */
const tagOf = (voice) => voice.lang.replace("_", "-");

/** The best voice for the page's language: the player's own accent, and one that needs no network. */
function ownVoice() {
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * +[LANGUAGE, ...navigator.languages].includes(tagOf(voice)) +
    2 * +voice.default +
    +voice.localService;
  return speechSynthesis
    .getVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === LANGUAGE.split("-")[0])
    .sort((one, other) => merit(other) - merit(one))[0];
}

/** Speaks what is held, unless a voice for another language would read it. */
function release() {
  if (!window.speechSynthesis) return;
  const voice = ownVoice();
  // A browser that lists no voices may still have one, which is trusted with English alone.
  if (!voice && (LANGUAGE !== "en" || speechSynthesis.getVoices().length)) return;
  for (const text of held.splice(0)) {
    const words = new SpeechSynthesisUtterance(text);
    // Apple lists joke voices among its English ones, so there the browser chooses.
    if (LANGUAGE === "en") words.lang = LANGUAGE;
    else Object.assign(words, { voice, lang: tagOf(voice) });
    words.volume = prefs.volume / 100;
    speechSynthesis.speak(words);
  }
}

// Before version 16, Safari's speechSynthesis takes no listeners.
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = release;

/** Stop in mid-sentence. */
export function stopSpeaking() {
  held = [];
  window.speechSynthesis?.cancel();
}

/**
 * `queued` words wait for those before them. Any others cut in, as those are about the past.
 * Words that were `asked` for are spoken even with the voice off.
 * @param {string} text
 */
export function speak(text, { queued = false, asked = false } = {}) {
  if (!(prefs.speak || needed || asked) || prefs.mute || document.hidden) return;
  if (!queued) stopSpeaking();
  held.push(text);
  told &&= !asked;
  release();
  if (!held.length || patience) return;
  patience = setTimeout(() => {
    release();
    if (held.length && !told) tell();
    told ||= held.length > 0;
    [held, patience] = [[], 0];
  }, VOICES_LOAD_MS);
}
