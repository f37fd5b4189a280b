/** Whose turn it is, and who is at the table. */

import { byId, html, redraw, token } from "../lib/dom.js";
import { nameOf, stateOf } from "../lib/seats.js";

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
    if (table.paused || !seat) return [html("span", {}, seat ? "Paused" : "Game over")];
    const words = only ? ["Your turn!"] : [nameOf(seat), "’s turn"];
    return [token(seat.colour), html("span", { class: "words" }, ...words)];
  });
  document.title = only ? "Your turn! · Trouble" : "Trouble";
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
      const colour = html("span", { class: "unseen" }, `${seat.colour}: `);
      const attributes = { "data-seat": seat.colour, class: seat.colour === turn && "current" };
      return html("li", attributes, token(seat.colour), colour, who);
    }),
  );
}

/** @param {SeatView} seat */
export function winsOf({ wins }) {
  return `${wins} ${wins === 1 ? "win" : "wins"}`;
}

/** @param {Reaction} reaction */
export function floatReaction({ colour, emote }) {
  const face = byId("reactions").querySelector(`[value="${emote}"]`)?.textContent;
  const box = document.querySelector(`[data-seat="${colour}"]`)?.getBoundingClientRect();
  const bubble = html("span", { class: "emote", "aria-hidden": "true" }, face);
  bubble.style.left = `${box?.left || 16}px`;
  bubble.style.top = `${Math.max(box?.top ?? 0, 110)}px`;
  document.body.append(bubble);
  setTimeout(() => bubble.remove(), 2400);
}
