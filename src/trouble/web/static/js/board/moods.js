/** How the pegs feel. None of it is a rule: a worried peg may be in no real danger. */

import { prefersStillness } from "../lib/dom.js";
import { STEPS, seatOf } from "./geometry.js";

/** @import { Board, Peg } from "./board.js" */

const CLOSE = 4; // How many spaces behind a chaser must be, to be a worry.

/**
 * @param {Peg} peg
 * @param {import("../lib/cast.js").Mood} mood
 */
export function feel({ element }, mood) {
  if (element.dataset.mood !== mood) element.dataset.mood = mood;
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
    feel(peg, peg.place[0] === "F" ? "glad" : worried ? "worried" : "calm");
  }
}

/** @param {Board} board Now and then, one of its pegs blinks. */
export function keepBlinking(board) {
  setInterval(() => {
    const peg = board.pegs[Math.floor(Math.random() * board.pegs.length)];
    const calm = (peg?.element.dataset.mood ?? "calm") === "calm";
    if (!peg || !calm || document.hidden || prefersStillness()) return;
    feel(peg, "blink");
    setTimeout(() => peg.element.dataset.mood === "blink" && feel(peg, "calm"), 160);
  }, 1700);
}
