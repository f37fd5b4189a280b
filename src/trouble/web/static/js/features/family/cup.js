/** A family cup in pictures: its standings and its ceremony, for the shelf and for a table. */

import { sound } from "../../audio/sound.js";
import { keepPrivate, speak } from "../../audio/speech.js";
import { allOf, say, sayCount } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { faceOf, figureOf, picture } from "../../ui/pictures.js";
import { prefs, remember } from "../../ui/prefs.js";
import { lookOfPerson, nameOf } from "./looks.js";

/** @import { CupView, Entrant } from "../../api/protocol" */

const MOST_REMEMBERED = 30;

/** @param {string} path */
export const asset = (path) => new URL(`../../../${path}`, import.meta.url).href;

export const trophy = () =>
  html("img", { class: "trophy", src: asset("img/cup/trophy.svg"), alt: "" });

/** @param {CupView} cup */
export const winnersOf = ({ people, length }) => people.filter(({ wins }) => wins === length);

/** @param {number} length */
export const goalOf = (length) => sayCount("First to {count} win", "First to {count} wins", length);

/** @param {CupView} cup Returns who has won it, or else what its latest game gave. */
export function newsOf(cup) {
  const starred = cup.people.filter(({ id }) => cup.latest_winners.includes(id));
  const who = cup.won_at ? winnersOf(cup) : starred;
  const names = allOf(who.map(nameOf));
  if (cup.won_at)
    return sayCount("{names} wins the cup!", "{names} win the cup!", who.length, { names });
  if (!who.length) return say("No star this time. The cup goes on!");
  return sayCount("{names} gets a star!", "{names} get a star!", who.length, { names });
}

/**
 * Each player's lane of holes, which their stars fill on the way to the trophy.
 * @param {CupView} cup
 * @param {string[]} starred Those whose latest star flies in.
 */
export function standings({ people, length }, starred = []) {
  const lanes = people.map((person) => {
    const wins = person.wins ?? 0;
    const holes = Array.from({ length }, (_, index) => {
      const isNew = index === wins - 1 && starred.includes(person.id);
      return html("i", { class: isNew && "new" }, index < wins && picture("star"));
    });
    const label = sayCount("{count} win", "{count} wins", wins);
    return html(
      "li",
      { "data-colour": person.colour },
      faceOf(lookOfPerson(person), starred.includes(person.id) ? "glad" : "calm"),
      html("bdi", {}, nameOf(person)),
      html("span", { class: "cup-holes", role: "img", "aria-label": label }, ...holes),
    );
  });
  return html("div", { class: "cup-standings" }, html("ul", {}, ...lanes), trophy());
}

/**
 * The winners stand under the trophy. Everyone else cheers beside them, all on one step.
 * @param {CupView} cup
 */
export function ceremony(cup) {
  const winners = winnersOf(cup);
  const others = cup.people.filter((person) => !winners.includes(person));
  const figure = (/** @type {Entrant} */ person) => figureOf(lookOfPerson(person));
  const stars = Array.from({ length: cup.length }, () => picture("star"));
  const podium = html(
    "div",
    { class: "cup-podium" },
    trophy(),
    html("span", { class: "cup-winners" }, ...winners.map(figure)),
    html("span", { class: "cup-step" }, ...stars),
  );
  const crowd = (/** @type {number} */ side) =>
    html("div", { class: "cup-crowd" }, ...others.filter((_, n) => n % 2 === side).map(figure));
  const confetti = Array.from({ length: 18 }, (_, index) => {
    const bit = html("i", { "data-colour": ["red", "green", "blue", "yellow"][index % 4] });
    bit.style.setProperty("--n", `${index}`);
    bit.style.setProperty("--late", `${(index * 7) % 18}`);
    return bit;
  });
  return html(
    "div",
    { class: "ceremony", "data-mood": "glad" },
    html("div", { class: "cup-stage" }, crowd(0), podium, crowd(1), ...confetti),
    html("b", {}, newsOf(cup)),
  );
}

/** @param {CupView} cup Returns what tells one state of it from another. */
const stateOf = ({ id, won_at, latest }) =>
  won_at ? id : `${id} ${latest?.game} ${latest?.round}`;

/** @param {CupView} cup Returns whether this device has yet to show its news. */
export const isNews = (cup) => !prefs.cupNewsShown.includes(stateOf(cup));

/** @param {CupView} cup Sound and speak its news, which this device has then shown. */
export function proclaim(cup) {
  if (isNews(cup))
    remember({ cupNewsShown: [...prefs.cupNewsShown, stateOf(cup)].slice(-MOST_REMEMBERED) });
  for (const person of cup.people) keepPrivate(nameOf(person), nameOf({ ...person, name: "" }));
  if (cup.people.some(({ id }) => cup.latest_winners.includes(id)))
    sound(cup.won_at ? "fanfare" : "sticker");
  speak(newsOf(cup), { queued: true });
}
