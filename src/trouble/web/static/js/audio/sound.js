/** Every sound, made on the spot. One that cannot play now is dropped, never held back. */

import { prefs } from "../lib/prefs.js";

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
 * One note that slides and fades. Times are in seconds.
 * @param {number} from
 * @param {{to?: number, wait?: number, length?: number, loud?: number, wave?: OscillatorType}} shape
 */
function note(from, { to = from, wait = 0, length = 0.12, loud = 0.3, wave = "sine" } = {}) {
  if (context?.state !== "running" || prefs.mute || !prefs.volume) return;
  const start = context.currentTime + wait;
  const voice = new OscillatorNode(context, { type: wave });
  const level = new GainNode(context, { gain: 0 });
  voice.frequency.setValueAtTime(from, start);
  voice.frequency.exponentialRampToValueAtTime(to, start + length);
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(loud * (prefs.volume / 100) ** 2, start + 0.003);
  level.gain.exponentialRampToValueAtTime(0.0001, start + length);
  voice.connect(level).connect(context.destination);
  voice.start(start);
  voice.stop(start + length);
}

/** @param {number} value */
const about = (value) => value * (0.88 + Math.random() * 0.24);
/** @param {number} semitones Above middle C's octave. */
const pitch = (semitones) => 523.25 * 2 ** (semitones / 12);
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

/**
 * @param {number[]} notes
 * @param {number} gap
 */
function tune(notes, gap, length = 0.3) {
  notes.forEach((semitones, index) => {
    note(pitch(semitones), { wait: index * gap, length, wave: "triangle" });
  });
}

export const sound = {
  press() {
    note(about(900), { to: 300, length: 0.03, wave: "square", loud: 0.15 });
  },
  /** @param {number} ms How long the die rattles. */
  pop(ms) {
    note(about(520), { to: 90, length: 0.11, loud: 0.9 });
    note(about(2600), { to: 700, length: 0.025, wave: "square", loud: 0.3 });
    for (let wait = 0.07; wait < ms / 1000; wait += about(0.035 + wait / 5)) {
      note(about(1900), {
        to: about(1100),
        wait,
        length: 0.028,
        wave: "triangle",
        loud: 0.5 - wait / 2,
      });
    }
  },
  /** @param {number} count */
  hop(count) {
    note(pitch(SCALE[count]), { length: 0.16, wave: "triangle", loud: 0.45 });
  },
  bump() {
    note(130, { to: 620, length: 0.2, wave: "triangle", loud: 0.7 });
    note(about(1300), { to: 260, wait: 0.14, length: 0.55 });
  },
  warp() {
    note(220, { to: 1800, length: 0.5 });
  },
  blocked() {
    note(260, { to: 200, length: 0.18, loud: 0.2 });
  },
  again: () => tune([7, 12], 0.07, 0.15),
  safe: () => tune([12, 16, 19], 0.07),
  yourTurn: () => tune([16, 12, 19], 0.13, 0.45),
  fanfare: () => tune([0, 4, 7, 12, 7, 12, 16], 0.12, 0.5),
};
