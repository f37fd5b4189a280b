/** Acting out one event on the board, in the time that the table gave it. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { say } from "../i18n/words.js";
import { prefersReducedMotion, sleep } from "../ui/dom.js";
import { picture } from "../ui/pictures.js";
import { at, sizeAt } from "./geometry.js";
import { feel } from "./moods.js";

/** @import { EventView } from "../api/protocol" */
/** @import { Board, Peg } from "./surface.js" */
/** @import { Point } from "./geometry.js" */

const COUNTABLE_MS = 450; // A hop must last this long for a voice to count it.
const WARP_MS = 600;

/**
 * Each bot hops in its own manner: how high, and how far it leans.
 * @type {Record<string, [number, number]>}
 */
const GAITS = {
  gentle: [26, 0],
  random: [48, 28],
  bumper: [70, 0],
  tactical: [22, 10],
  expert: [14, 0],
};

/**
 * @param {Board} board
 * @param {EventView} event
 * @param {() => void} seen Called at the moment when the event may be told.
 */
export async function act(board, event, seen = () => {}) {
  const ms = event.ms ?? 0;
  const whole = sleep(ms);
  if (event.die) {
    board.dome.setReady(false, event.colour);
    await board.dome.roll(event, ms);
    speak(`${event.die}`);
  }
  seen();
  if (event.kind === "moved") await hop(board, event, ms);
  if (event.kind === "bumped") bump(board, event, ms);
  if (event.kind === "blocked") shrug(board, event, ms);
  if (event.caption && ms) speak(event.caption, { queued: true });
  if (event.kind === "extra_pop") sound("again");
  if (event.kind === "finished") sound("fanfare");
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
  board.markLast(null);
  feel(peg, "calm");
  const places = [peg.place, ...path];
  const warp = warped ? Math.min(WARP_MS / (ms || 1), 0.6) : 0;
  const shares = path.map((_, leg) =>
    warped && leg === path.length - 1 ? warp : (1 - warp) / (path.length - Number(warp > 0)),
  );
  const [height, lean] = GAITS[board.lookOf(colour).face ?? ""] ?? [44, 6];
  const pose = (/** @type {string} */ place, scale = 1, spin = 0, stretch = 1) =>
    at(board.point(peg.colour, place, peg.slot), sizeAt(place) * scale, spin, stretch);
  /** @type {Keyframe[]} */
  const frames = [{ offset: 0, transform: pose(places[0], 1, 0, 0.86), easing: "ease-out" }];
  let done = 0;
  shares.forEach((share, leg) => {
    const [from, to] = [places[leg], places[leg + 1]];
    const frame = (
      /** @type {number} */ part,
      /** @type {string} */ transform,
      easing = "linear",
    ) => frames.push({ offset: Math.min(done + part * share, 1), transform, easing });
    if (warped && leg === path.length - 1) {
      frame(0.35, pose(from, 0.25, 360));
      frame(0.7, pose(to, 0.25, 360));
      frame(0.99, pose(to, 1, 720));
      frame(0.99, pose(to));
    } else {
      const ends = [from, to].map((place) => board.point(peg.colour, place, peg.slot));
      const top = above(ends[0], ends[1], from === "H" ? 90 : height);
      frame(0.45, at(top, 1.1, leg % 2 ? lean : -lean, 1.12), "ease-in");
      frame(0.85, pose(to));
      frame(0.97, pose(to, 1, 0, 0.86), "ease-out");
    }
    done += share;
  });
  const target = path[path.length - 1];
  board.put(peg, target);
  fly(peg, frames, ms);
  for (const [leg, share] of ms ? shares.entries() : []) {
    if (warped && leg === path.length - 1) {
      sound("warp");
      board.onCaption(say("Warp! Across the board."), peg.colour);
    } else if (source !== "H" && ms * share >= COUNTABLE_MS) speak(`${leg + 1}`);
    if (places[leg] === "F4") board.onCaption(say("Too far! It bounces back."), peg.colour);
    await sleep(ms * share);
    sound("hop", leg);
  }
  if (!ms) sound("hop", 0);
  for (const other of shielded ? board.pegs : []) {
    if (other.colour === colour) other.element.classList.remove("shielded");
  }
  peg.element.classList.toggle("shielded", Boolean(shielded));
  if (target[0] === "F" && source?.[0] !== "F") {
    feel(peg, "glad");
    wiggle(
      peg,
      ["none", "translateY(-38%) rotate(-10deg)", "none", "translateY(-18%)", "none"],
      600,
    );
    flare(board, peg.colour, target, "star", 700);
    sound("safe");
  }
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
  flare(board, peg.colour, peg.place, "bump", ms);
  sound("bump");
  feel(peg, "dizzy");
  board.put(peg, "H");
  const size = sizeAt("H");
  const frames = [
    { transform: at(from, 1, 0, 0.7), easing: "ease-out" },
    { transform: at(above(from, to, 70), 1.9, 380), easing: "ease-in", offset: 0.45 },
    { transform: at(to, size, 720, 0.72), offset: 0.85 },
    { transform: at(to, size, 720) },
  ];
  fly(peg, frames, ms);
}

/**
 * A colour with no move shakes its heads.
 * @param {Board} board
 * @param {EventView} event
 * @param {number} ms
 */
function shrug(board, { colour }, ms) {
  sound("blocked");
  for (const peg of board.pegs)
    if (peg.colour === colour && peg.place[0] !== "F") shake(peg, Math.min(ms, 420));
}

/** @param {Peg} peg */
export function shake(peg, ms = 420) {
  wiggle(peg, ["none", "rotate(-13deg)", "rotate(11deg)", "rotate(-7deg)", "none"], ms);
}

/**
 * @param {Peg} peg
 * @param {string[]} transform
 * @param {number} ms
 */
function wiggle({ element }, transform, ms) {
  if (ms && !prefersReducedMotion() && !document.hidden)
    element.firstElementChild?.animate({ transform }, ms);
}

/**
 * A picture that bursts out of a space, and is gone.
 * @param {Board} board
 * @param {string} colour
 * @param {string} place
 * @param {string} name
 * @param {number} ms
 */
function flare(board, colour, place, name, ms) {
  const burst = board.mark("burst", colour, place, picture(name));
  setTimeout(() => burst.remove(), ms);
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
  if (!ms || prefersReducedMotion()) return;
  element.classList.add("moving");
  const flight = element.animate(frames, ms);
  flight.onfinish = flight.oncancel = () => element.classList.remove("moving");
}
