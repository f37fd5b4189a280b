/** What each sound is, as notes. A theme plays the same tunes on its own instrument. */

/**
 * A note that slides from one pitch to another, and fades. Times are in seconds.
 * @typedef {{from: number, to?: number, wait?: number, length?: number, loud?: number, wave?: OscillatorType}} Note
 */
/**
 * `overtones` are each a multiple of the pitch, and a share of the loudness. `ring` stretches every
 * note, `scoop` is where it slides up from, and `thud` is the pitch of the dome.
 * @typedef {{wave: OscillatorType, overtones: number[][], ring: number, scoop: number, thud: number}} Instrument
 */

/**
 * A xylophone, a soft synthesiser, sleigh bells, log drums, drops of water, and horns.
 * @type {Record<string, Instrument>}
 */
export const INSTRUMENTS = {
  toy: {
    wave: "sine",
    overtones: [
      [1, 0.8],
      [4, 0.2],
    ],
    ring: 1,
    scoop: 1,
    thud: 520,
  },
  space: {
    wave: "triangle",
    overtones: [
      [1, 0.6],
      [1.008, 0.4],
    ],
    ring: 1.3,
    scoop: 0.94,
    thud: 900,
  },
  winter: {
    wave: "sine",
    overtones: [
      [2, 0.6],
      [5.52, 0.2],
      [1, 0.2],
    ],
    ring: 1.9,
    scoop: 1,
    thud: 380,
  },
  jungle: {
    wave: "sine",
    overtones: [
      [0.5, 0.65],
      [1.96, 0.35],
    ],
    ring: 0.7,
    scoop: 1.12,
    thud: 240,
  },
  ocean: {
    wave: "sine",
    overtones: [
      [1, 0.7],
      [2.01, 0.3],
    ],
    ring: 0.9,
    scoop: 0.72,
    thud: 1300,
  },
  castle: {
    wave: "sawtooth",
    overtones: [
      [0.5, 0.6],
      [0.75, 0.35],
    ],
    ring: 1.4,
    scoop: 0.98,
    thud: 300,
  },
};

const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

/** @param {number} value Returns it with up to 12% of random change. */
const varied = (value) => value * (0.88 + Math.random() * 0.24);

/** @type {(seconds: number, gap: number) => number[]} The times of a rattle. There is always one. */
const beats = (seconds, gap) => Array.from({ length: 1 + seconds / gap }, (_, beat) => beat * gap);

/** @type {Record<string, (seconds: number) => Note[]>} The pops that the path opens. */
export const DOME_SOUNDS = {
  // A spring, whose bounces get higher and fainter.
  boing: (seconds) =>
    beats(seconds, 0.15).map((wait) => {
      const [from, to] = [150 + wait * 300, varied(620 + wait * 500)];
      return { from, to, wait, length: 0.3, wave: "triangle", loud: 0.6 - wait * 0.7 };
    }),
  bubbles: (seconds) =>
    beats(seconds, 0.07).map((wait) => {
      const from = 300 + Math.random() * 400 + wait * 600;
      return { from, to: from * 3, wait: varied(wait), length: 0.1, loud: 0.5 - wait / 3 };
    }),
  // A roll that swells, and a bang as the die lands.
  drum: (seconds) =>
    beats(seconds, 0.045).map((wait) =>
      wait + 0.045 > seconds
        ? { from: 300, to: 70, wait, length: 0.4, wave: "triangle", loud: 0.65 }
        : { from: varied(420), to: 150, wait, length: 0.06, wave: "square", loud: 0.1 + wait / 5 },
    ),
};

/** @param {Instrument} instrument */
export function notesFor({ wave, overtones, ring, scoop, thud }) {
  /**
   * @param {number[]} semitones Above the C above middle C.
   * @returns {Note[]}
   */
  const tune = (semitones, gap = 0, length = 0.3, loud = 0.34) =>
    semitones.flatMap((up, index) =>
      overtones.map(([multiple, share]) => {
        const to = 523.25 * 2 ** (up / 12) * multiple;
        return {
          from: to * scoop,
          to,
          wait: index * gap,
          length: length * ring,
          loud: loud * share,
          wave,
        };
      }),
    );
  return /** @satisfies {Record<string, (amount: number) => Note[]>} */ ({
    press: () => [{ from: varied(900), to: 300, length: 0.035, wave: "square", loud: 0.22 }],
    /** @param {number} ms How long the die rattles. */
    pop(ms) {
      /** @type {Note[]} */
      const notes = [
        { from: varied(thud), to: 110, length: 0.12, loud: 0.62 },
        { from: varied(2600), to: 700, length: 0.025, wave: "square", loud: 0.18 },
      ];
      for (let wait = 0.07; wait < ms / 1000; wait += varied(0.035 + wait / 5)) {
        const loud = 0.4 - wait / 2.5;
        notes.push({
          from: varied(1900),
          to: varied(1100),
          wait,
          length: 0.028,
          wave: "triangle",
          loud,
        });
      }
      return notes;
    },
    hop: (count) => tune([SCALE[count % SCALE.length]], 0, 0.2, 0.4),
    bump: () => [
      { from: 130, to: 620, length: 0.2, wave: "triangle", loud: 0.6 },
      { from: varied(1300), to: 260, wait: 0.14, length: 0.55, loud: 0.3, wave },
    ],
    warp: () => [
      { from: 220, to: 1800, length: 0.5, loud: 0.3 },
      ...tune([12, 19, 24], 0.12, 0.2, 0.15),
    ],
    blocked: () => tune([-3, -7], 0.11, 0.18, 0.2),
    again: () => tune([7, 12], 0.07, 0.18),
    safe: () => tune([12, 16, 19], 0.07, 0.3, 0.3),
    sticker: () => tune([7, 12, 16, 19, 24], 0.06, 0.45, 0.24),
    yourTurn: () => tune([16, 12, 19], 0.13, 0.45, 0.26),
    fanfare: () => [
      ...tune([0, 4, 7, 12, 7, 12, 16], 0.12, 0.5, 0.3),
      ...tune([-12, -5, 0], 0.36, 0.8, 0.2),
    ],
  });
}
