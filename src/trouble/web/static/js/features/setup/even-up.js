/** Even it up, and working its head starts out again when the rules or the seats have changed. */

import { api } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { readQuestionAloud } from "../../ui/aloud.js";
import { byId, html } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { pegsKey } from "./seat-plan.js";

/** @import { HeadStart, NewTable } from "../../api/protocol" */
/** @typedef {Record<string, HeadStart>} ByColour */

const KEPT = 8;
const UNNOTICED_MS = 400;
/** @type {Map<string, ReturnType<typeof api.evenUp>>} Work under way, which Start may wait for too. */
const working = new Map();

/** @param {NewTable} table */
export const isEvened = ({ seats }) => seats.some((seat) => seat.little && seat.head_start?.evened);

/** @param {NewTable} table Returns all that Even it up goes by. */
export function evenKey({ edition, options, seats }) {
  const players = seats.map(({ colour, bot, little, head_start }) => [
    colour,
    bot,
    little || head_start,
  ]);
  return JSON.stringify([edition, options, players]);
}

/** @type {(table: NewTable) => ByColour} */
const remembered = (table) => prefs.evened.find(([key]) => key === evenKey(table))?.[1] ?? {};

/** @param {NewTable} table Returns whether its head starts are those worked out for it here. */
export function isAnswered(table) {
  const starts = remembered(table);
  return table.seats.every(
    ({ colour, little, head_start }) =>
      !little || (colour in starts && pegsKey(starts[colour]) === pegsKey(head_start)),
  );
}

/** @type {(table: NewTable, starts: ByColour) => NewTable} */
const given = (table, starts) => ({
  ...table,
  seats: table.seats.map((seat) => ({
    ...seat,
    head_start: starts[seat.colour] ?? seat.head_start,
  })),
});

/**
 * Play the table, and return each little player's proposal.
 * @param {NewTable} table Nothing is returned if its head starts are already Even it up's own.
 * @param {HTMLElement} bar Shows how far the work has come, where that is known.
 */
export async function propose(table, bar) {
  bar.removeAttribute("value");
  const key = evenKey(table);
  const work =
    working.get(key) ?? api.evenUp(table, (share) => bar.setAttribute("value", `${share}`));
  working.set(key, work);
  const proposals = await work.finally(() => working.delete(key));
  const starts = proposals.map((each) => [each.colour, each.head_start]);
  const others = prefs.evened.filter(([kept]) => kept !== key).slice(1 - KEPT);
  if (proposals.length) remember({ evened: [...others, [key, Object.fromEntries(starts)]] });
  return proposals;
}

/**
 * A table that is about to start, with any head start from Even it up made right for it.
 * @param {NewTable} request
 * @returns {Promise<NewTable | undefined>} Nothing, if the player would not wait.
 */
export async function evenedAgain(request) {
  if (!isEvened(request)) return request;
  // The server checks a remembered answer, and works out a new one if it does not hold.
  const table = given(request, remembered(request));
  const bar = html("progress", { "aria-label": say("Making the game fair…") });
  let timer = 0;
  const cancelled = new Promise((cancel) => {
    timer = setTimeout(() => {
      question(say("Making the game fair…"), bar, []).then(() => cancel(undefined));
      readQuestionAloud();
    }, UNNOTICED_MS);
  });
  try {
    /** @type {Awaited<ReturnType<typeof propose>> | undefined} */
    const proposals = await Promise.race([propose(table, bar), cancelled]);
    const starts = proposals?.map(({ colour, head_start }) => [colour, head_start]);
    return starts && given(table, Object.fromEntries(starts));
  } finally {
    clearTimeout(timer);
    byId("question", HTMLDialogElement).close();
  }
}
