/** The rules page's pictures and its form. The sentences come from the server. */

import { Board } from "../board/board.js";
import { byId } from "../lib/dom.js";
import { writeOptions } from "../lib/rules-form.js";
import { say } from "../lib/words.js";

for (const figure of byId("sheet").querySelectorAll("figure")) {
  /** @type {import("../protocol").Frame} */
  const { board: view, events, moves } = JSON.parse(figure.dataset.frame ?? "{}");
  const board = new Board(figure, events[0]?.text ?? say("The board before the first pop"));
  board.show(view);
  board.dome.show(events[0]);
  board.offer("red", moves);
}

const form = byId("house", HTMLFormElement);
writeOptions(form, JSON.parse(form.dataset.chosen ?? "{}"));
byId("print").addEventListener("click", () => print());
