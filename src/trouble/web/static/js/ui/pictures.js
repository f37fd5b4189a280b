/** Faces, pegs, pictures and icons, from the drawings in `templates/art`. */

import { svg } from "./dom.js";

/** @typedef {{colour?: string, face?: string | null, hat?: number}} Look With no face, a plain peg. */
/** @typedef {"calm" | "blink" | "glad" | "worried" | "dizzy"} Mood */

const HEAD = "-50 -54 100 100";

/** @param {string} id */
export const use = (id, attributes = {}) => svg("use", { href: `#${id}`, ...attributes });

/** @param {Look} look */
function head({ colour, face, hat }) {
  if (face) return [use(`face-${face}`), hat ? use(`hat-${hat}`) : null];
  const place = { class: "emblem", x: -19, y: -15, width: 38, height: 38 };
  return [use("face-plain"), use(`sign-${colour}`, place)];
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
  const face = drawing(HEAD, look.colour, ...head(look));
  if (mood) face.dataset.mood = mood;
  return face;
}

/** @param {Look} look A whole peg, 100 wide and 130 high, with its foot 112 down. */
export function figureOf(look) {
  const costume = look.face && use("costume");
  return drawing("-50 -60 100 130", look.colour, use("stand"), ...head(look), costume);
}

/**
 * @param {string} name
 * @param {string} [colour]
 */
export const picture = (name, colour) => drawing("-50 -50 100 100", colour, use(`picture-${name}`));

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, use(`icon-${name}`));
