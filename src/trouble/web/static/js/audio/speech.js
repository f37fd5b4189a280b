/** A voice for children who cannot read yet. */

import { prefs } from "../ui/prefs.js";

let forced = false;

/**
 * @param {boolean} on Whether a little player is here, who needs the voice whatever the setting.
 */
export function forceVoice(on) {
  forced = on;
}

// WebKit says nothing on a page until it has been asked to speak from inside a touch.
let unlocked = false;
for (const touch of ["click", "keydown"]) {
  addEventListener(
    touch,
    () => {
      if (unlocked || !(prefs.speak || forced) || !window.speechSynthesis) return;
      unlocked = true;
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    },
    { capture: true },
  );
}

const LANGUAGE = document.documentElement.lang;
const VOICES_LOAD_MS = 2000;
/** @type {string[]} Texts not yet spoken, because a browser may list its voices late. */
let waiting = [];
let waitTimer = 0;
let warned = false;
let warn = () => {};

/** @param {() => void} action Tells the player that the device cannot speak their language. */
export function onNoVoice(action) {
  warn = action;
}

/** @param {SpeechSynthesisVoice} voice Android writes de_DE. */
const tagOf = (voice) => voice.lang.replace("_", "-");

/**
 * The best voice for the page's language: the player's own accent, and one that needs no network.
 */
function bestVoice() {
  const score = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * +[LANGUAGE, ...navigator.languages].includes(tagOf(voice)) +
    2 * +voice.default +
    +voice.localService;
  return speechSynthesis
    .getVoices()
    .filter((voice) => tagOf(voice).split("-")[0] === LANGUAGE.split("-")[0])
    .sort((one, other) => score(other) - score(one))[0];
}

/** Speak the waiting texts, if there is a voice for the page's language. */
function speakWaiting() {
  if (!window.speechSynthesis) return;
  const voice = bestVoice();
  // A browser that lists no voices may still have one, which is used only for English.
  if (!voice && (LANGUAGE !== "en" || speechSynthesis.getVoices().length)) return;
  for (const text of waiting.splice(0)) {
    const words = new SpeechSynthesisUtterance(text);
    // Apple lists joke voices among its English ones, so there the browser chooses.
    if (LANGUAGE === "en") words.lang = LANGUAGE;
    else Object.assign(words, { voice, lang: tagOf(voice) });
    words.volume = prefs.volume / 100;
    speechSynthesis.speak(words);
  }
}

// Before version 16, Safari's speechSynthesis takes no listeners.
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = speakWaiting;

/** Stop in mid-sentence. */
export function stopSpeaking() {
  waiting = [];
  window.speechSynthesis?.cancel();
}

/**
 * Speak a text. It interrupts whatever is being said, unless it is `queued`.
 * A text that the player `asked` for is spoken even with the voice off.
 * @param {string} text
 */
export function speak(text, { queued = false, asked = false } = {}) {
  if (!(prefs.speak || forced || asked) || prefs.mute || document.hidden) return;
  if (!queued) stopSpeaking();
  waiting.push(text);
  warned &&= !asked;
  speakWaiting();
  if (!waiting.length || waitTimer) return;
  waitTimer = setTimeout(() => {
    speakWaiting();
    if (waiting.length && !warned) warn();
    warned ||= waiting.length > 0;
    [waiting, waitTimer] = [[], 0];
  }, VOICES_LOAD_MS);
}
