/** Acting out one event on the board, in the time that the server gave it. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { prefersStillness, sleep } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { say } from "../lib/words.js";
import { at } from "./geometry.js";

/** @import { EventView } from "../protocol" */
/** @import { Board, Peg } from "./board.js" */
/** @import { Point } from "./geometry.js" */

const COUNTABLE_MS = 450; // A hop must last this long for a voice to count it.

/**
 * @param {Board} board
 * @param {EventView} event
 * @param {() => void} seen Called at the moment when the event may be told.
 */
export async function act(board, event, seen = () => {}) {
  const ms = event.ms ?? 0;
  const whole = sleep(ms);
  if (event.die) {
    board.showCaption("");
    board.dome.setReady(false, event.colour);
    await board.dome.roll(event, ms);
    speak(`${event.die}`);
  }
  seen();
  const caption = event.caption ?? (event.power && facts.powers[event.power].cheer);
  if (caption) board.showCaption(caption, event.kind === "hint" ? 0 : Math.max(ms, 1500));
  if (event.kind === "tied" || event.kind === "started") board.showCaption(event.text, 1500);
  if (event.kind === "moved") await hop(board, event, ms);
  if (event.kind === "bumped") bump(board, event, ms);
  if (event.caption && ms) speak(event.caption, { queued: true });
  if (event.kind === "blocked") sound.blocked();
  if (event.kind === "extra_pop") sound.again();
  if (event.kind === "finished") sound.fanfare();
  await whole;
}

/**
 * @param {Board} board
 * @param {EventView} event
 * @param {number} ms
 */
async function hop(board, { colour, source, path, warped, shielded }, ms) {
  const peg = board.peg(colour, source);
  if (!peg || !path) return;
  board.showCaption("");
  board.markLast(null);
  const points = [peg.place, ...path].map((place) => board.point(peg.colour, place, peg.slot));
  const legs = path.map((_, leg) => (warped && leg === path.length - 1 ? 3 : 1));
  const total = legs.reduce((sum, leg) => sum + leg, 0);
  /** @type {Keyframe[]} */
  const frames = [{ offset: 0, transform: at(points[0]), easing: "ease-out" }];
  let done = 0;
  legs.forEach((length, leg) => {
    const [from, to] = [points[leg], points[leg + 1]];
    const after = (/** @type {number} */ part) => (done + part * length) / total;
    if (length > 1) {
      frames.push({ offset: after(0.35), transform: at(from, 0.25, 360) });
      frames.push({ offset: after(0.7), transform: at(to, 0.25, 360) });
    } else {
      frames.push({
        offset: after(0.45),
        transform: at(above(from, to, 34), 1.28),
        easing: "ease-in",
      });
    }
    frames.push({ offset: after(1), transform: at(to), easing: "ease-out" });
    done += length;
  });
  board.put(peg, path[path.length - 1]);
  fly(peg, frames, ms);
  for (const [leg, length] of ms ? legs.entries() : []) {
    if (length > 1) sound.warp();
    else if (source !== "H" && ms / total >= COUNTABLE_MS) speak(`${leg + 1}`);
    await sleep((ms * length) / total);
    sound.hop(leg);
  }
  if (!ms) sound.hop(0);
  for (const other of shielded ? board.pegs : []) {
    if (other.colour === colour) other.element.classList.remove("shielded");
  }
  peg.element.classList.toggle("shielded", Boolean(shielded));
  if (peg.place[0] === "F" && source?.[0] !== "F") sound.safe();
}

/**
 * @param {Board} board
 * @param {EventView} event
 * @param {number} ms
 */
function bump(board, { colour, place }, ms) {
  const peg = board.peg(colour, place);
  if (!peg) return;
  const [from, to] = [board.point(peg.colour, peg.place), board.point(peg.colour, "H", peg.slot)];
  const burst = board.mark("burst", peg.colour, peg.place);
  setTimeout(() => burst.remove(), ms);
  board.showCaption(say("Boing!"), 1200);
  sound.bump();
  board.put(peg, "H");
  const frames = [
    { transform: at(from), easing: "ease-out" },
    { transform: at(above(from, to, 90), 2, 400), easing: "ease-in", offset: 0.45 },
    { transform: at(to, 0.8, 720), offset: 0.85 },
    { transform: at(to, 1, 720) },
  ];
  fly(peg, frames, ms);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} height
 * @returns {Point}
 */
function above(from, to, height) {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - height];
}

/**
 * @param {Peg} peg
 * @param {Keyframe[]} frames
 * @param {number} ms
 */
function fly({ element }, frames, ms) {
  if (!ms || prefersStillness()) return;
  element.classList.add("moving");
  const flight = element.animate(frames, ms);
  flight.onfinish = flight.oncancel = () => element.classList.remove("moving");
}
