/** Plays the example of whichever question is open. */

import { api, goTo } from "../api/index.js";
import { Board } from "../board/board.js";
import { line } from "../features/play/log.js";
import {
  addressAsRead,
  carrying,
  forwardQueryInLinks,
  writeAddress,
} from "../features/referee/links.js";
import { offerNamedRules } from "../features/referee/named-rules.js";
import { queryOf } from "../features/referee/rule-set.js";
import { connectSearch } from "../features/referee/search.js";
import { say } from "../i18n/words.js";
import { byId, sleep } from "../ui/dom.js";

const { rules, fields } = addressAsRead();
const edition = byId("edition", HTMLSelectElement);
let question = "";
/** Counts the plays, so that a newer one stops an older. */
let showing = 0;
/** @type {Board | undefined} */
let board;

async function play() {
  const mine = ++showing;
  history.replaceState(null, "", `#${question}`);
  byId("problem").textContent = "";
  byId("story").replaceChildren();
  const frames = await api.example(question, queryOf(rules)).catch((error) => {
    byId("problem").textContent = error.message;
    return [];
  });
  if (mine !== showing) return;
  board?.destroy();
  board = new Board(byId("example-board"), {
    label: say("The example. Its steps are listed next."),
  });
  const lines = frames.map(({ events }) => events.map((event) => line(event, [])));
  byId("story").append(...lines.flat());
  for (const [index, frame] of frames.entries()) {
    if (!frame.events.length) {
      lines[index + 1][0].classList.toggle("new-example", index > 0);
      await sleep(index ? 1200 : 0);
      if (mine === showing) board.set({ pop: null });
    }
    for (const [step, event] of frame.events.entries()) {
      if (mine !== showing) return;
      await board.play(event, () => {
        byId("story").querySelector(".now")?.classList.remove("now");
        lines[index][step].classList.add("now");
      });
    }
    if (mine !== showing) return;
    board.set({ board: frame.board, turn: "red", moves: frame.moves });
    await sleep(700);
    if (mine !== showing) return;
  }
}

for (const details of document.querySelectorAll("details")) {
  details.addEventListener("toggle", () => {
    if (!details.open) {
      if (question === details.id) showing += 1;
      return;
    }
    question = details.id;
    details.querySelector(".answer")?.append(byId("example"));
    byId("example").hidden = false;
    details.scrollIntoView();
    play();
  });
  if (location.hash === `#${details.id}`) details.open = true;
}
// The chosen edition's answers are listed first, so choosing another reloads the page.
edition.addEventListener("change", () => {
  goTo(`?${new URLSearchParams(carrying({ edition: edition.value }))}${location.hash}`);
});
connectSearch(fields.q ?? "", (q) => writeAddress(rules, { q: q || undefined }));
forwardQueryInLinks();
offerNamedRules();
byId("again").addEventListener("click", play);
