/** The links to "Try those moves again", for each person on this screen. */

import { pageLink } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";
import { lookOf, nameOf } from "../play/seats.js";

/**
 * A link for each player of the `own` seats who had a choice, by their first colour.
 * @param {Omit<import("./review.js").Played, "retries">} played
 * @param {string[]} own
 * @param {import("../../api/protocol").SeatView[]} seats As they were when the game ended.
 * @returns {Map<string, HTMLElement>}
 */
export function retryLinks({ game, table, frames }, own, seats) {
  const choices = frames.slice(0, -1).filter(({ moves }) => moves.length > 1);
  const choosers = new Set(choices.map(({ events }) => `${events[0].colour}`));
  const people = seats.filter(({ colour, kind }) => kind === "person" && own.includes(colour));
  const players = people.filter((seat) => {
    const theirs = people.filter(({ name }) => name === seat.name);
    return theirs[0] === seat && theirs.some(({ colour }) => choosers.has(colour));
  });
  const isShared = people.some(({ name }) => name !== people[0].name);
  return new Map(
    players.map(({ colour, name }) => {
      const href = pageLink("mistakes", { game, round: table.round, colour });
      const whose = isShared && html("small", {}, nameOf({ name }));
      const words = html("span", {}, say("Try those moves again"), " ", whose);
      const face = faceOf(lookOf(table.seats, colour));
      return [colour, html("a", { class: "button second retry", href }, face, words)];
    }),
  );
}
