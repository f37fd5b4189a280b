/** How the pegs feel. None of it is a rule: a worried peg may be in no real danger. */

import { prefersReducedMotion } from "../ui/dom.js";
import { soon } from "../ui/timing.js";
import { STEPS, seatOf } from "./geometry.js";

/** @import { Mood } from "../ui/pictures.js" */
/** @import { Board, Peg } from "./surface.js" */

const CLOSE = 4; // How many spaces behind a chaser must be, to be a worry.

/** @type {WeakMap<Peg, Mood>} The mood that each peg has, or is about to have. */
const moods = new WeakMap();

/**
 * @param {Peg} peg
 * @param {Mood} mood
 */
export function feel(peg, mood) {
  moods.set(peg, mood);
  if (peg.element.dataset.mood !== mood) peg.element.dataset.mood = mood;
}

/**
 * @param {Peg} peg
 * @param {Mood} mood
 */
export function feelSoon(peg, mood) {
  if (mood === (moods.get(peg) ?? "calm")) return;
  moods.set(peg, mood);
  soon(() => feel(peg, moods.get(peg) ?? mood));
}

/**
 * Glad in Finish, worried when chased, and otherwise calm.
 * @param {Board} board
 */
export function settleMoods(board, teams = false) {
  const racing = board.pegs.filter(({ place }) => STEPS.includes(place));
  for (const peg of board.pegs) {
    const chased = racing.some((other) => {
      const seats = (seatOf(peg.colour) - seatOf(other.colour) + 4) % 4;
      const gap = ((Number(peg.place) + seats * 7) % STEPS.length) - Number(other.place);
      return seats && !(teams && seats === 2) && gap > 0 && gap <= CLOSE;
    });
    const { classList } = peg.element;
    const worried = classList.contains("threatened") || (chased && !classList.contains("shielded"));
    feelSoon(peg, peg.place[0] === "F" ? "glad" : worried ? "worried" : "calm");
  }
}

/** @param {Board} board Now and then, one of its pegs blinks. */
export function keepBlinking(board) {
  setInterval(() => {
    const peg = board.pegs[Math.floor(Math.random() * board.pegs.length)];
    const calm = (moods.get(peg) ?? "calm") === "calm";
    if (!peg || !calm || document.hidden || prefersReducedMotion()) return;
    feel(peg, "blink");
    setTimeout(() => moods.get(peg) === "blink" && feel(peg, "calm"), 160);
  }, 1700);
}
