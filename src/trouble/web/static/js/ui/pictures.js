/** Faces, pegs, pictures and icons, from the drawings in `templates/art`. */

import { svg } from "./dom.js";

/**
 * @typedef {object} Look With no face, a plain peg.
 * @property {string} [colour]
 * @property {string | null} [face]
 * @property {number} [hat] Above 0, it tells apart two seats with one face.
 * @property {Record<string, string> | null} [outfit] A reward's key for each kind that is worn.
 */
/** @typedef {"calm" | "blink" | "glad" | "worried" | "dizzy"} Mood */

const HEAD = "-50 -54 100 100";

/** @param {string} id */
export const use = (id, attributes = {}) => svg("use", { href: `#${id}`, ...attributes });

/** @param {string} id */
const isDrawn = (id) => Boolean(document.getElementById(id));

/** @type {typeof import("./reward-art.js") | undefined} */
let rewardArt;

/** Add the rewards' drawings to the page. If they cannot be had, pegs go without. */
async function loadRewardArt() {
  rewardArt ??= await import("./reward-art.js").catch(() => undefined);
}

/**
 * A head, or a `whole` peg, from back to front. What this page has no drawing of is left out.
 * @param {Look} look
 * @param {boolean} whole
 */
function layers({ colour, face, hat, outfit }, whole) {
  const shape = face && isDrawn(`face-${face}`) ? face : "plain";
  const place = { class: "emblem", x: -19, y: -15, width: 38, height: 38 };
  const transform = isDrawn(`hat-${outfit?.hat}`) && rewardArt?.HAT_PLACES.get(shape);
  const head = [use(`face-${shape}`), shape === "plain" && use(`sign-${colour}`, place)];
  const top = transform ? use(`hat-${outfit?.hat}`, { transform }) : hat && use(`hat-${hat}`);
  if (!whole) return [...head, top];
  const [behind, front] = ["behind", "front"].map(
    (side) => outfit?.extra && use(`${side}-${outfit.extra}`),
  );
  // A theme's costume is worn where an extra is, so it gives way.
  return [behind, use("stand"), ...head, front || (face && use("costume")), top];
}

/**
 * @param {string} viewBox
 * @param {Look} look
 * @param {boolean} whole
 */
function dressed(viewBox, look, whole) {
  const parts = () => layers(look, whole).flatMap((part) => part || []);
  const first = parts();
  const made = drawing(viewBox, look.colour, ...first);
  const { face, outfit } = look;
  if (!rewardArt && (outfit?.hat || outfit?.extra || (face && !isDrawn(`face-${face}`))))
    loadRewardArt().then(() => {
      for (const part of first) part.remove();
      made.prepend(...parts());
    });
  return made;
}

/**
 * @param {string} viewBox
 * @param {string | undefined} colour Without one, it inherits its parent's.
 * @param {import("./dom.js").Child[]} parts
 */
function drawing(viewBox, colour, ...parts) {
  const attributes = { class: "picture", viewBox, "data-colour": colour, "aria-hidden": "true" };
  return svg("svg", attributes, ...parts);
}

/**
 * @param {Look} look
 * @param {Mood} [mood] Without one, it inherits its parent's.
 */
export function faceOf(look, mood) {
  const face = dressed(HEAD, look, false);
  if (mood) face.dataset.mood = mood;
  return face;
}

/** @param {Look} look A whole peg, 100 wide and 130 high, with its foot 112 down. */
export const figureOf = (look) => dressed("-50 -60 100 130", look, true);

/**
 * A reward by itself, which fills in once its drawing has come.
 * @param {string} key
 * @param {string} [colour]
 */
export function rewardPicture(key, colour) {
  loadRewardArt();
  return drawing("-50 -50 100 100", colour, use(`reward-${key}`));
}

/**
 * @param {string} name
 * @param {string} [colour]
 */
export const picture = (name, colour) => drawing("-50 -50 100 100", colour, use(`picture-${name}`));

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, use(`icon-${name}`));
