/** A voice for children who cannot read yet. */

import { prefs } from "../ui/prefs.js";
import { partsOf, ranked } from "./voices.js";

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
const ON_APPLE = /Macintosh|iPhone|iPad/.test(navigator.userAgent);
const VOICE_FAULT = /unavailable|synthesis-failed|network/;
/** @type {Set<string>} Voices that would not speak. Android lists some that are not installed. */
const failed = new Set();
/** @type {Map<string, string>} Each typed name, and what a network's voice says in its place. */
const aliases = new Map();
/** Counts the interruptions, so that a text is not tried again after one. */
let stops = 0;
/** @type {string[]} Texts not yet spoken, because a browser may list its voices late. */
let waiting = [];
let waitTimer = 0;
let warned = false;
let warn = () => {};

/** @param {() => void} action Tells the player that the device cannot speak their language. */
export function onNoVoice(action) {
  warn = action;
}

/**
 * Keep a typed name from any voice that works over the network.
 * @param {string} name
 * @param {string} alias
 */
export function keepPrivate(name, alias) {
  if (name && !aliases.get(name)) aliases.set(name, alias);
}

/** @param {string} text It is finished, and may be the server's, so its names are searched for. */
function withoutNames(text) {
  if (!aliases.size) return text;
  const names = [...aliases.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const whole = new RegExp(`(^|[^\\p{L}\\p{N}])(${names.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return text.replace(whole, (_, before, name) => before + aliases.get(name));
}

/** @param {SpeechSynthesisVoice} voice */
const keyOf = ({ name, lang }) => `${name} ${lang}`;

/** Speak the waiting texts, if there is a voice for the page's language. */
function speakWaiting() {
  if (!window.speechSynthesis) return;
  const listed = speechSynthesis.getVoices();
  const voices = ranked(listed, LANGUAGE).filter((voice) => !failed.has(keyOf(voice)));
  const [voice] = voices;
  // A browser that lists no voices may still have its system's, which is used only for English.
  if (!voice && (LANGUAGE !== "en" || listed.length)) return;
  // Apple lists joke voices among its English ones, so there the browser chooses.
  const chosen = ON_APPLE && LANGUAGE === "en" && !voice?.default ? undefined : voice;
  const mayLeave = (chosen ? [chosen] : voices).some(({ localService }) => !localService);
  const before = stops;
  for (const text of waiting.splice(0)) {
    const words = new SpeechSynthesisUtterance(mayLeave ? withoutNames(text) : text);
    words.lang = voice ? partsOf(voice.lang).filter(Boolean).join("-") : LANGUAGE;
    if (chosen) words.voice = chosen;
    words.volume = prefs.volume / 100;
    words.onerror = ({ error }) => {
      if (!voice || !VOICE_FAULT.test(error)) return;
      failed.add(keyOf(voice));
      if (stops === before) enqueue(text);
    };
    speechSynthesis.speak(words);
  }
}

function tryEveryVoice() {
  failed.clear();
  speakWaiting();
}

addEventListener("online", tryEveryVoice);
document.addEventListener("visibilitychange", () => failed.clear());
// Before version 16, Safari's speechSynthesis takes no listeners.
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = tryEveryVoice;
window.speechSynthesis?.getVoices(); // A browser begins to list them when it is first asked.

/** Stop in mid-sentence. */
export function stopSpeaking() {
  waiting = [];
  stops += 1;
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
  warned &&= !asked;
  enqueue(text);
}

/** @param {string} text */
function enqueue(text) {
  waiting.push(text);
  speakWaiting();
  if (!waiting.length || waitTimer) return;
  waitTimer = setTimeout(() => {
    speakWaiting();
    if (waiting.length && !warned) warn();
    warned ||= waiting.length > 0;
    [waiting, waitTimer] = [[], 0];
  }, VOICES_LOAD_MS);
}
