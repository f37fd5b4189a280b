/** The coach's review: its answer, the chances, turning points, and better moves on the board. */

import { pageLink } from "../../api/index.js";
import { Board } from "../../board/board.js";
import { paragraph, say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { button, byId, html, token } from "../../ui/dom.js";
import { faceOf, icon } from "../../ui/pictures.js";
import { seenAndHeard } from "../play/log.js";
import { lookOf, looksOf, nameOf } from "../play/seats.js";
import { balanceChart, chanceChart } from "./charts.js";
import { playFrom } from "./play-from.js";

/** @import { Frame, LookBack, PlayerReview, TableView, TurningPoint } from "../../api/protocol" */
/**
 * @typedef {object} Played
 * @property {string} game
 * @property {TableView} table With the seats as they were when the game ended.
 * @property {Frame[]} frames
 * @property {Map<string, HTMLElement>} retries The links of this screen's people, by colour.
 */

/**
 * @param {Played} played
 * @param {LookBack} review
 */
export function reviewParts(played, { answer, note, chances, turning_points, players }) {
  const { table, retries } = played;
  const key = players.map(({ colour, name }) => html("span", {}, token(colour), nameOf({ name })));
  const lines = chances.map((all) =>
    Object.fromEntries(players.map(({ colour }) => [colour, all[colour]])),
  );
  return [
    html("p", { class: "answer" }, answer),
    html("h3", {}, say("Each player's chance of winning")),
    html("p", { class: "row key" }, ...key),
    chanceChart(
      lines,
      turning_points.map(({ step }) => step),
      Math.min(byId("results").clientWidth - 64, 740),
    ),
    html(
      "ol",
      { class: "moments turning-points" },
      ...turning_points.map((point) => turningPoint(played, point)),
    ),
    html("h3", {}, say("What moved each chance, in percentage points")),
    ...players.flatMap((player) => {
      const { colour, text, costliest, luck, errors, others } = player;
      const retry = retries.get(colour)?.cloneNode(true) ?? [];
      return [
        html("p", {}, faceOf(lookOf(table.seats, colour)), text),
        balanceChart(colour, luck, -errors, others),
        ...(costliest.length ? [retry, tips(played, player)].flat() : []),
      ];
    }),
    html("p", { class: "quiet" }, note),
  ];
}

/**
 * @param {Played} played
 * @param {TurningPoint} point
 */
function turningPoint(played, point) {
  const { table, frames } = played;
  const { board, events } = frames[point.step];
  const [figure, popped] = [html("figure", {}), frames[point.step - 1].events[0]];
  new Board(figure, { label: say("The board just after this") }).set({
    board,
    looks: looksOf(table.seats),
    pop: events[0].die ? events[0] : popped,
    lastMove: events.find(({ kind }) => kind === "moved"),
  });
  // Back to the choice, if the pop gave one, and otherwise to before the pop.
  const pop = events[0].die ? point.step : point.step - 1;
  const step = frames[pop].moves.length > 1 ? pop : Math.max(pop - 1, 0);
  return html("li", {}, ...seenAndHeard(point), figure, fromHere(played, step));
}

/**
 * @param {Played} played
 * @param {PlayerReview} player
 */
function tips(played, { colour, name, costliest }) {
  const figures = costliest.map(({ step, played: chosen, better, text, shown }) => {
    const { board, moves, events } = played.frames[step];
    const figure = html("figure", { class: "numbered" });
    new Board(figure, { label: say("The board at this choice") }).set({
      board,
      looks: looksOf(played.table.seats),
      pop: events[0],
      turn: events[0].colour,
      moves: [better, chosen].flatMap((source) => moves.filter((move) => move.source === source)),
    });
    const key = say("On the board, 1 is the better move and 2 is the one played.");
    figure.append(
      html("figcaption", {}, ...seenAndHeard({ text, shown: paragraph([shown, key]) })),
    );
    return html("div", {}, figure, fromHere(played, step));
  });
  const title = played.retries.has(colour)
    ? say("Tips for {name}, with the answers", { name })
    : say("Tips for {name}", { name });
  return html(
    "details",
    {},
    html("summary", {}, title),
    html("div", { class: "moments" }, ...figures),
  );
}

/**
 * The two ways on from a step: to its chances in the replay, and to a new game.
 * @param {Played} played
 * @param {number} step
 */
function fromHere({ game, table: { round } }, step) {
  const href = `${pageLink("replay", { game, round, chances: 1 })}#${step}`;
  const problem = html("p", { class: "problem", role: "alert" });
  const play = () =>
    runAction(problem, () => playFrom(game, round, step, pageLink("table", { game })));
  return html(
    "div",
    { class: "from-here" },
    html("a", { class: "button small", href }, icon("bulb"), say("Chances")),
    button(say("Play from here"), play),
    problem,
  );
}
