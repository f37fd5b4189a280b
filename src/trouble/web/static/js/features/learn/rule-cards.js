/** The rules in force, for someone who cannot read them: each topic is animated, and spoken. */

import { speak, stopSpeaking } from "../../audio/speech.js";
import { Board } from "../../board/board.js";
import { paragraph, say } from "../../i18n/words.js";
import { html, sleep } from "../../ui/dom.js";
import { icon, picture } from "../../ui/pictures.js";
import { lookOf } from "../play/seats.js";

/** @type {Record<string, string>} */
const PICTURES = { start: "home", move: "out", again: "double", power: "shield" };

/**
 * @param {import("../../api/protocol").Lesson} lesson
 * @param {import("../../api/protocol").TableView} table
 * @param {AbortSignal} closed Destroys the card's board, and stops its voice.
 */
export function ruleCard({ key, title, lines, film }, { seats }, closed) {
  const figure = film.length ? html("figure") : null;
  const board = figure && new Board(figure, { label: title });
  closed.addEventListener("abort", () => board?.destroy());
  // The examples are of red and blue, so those take the first two players' animals.
  const order = ["red", "blue", "green", "yellow"];
  const looks = seats.map((seat, at) => ({ ...lookOf(seats, seat.colour), colour: order[at] }));
  board?.set({ looks, nearest: "red", turn: "red" });
  /** @param {number} at */
  const show = (at) =>
    board?.set({
      board: film[at].board,
      moves: film[at].moves,
      pop: film[Math.min(at, 1)].events[0],
    });
  const still = Math.min(film.length - 1, 1);
  show(still);

  let playing = false;
  async function play() {
    if (playing) return;
    playing = true;
    closed.addEventListener("abort", stopSpeaking);
    for (const [at, { events }] of film.entries()) {
      for (const event of events) await board?.play(event);
      show(at);
      await sleep(at ? 800 : 300);
    }
    show(still);
    if (!closed.aborted) speak(paragraph(lines.map(({ text }) => text)), { asked: true });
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
