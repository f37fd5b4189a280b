/** The coach's look back: luck, skill, turning points, and better moves on the board. */

import { Board } from "../board/board.js";
import { ask } from "../lib/api.js";
import { byId, html, token } from "../lib/dom.js";
import { chanceChart } from "./charts.js";

/** @import { Frame, TableView } from "../protocol" */
/** @typedef {{step: number, played: string, better: string, text: string}} Slip */
/**
 * @typedef {object} Review
 * @property {string} note
 * @property {Array<Record<string, number>>} chances
 * @property {Array<{step: number, text: string}>} turning_points
 * @property {Array<{colour: string, text: string, costliest: Slip[]}>} players
 */

/**
 * @param {string} game
 * @param {TableView} table
 * @param {Frame[]} frames
 */
export async function review(game, table, frames) {
  /** @type {Review} */
  const { note, chances, turning_points, players } = await ask(
    `/app/games/${game}/review?round=${table.round}`,
  );
  const moments = turning_points.map(({ step, text }) =>
    html("li", {}, html("a", { href: `/g/${game}/replay?round=${table.round}#${step}` }, text)),
  );
  return [
    chanceChart(
      chances,
      turning_points.map(({ step }) => step),
      byId("review").clientWidth || 320,
    ),
    html("ol", {}, ...moments),
    ...players.flatMap(({ colour, text, costliest }) => [
      html("p", {}, token(colour), text),
      ...(costliest.length ? [betterMoves(colour, costliest, table, frames)] : []),
    ]),
    html("p", { class: "quiet" }, note),
  ];
}

/**
 * @param {string} colour
 * @param {Slip[]} slips
 * @param {TableView} table
 * @param {Frame[]} frames
 */
function betterMoves(colour, slips, table, frames) {
  const figures = slips.map(({ step, played, better, text }) => {
    const { board: view, moves, events } = frames[step];
    const figure = html("figure");
    const board = new Board(figure, "The board at this choice");
    board.show(view, table.options);
    board.dome.show(events[0]);
    board.offer(
      colour,
      [better, played].flatMap((source) => moves.filter((move) => move.source === source)),
      better,
    );
    figure.append(
      html("figcaption", {}, `${text} On the board, 1 is the better move and 2 is the one played.`),
    );
    return figure;
  });
  const name = table.seats.find((seat) => seat.colour === colour)?.name;
  return html(
    "details",
    {},
    html("summary", {}, `Tips for ${name}`),
    html("div", { class: "moments" }, ...figures),
  );
}
