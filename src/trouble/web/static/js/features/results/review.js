/** The coach's review: luck, skill, turning points, and better moves on the board. */

import { api, pageLink } from "../../api/index.js";
import { Board } from "../../board/board.js";
import { paragraph, say } from "../../i18n/words.js";
import { byId, html, token } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";
import { seenAndHeard } from "../play/log.js";
import { lookOf, looksOf, nameOf } from "../play/seats.js";
import { balanceChart, chanceChart } from "./charts.js";

/** @import { Frame, TableView } from "../../api/protocol" */

/**
 * @param {string} game
 * @param {TableView} table
 * @param {Frame[]} frames
 */
export async function review(game, table, frames) {
  const bar = html("progress", { "aria-label": say("The coach is looking back over the game…") });
  byId("review").append(bar);
  const { note, chances, turning_points, players } = await api
    .review(game, table.round, (share) => bar.setAttribute("value", `${share}`))
    .finally(() => bar.remove());
  const moments = turning_points.map((point) => {
    const { board, events } = frames[point.step];
    const [figure, popped] = [html("figure", {}), frames[point.step - 1].events[0]];
    new Board(figure, { label: say("The board just after this") }).set({
      board,
      looks: looksOf(table.seats),
      pop: events[0].die ? events[0] : popped,
      lastMove: events.find(({ kind }) => kind === "moved"),
    });
    const href = `${pageLink("replay", { game, round: table.round })}#${point.step}`;
    return html("li", {}, html("a", { href }, ...seenAndHeard(point)), figure);
  });
  const key = table.seats.map(({ colour, name }) =>
    html("span", {}, token(colour), nameOf({ name })),
  );
  return [
    html("h3", {}, say("Each player's chance of winning")),
    html("p", { class: "row key" }, ...key),
    chanceChart(
      chances,
      turning_points.map(({ step }) => step),
      Math.min(byId("results").clientWidth - 64, 740),
    ),
    html("ol", { class: "moments turning-points" }, ...moments),
    html("h3", {}, say("What moved each chance, in percentage points")),
    ...players.flatMap(({ colour, text, costliest, luck, errors, others }) => [
      html("p", {}, faceOf(lookOf(table.seats, colour)), text),
      balanceChart(colour, luck, -errors, others),
      ...(costliest.length ? [betterMoves(colour, costliest, table, frames)] : []),
    ]),
    html("p", { class: "quiet" }, note),
  ];
}

/**
 * @param {string} colour
 * @param {import("../../api/protocol").CostlyChoice[]} mistakes
 * @param {TableView} table
 * @param {Frame[]} frames
 */
function betterMoves(colour, mistakes, table, frames) {
  const figures = mistakes.map(({ step, played, better, text, shown }) => {
    const { board, moves, events } = frames[step];
    const figure = html("figure", { class: "numbered" });
    new Board(figure, { label: say("The board at this choice") }).set({
      board,
      looks: looksOf(table.seats),
      pop: events[0],
      turn: colour,
      moves: [better, played].flatMap((source) => moves.filter((move) => move.source === source)),
    });
    const key = say("On the board, 1 is the better move and 2 is the one played.");
    figure.append(
      html("figcaption", {}, ...seenAndHeard({ text, shown: paragraph([shown, key]) })),
    );
    return figure;
  });
  const name = table.seats.find((seat) => seat.colour === colour)?.name ?? "";
  return html(
    "details",
    {},
    html("summary", {}, say("Tips for {name}", { name })),
    html("div", { class: "moments" }, ...figures),
  );
}
