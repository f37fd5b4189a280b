/** "Try those moves again": one player's costliest choices in a game, set as exercises. */

import { api, gameOfPage, pageLink } from "../api/index.js";
import { speak } from "../audio/speech.js";
import { ExercisePlayer } from "../features/learn/exercise.js";
import { keepNamePrivate } from "../features/play/private-names.js";
import { lookOf, looksOf, nameOf } from "../features/play/seats.js";
import { playFrom } from "../features/results/play-from.js";
import { say, sayCount, sayNodes } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId } from "../ui/dom.js";
import { faceOf, picture } from "../ui/pictures.js";

/** @import { Mistakes } from "../api/protocol" */

const game = gameOfPage();
const query = new URLSearchParams(location.search);
const colour = /** @type {import("../api/protocol").SeatView["colour"]} */ (query.get("colour"));
const round = Number(query.get("round")) || undefined;
/**
 * Which exercise is showing, and whether each first answer was right. It outlives a reload.
 * @type {{at: number, found: boolean[]}}
 */
let visit = history.state ?? { at: 0, found: [] };

for (const link of document.querySelectorAll("a[data-to-table]"))
  link.setAttribute("href", pageLink("table", { game }));

runAction(byId("problem"), async () => {
  const bar = byId("progress");
  const mistakes = await api
    .mistakes(game, colour, round, (share) => bar.setAttribute("value", `${share}`))
    .finally(() => {
      bar.hidden = byId("outcome").hidden = true;
    });
  for (const seat of mistakes.seats) if (seat.named) keepNamePrivate(seat);
  const player = new ExercisePlayer(byId("exercise"));
  if (mistakes.seats.some((seat) => seat.colour === colour && seat.little))
    player.stage.helpLittlePlayer();

  /** @param {typeof visit} next */
  function go(next) {
    visit = next;
    history.replaceState(visit, "");
    const mistake = mistakes.costliest[visit.at];
    byId("interval").hidden = Boolean(mistake);
    if (mistake) ask(mistake);
    else showOutcome(mistakes);
  }

  /** @param {Mistakes["costliest"][0]} mistake */
  function ask({ exercise, then }) {
    const place = { name: nameOf(mistakes), number: `${visit.at + 1}` };
    const all = `${mistakes.costliest.length}`;
    // Translators: whose move is being tried again, and which, as in "Ann · 1 of 3".
    byId("about").replaceChildren(...sayNodes("{name} · {number} of {all}", { ...place, all }));
    byId("then").textContent = "";
    byId("play-from").hidden = true;
    player.ask(exercise, {
      looks: looksOf(mistakes.seats),
      onAnswer({ is_best }) {
        visit.found[visit.at] ??= is_best;
        history.replaceState(visit, "");
        byId("then").textContent = then;
        byId("play-from").hidden = false;
      },
      next: { label: say("Next"), action: () => go({ ...visit, at: visit.at + 1 }) },
    });
  }

  byId("once-more").addEventListener("click", () => {
    go({ at: 0, found: [] });
    player.stage.focus(player.stage.part("line"));
  });
  byId("play-from").addEventListener("click", () => {
    const { step } = mistakes.costliest[visit.at];
    runAction(player.stage.part("note"), () => playFrom(game, mistakes.round, step, location.href));
  });
  go(visit);
});

/** @param {Mistakes} mistakes */
function showOutcome({ name, seats, costliest, choices }) {
  const found = visit.found.filter(Boolean).length;
  const stars = visit.found.map((isFound) => {
    const star = picture("star", "yellow");
    star.classList.toggle("missed", !isFound);
    return star;
  });
  let text = choices
    ? say("Nothing to try again: you found a top move every time.")
    : say("Nothing to try again: you had no choice to make.");
  if (costliest.length)
    text = sayCount(
      "This time you found a top move in {found} of {count} choice.",
      "This time you found a top move in {found} of {count} choices.",
      costliest.length,
      { found },
    );
  byId("about").replaceChildren(nameOf({ name }));
  byId("player").replaceChildren(faceOf(lookOf(seats, colour), "glad"), ...stars);
  byId("once-more").hidden = !costliest.length;
  Object.assign(byId("outcome"), { textContent: text, hidden: false }).focus();
  speak(text);
}
