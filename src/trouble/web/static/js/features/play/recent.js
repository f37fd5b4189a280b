/** The lines under the prompt: what explains the choice, or else what has just happened. */

import { byId, html, redraw } from "../../ui/dom.js";

const MOST_LINES = 4;

/**
 * @param {string} why What explains the moves on offer, if anything does.
 * @param {number} lines How many of the log's there is room for.
 */
export function showRecent(why, lines = MOST_LINES) {
  const logged = [...byId("log").children].slice(0, lines);
  redraw(byId("recent"), why || logged.map((line) => line.textContent), () =>
    why
      ? [html("p", { class: "why" }, why)]
      : logged.map((line, age) =>
          html("p", { class: age > 0 && "older" }, line.lastElementChild?.cloneNode(true)),
        ),
  );
}
