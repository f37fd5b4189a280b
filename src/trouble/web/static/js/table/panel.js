/** Whose turn it is, and who is at the table. */

import { byId, html, redraw, token } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { nameOf, stateOf } from "../lib/seats.js";
import { say, sayCount, sayNodes } from "../lib/words.js";

/** @import { Reaction, SeatView, TableView, You } from "../protocol" */

/**
 * @param {TableView} table
 * @param {You} you
 */
export function showBanner(table, you) {
  const banner = byId("banner");
  const seat = table.seats.find(({ colour }) => colour === table.turn);
  const only = seat && !seat.bot && you.seats.length === 1 && you.seats[0] === seat.colour;
  banner.dataset.colour = (!table.paused && seat?.colour) || "";
  redraw(banner, [seat, only, table.paused], () => {
    if (table.paused || !seat) return [html("span", {}, seat ? say("Paused") : say("Game over"))];
    const words = only ? [say("Your turn!")] : sayNodes("{name}’s turn", { name: nameOf(seat) });
    return [token(seat.colour), html("span", { class: "words" }, ...words)];
  });
  document.title = only ? say("Your turn! · Trouble") : "Trouble";
}

/**
 * @param {SeatView[]} seats
 * @param {string | null} turn
 */
export function showSeats(seats, turn) {
  const scored = seats.some((seat) => seat.wins);
  redraw(byId("seats"), [seats, turn], () =>
    seats.map((seat) => {
      const note = stateOf(seat) || (scored && winsOf(seat));
      const who = html("span", { class: "who" }, nameOf(seat), note && html("small", {}, note));
      const colour = html("span", { class: "unseen" }, facts.colours[seat.colour].word, ": ");
      const attributes = { "data-seat": seat.colour, class: seat.colour === turn && "current" };
      return html("li", attributes, token(seat.colour), colour, who);
    }),
  );
}

/** @param {SeatView} seat */
export function winsOf({ wins }) {
  return sayCount("{count} win", "{count} wins", wins);
}

/** @param {Reaction} reaction */
export function floatReaction({ colour, emote }) {
  const face = facts.emotes[emote].name;
  const box = document.querySelector(`[data-seat="${colour}"]`)?.getBoundingClientRect();
  const bubble = html("span", { class: "emote", "aria-hidden": "true" }, face);
  bubble.style.left = `${box?.left || 16}px`;
  bubble.style.top = `${Math.max(box?.top ?? 0, 110)}px`;
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), 2400);
}
