/** The rules in force, for someone who cannot read them: each topic is played out, and spoken. */

import { speak, stopSpeaking } from "../../audio/speech.js";
import { act } from "../../board/animation.js";
import { Board } from "../../board/surface.js";
import { paragraph, say } from "../../i18n/words.js";
import { html, sleep } from "../../ui/dom.js";
import { icon, picture } from "../../ui/pictures.js";
import { lookOf } from "../play/seats.js";

/** @type {Record<string, string>} */
const PICTURES = { start: "home", move: "out", again: "double", power: "shield" };

/**
 * @param {import("../../api/answers").Lesson} lesson
 * @param {import("../../api/protocol").TableView} table
 */
export function ruleCard({ key, title, lines, film }, { seats }) {
  const figure = film.length ? html("figure") : null;
  const board = figure && new Board(figure, title);
  /** @param {number} at */
  const show = (at) => {
    board?.show(film[at].board, "red");
    board?.offer("red", film[at].moves);
    board?.dome.show(film[Math.min(at, 1)].events[0]);
  };
  // The films are of red and blue, so they borrow the first two players' animals.
  const order = ["red", "blue", "green", "yellow"];
  board?.dress(seats.map((seat, at) => ({ ...lookOf(seats, seat.colour), colour: order[at] })));
  const still = Math.min(film.length - 1, 1);
  if (board) show(still);

  let playing = false;
  async function play() {
    if (playing) return;
    playing = true;
    let closed = false;
    const stop = () => {
      closed = true;
      stopSpeaking();
    };
    start.closest("dialog")?.addEventListener("close", stop, { once: true });
    for (const [at, { events }] of board ? film.entries() : []) {
      board?.offer(null, []);
      for (const event of events) if (board && !closed) await act(board, event);
      show(at);
      await sleep(at ? 800 : 300);
    }
    if (board) show(still);
    if (!closed) speak(paragraph(lines.map(({ text }) => text)), { asked: true });
    playing = false;
  }

  // Translators: a button that acts out a rule, and reads it aloud.
  const label = say("Show and tell: {topic}", { topic: title });
  const start = html("button", { class: "primary", "aria-label": label }, icon("play"));
  for (const element of [start, figure]) element?.addEventListener("click", play);
  return html(
    "section",
    { class: "lesson" },
    html("h3", {}, picture(PICTURES[key] ?? key, "red"), html("span", {}, title), start),
    figure,
    html(
      "ul",
      {},
      ...lines.map(({ text, mark }) =>
        html("li", {}, text, " ", mark && html("span", { class: "mark" }, mark)),
      ),
    ),
  );
}
