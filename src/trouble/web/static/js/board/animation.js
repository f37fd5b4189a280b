/** Animating one event, with its sounds, in the time that the event gives. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { say } from "../i18n/words.js";
import { prefersReducedMotion } from "../ui/dom.js";
import { picture } from "../ui/pictures.js";
import { at, sizeAt } from "./geometry.js";
import { setMood } from "./moods.js";

/** @import { EventView } from "../api/protocol" */
/** @import { Surface, Peg } from "./surface.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {(text: string, colour: string) => void} OnCaption */

const COUNTABLE_MS = 450; // A hop must last this long for a voice to count it.
const WARP_MS = 600;

/**
 * Each bot hops in its own manner: how high, and how far it leans.
 * @type {Record<string, [number, number]>}
 */
const HOP_STYLES = {
  gentle: [26, 0],
  random: [48, 28],
  bumper: [70, 0],
  tactical: [22, 10],
  expert: [14, 0],
};

/**
 * @param {Surface} surface
 * @param {EventView} event
 * @param {() => void} onShown
 * @param {OnCaption} onCaption
 */
export async function animateEvent(surface, event, onShown, onCaption = () => {}) {
  const ms = event.ms ?? 0;
  const whole = surface.timers.sleep(ms);
  if (event.die) {
    surface.dome.setColour(event.colour);
    await surface.dome.roll(event, ms, surface.lookOf(event.colour).outfit?.["dome sound"]);
    speak(`${event.die}`);
  }
  onShown();
  if (event.kind === "moved") await hop(surface, event, ms, onCaption);
  if (event.kind === "bumped") bump(surface, event, ms);
  if (event.kind === "blocked") shakeAll(surface, event, ms);
  if (event.caption && ms) speak(event.caption, { queued: true });
  if (event.kind === "extra_pop") sound("again");
  if (event.kind === "finished") sound("fanfare");
  await whole;
}

/**
 * @param {Surface} surface
 * @param {EventView} event
 * @param {number} ms
 * @param {OnCaption} onCaption
 */
async function hop(surface, { colour, source, path, warped, shielded }, ms, onCaption) {
  const peg = surface.peg(colour, source);
  if (!peg || !path) return;
  surface.showTrail(null);
  setMood(peg, "calm");
  const places = [peg.place, ...path];
  const warp = warped ? Math.min(WARP_MS / (ms || 1), 0.6) : 0;
  const shares = path.map((_, leg) =>
    warped && leg === path.length - 1 ? warp : (1 - warp) / (path.length - Number(warp > 0)),
  );
  const [height, lean] = HOP_STYLES[surface.lookOf(colour).face ?? ""] ?? [44, 6];
  const pose = (/** @type {string} */ place, scale = 1, spin = 0, stretch = 1) =>
    at(surface.point(peg.colour, place, peg.slot), sizeAt(place) * scale, spin, stretch);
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
      const ends = [from, to].map((place) => surface.point(peg.colour, place, peg.slot));
      const top = above(ends[0], ends[1], from === "H" ? 90 : height);
      frame(0.45, at(top, 1.1, leg % 2 ? lean : -lean, 1.12), "ease-in");
      frame(0.85, pose(to));
      frame(0.97, pose(to, 1, 0, 0.86), "ease-out");
    }
    done += share;
  });
  const target = path[path.length - 1];
  surface.put(peg, target);
  fly(peg, frames, ms);
  for (const [leg, share] of ms ? shares.entries() : []) {
    if (warped && leg === path.length - 1) {
      sound("warp");
      onCaption(say("Warp! Across the board."), peg.colour);
    } else if (source !== "H" && ms * share >= COUNTABLE_MS) speak(`${leg + 1}`);
    if (places[leg] === "F4") onCaption(say("Too far! It bounces back."), peg.colour);
    await surface.timers.sleep(ms * share);
    sound("hop", leg);
  }
  if (!ms) sound("hop", 0);
  for (const other of shielded ? surface.pegs : []) {
    if (other.colour === colour) other.element.classList.remove("shielded");
  }
  peg.element.classList.toggle("shielded", Boolean(shielded));
  if (target[0] === "F" && source?.[0] !== "F") {
    setMood(peg, "glad");
    wiggle(
      peg,
      ["none", "translateY(-38%) rotate(-10deg)", "none", "translateY(-18%)", "none"],
      600,
    );
    showBurst(surface, peg.colour, target, "star", 700);
    sound("safe");
  }
}

/**
 * @param {Surface} surface
 * @param {EventView} event
 * @param {number} ms
 */
function bump(surface, { colour, place }, ms) {
  const peg = surface.peg(colour, place);
  if (!peg) return;
  const [from, to] = [
    surface.point(peg.colour, peg.place),
    surface.point(peg.colour, "H", peg.slot),
  ];
  showBurst(surface, peg.colour, peg.place, "bump", ms);
  sound("bump");
  setMood(peg, "dizzy");
  surface.put(peg, "H");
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
 * Shake the pegs of a colour that has no move.
 * @param {Surface} surface
 * @param {EventView} event
 * @param {number} ms
 */
function shakeAll(surface, { colour }, ms) {
  sound("blocked");
  for (const peg of surface.pegs)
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
 * Show a picture that grows out of a space and fades.
 * @param {Surface} surface
 * @param {string} colour
 * @param {string} place
 * @param {string} name
 * @param {number} ms
 */
function showBurst(surface, colour, place, name, ms) {
  const burst = surface.mark("burst", colour, place, picture(name));
  surface.timers.after(ms, () => burst.remove());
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
