/** The pegs' expressions. They are only decoration: a worried peg may be in no real danger. */

import { prefersReducedMotion } from "../ui/dom.js";
import { STEPS, seatOf } from "./geometry.js";

/** @import { Mood } from "../ui/pictures.js" */
/** @import { Surface, Peg } from "./surface.js" */

const CLOSE = 4; // A peg is worried by an opponent within this many spaces behind it.

/**
 * @param {Peg} peg
 * @param {Mood} mood
 */
export function setMood(peg, mood) {
  peg.mood = mood;
  if (peg.element.dataset.mood !== mood) peg.element.dataset.mood = mood;
}

/**
 * As `setMood`, but the face is redrawn in a later frame.
 * @param {Surface} surface
 * @param {Peg} peg
 * @param {Mood} mood
 */
export function setMoodLater(surface, peg, mood) {
  if (mood === peg.mood) return;
  peg.mood = mood;
  surface.timers.defer(() => setMood(peg, peg.mood));
}

/**
 * Glad in Finish, worried when chased, and otherwise calm.
 * @param {Surface} surface
 */
export function updateMoods(surface, teams = false) {
  const racing = surface.pegs.filter(({ place }) => STEPS.includes(place));
  for (const peg of surface.pegs) {
    const chased = racing.some((other) => {
      const seats = (seatOf(peg.colour) - seatOf(other.colour) + 4) % 4;
      const gap = ((Number(peg.place) + seats * 7) % STEPS.length) - Number(other.place);
      return seats && !(teams && seats === 2) && gap > 0 && gap <= CLOSE;
    });
    const { classList } = peg.element;
    const worried = classList.contains("threatened") || (chased && !classList.contains("shielded"));
    setMoodLater(surface, peg, peg.place[0] === "F" ? "glad" : worried ? "worried" : "calm");
  }
}

/** @param {Surface} surface Now and then, one of its pegs blinks. */
export function keepBlinking(surface) {
  surface.timers.after(1700, () => {
    keepBlinking(surface);
    const peg = surface.pegs[Math.floor(Math.random() * surface.pegs.length)];
    if (peg?.mood !== "calm" || document.hidden || prefersReducedMotion()) return;
    setMood(peg, "blink");
    surface.timers.after(160, () => peg.mood === "blink" && setMood(peg, "calm"));
  });
}
