/** Playing sounds, which are synthesised. One that cannot play now is dropped, not queued. */

import { prefs } from "../ui/prefs.js";
import { DOME_SOUNDS, INSTRUMENTS, notesFor } from "./notes.js";

/** @type {AudioContext | undefined} */
let context;

// Browsers allow sound only from a touch, and tablets stop it again behind another app.
for (const touch of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(
    touch,
    () => {
      if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    },
    { capture: true },
  );
}

/**
 * @param {BaseAudioContext} into
 * @param {import("./notes.js").Note[]} notes
 * @param {number} volume From 0 to 1.
 */
export function playNotes(into, notes, volume) {
  for (const { from, to = from, wait = 0, length = 0.12, loud = 0.3, wave = "sine" } of notes) {
    const start = into.currentTime + wait;
    const voice = new OscillatorNode(into, { type: wave });
    const level = new GainNode(into, { gain: 0 });
    voice.frequency.setValueAtTime(from, start);
    voice.frequency.exponentialRampToValueAtTime(to, start + length);
    level.gain.setValueAtTime(0, start);
    level.gain.linearRampToValueAtTime(loud * volume ** 2, start + 0.003);
    level.gain.exponentialRampToValueAtTime(0.0001, start + length);
    voice.connect(level).connect(into.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}

/**
 * @param {keyof ReturnType<typeof notesFor>} name
 * @param {number} amount How long a pop rattles, or which hop this is.
 */
export function sound(name, amount = 0) {
  play(notesFor(INSTRUMENTS[prefs.theme] ?? INSTRUMENTS.toy)[name](amount));
}

/**
 * @param {string | undefined} own A player's dome sound. Without one that we know, the theme's.
 * @param {number} ms How long the die rattles.
 */
export function popSound(own, ms) {
  if (own && Object.hasOwn(DOME_SOUNDS, own)) play(DOME_SOUNDS[own](ms / 1000));
  else sound("pop", ms);
}

/** @param {import("./notes.js").Note[]} notes */
function play(notes) {
  if (context?.state === "running" && !prefs.mute && prefs.volume)
    playNotes(context, notes, prefs.volume / 100);
}
