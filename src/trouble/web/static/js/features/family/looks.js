/** How a person, a family and a QR code are shown. */

import { listOf, sayCount } from "../../i18n/words.js";
import { html, svg } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf } from "../../ui/pictures.js";

/** @import { Face, Key } from "../../api/protocol" */
/** @typedef {Face & {colour?: string, outfit?: Record<string, string> | null}} Someone */

const COLOURS = ["red", "blue", "green", "yellow"];
const MOST_FACES = 6;

/** @param {Face} person Someone with no name goes by their animal. */
export const nameOf = ({ name, animal }) => name || (facts.animals[animal ?? ""]?.name ?? "");

/** @type {(person: Someone, index?: number) => import("../../ui/pictures.js").Look} */
export const lookOfPerson = ({ animal, colour, outfit }, index = 0) => ({
  face: animal,
  outfit,
  colour: colour ?? COLOURS[index % COLOURS.length],
});

/**
 * The colour that a person played on this device, if any. No view holds a person's id.
 * @param {Face} person
 * @param {import("../play/viewer.js").Viewer} viewer
 */
export function colourOf({ name, animal }, { players, you }) {
  // A table adds a number to a name that it has already.
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/ \d$/, "");
  const own = players.filter(({ colour }) => you.seats.includes(colour));
  const seat = name
    ? (own.find((each) => each.name === name) ??
      own.find((each) => plain(each.name) === name.toLowerCase()))
    : own.find((each) => each.animal === animal);
  return seat?.colour;
}

/** @param {Someone[]} people */
export function huddleOf(people) {
  const faces = people.slice(0, MOST_FACES).map((each, index) => faceOf(lookOfPerson(each, index)));
  return html("span", { class: "huddle" }, ...faces);
}

/** @param {Someone[]} people At least one. Returns their faces, above their names. */
export function groupOf(people) {
  return html(
    "span",
    { class: "group" },
    huddleOf(people),
    html("b", {}, listOf(people.map(nameOf))),
  );
}

/** @param {[person: Someone, caption: Node | string][]} two People who may be one, side by side. */
export function pairOf(...two) {
  const sides = two.map(([person, caption]) => html("span", {}, groupOf([person]), caption));
  return html("span", { class: "pair" }, ...sides);
}

/** @param {import("../../api/protocol").PersonView} person */
export const scoreOf = ({ games, wins }) =>
  html(
    "span",
    { class: "score" },
    html("span", {}, sayCount("{count} game", "{count} games", games)),
    " ",
    html("span", {}, sayCount("{count} win", "{count} wins", wins)),
  );

/**
 * @param {Key} key
 * @param {string} label
 */
export function qrCodeOf({ qr, qr_size: size }, label) {
  const attributes = { class: "qr-code", viewBox: `0 0 ${size} ${size}`, role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": label },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: qr, fill: "#000" }),
  );
}
