/** One puzzle: by its `id`, the `daily` one, or the next that suits, of any `theme`. */

import { api, goTo, pageLink } from "../api/index.js";
import { nameOf } from "../features/family/looks.js";
import { keepResult, openPage } from "../features/learn/exercise-page.js";
import { looksFor } from "../features/learn/exercise-stage.js";
import { say, sayNodes } from "../i18n/words.js";
import { copyLink } from "../ui/clipboard.js";
import { byId, html } from "../ui/dom.js";

const query = new URLSearchParams(location.search);
/**
 * The address becomes the puzzle's own link, so how the player came is kept with the history.
 * @type {{theme: string | null, daily: boolean, answered?: boolean}}
 */
const visit = history.state ?? { theme: query.get("theme"), daily: query.has("daily") };

/** The device's date, as YYYY-MM-DD. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {import("../features/learn/exercise-page.js").Learner} learner */
async function load(learner) {
  const id = query.get("id");
  const puzzle = await (id
    ? api.puzzle(id)
    : visit.daily
      ? api.dailyPuzzle(today())
      : api.nextPuzzle(learner?.id, visit.theme ?? undefined, query.get("after") ?? undefined));
  return { puzzle, rules: await api.puzzleRules(puzzle.id) };
}

openPage(load, ({ puzzle, rules }, player, learner) => {
  const { id, edition, exercise } = puzzle;
  const link = pageLink("puzzle", { id });
  history.replaceState(visit, "", link);
  byId("title").textContent = visit.daily ? say("Today's puzzle") : puzzle.theme_title;
  // Translators: under a puzzle's title, as in "Classic rules · Easy".
  byId("about").textContent = say("{edition} rules · {level}", {
    edition: puzzle.edition_title,
    level: puzzle.level_title,
  });
  byId("rules").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
  byId("all-rules", HTMLAnchorElement).href = pageLink("rules", { edition });
  byId("link", HTMLInputElement).value = link;
  byId("extras").hidden = false;
  if (visit.answered) byId("footnote").textContent = say("Only your first answer counts.");
  else if (learner) {
    const name = html("bdi", {}, nameOf(learner));
    byId("footnote").replaceChildren(...sayNodes("Your answer counts for {name}.", { name }));
  }

  /** @type {Promise<unknown> | undefined} */
  let keeping;
  player.ask(exercise, {
    looks: looksFor(exercise.turn, learner),
    reminders: rules,
    onAnswer({ is_best }) {
      if (!visit.answered) keeping = keepResult(player, id, is_best);
      history.replaceState({ ...visit, answered: true }, "", link);
      byId("footnote").textContent = puzzle.exact
        ? say("These chances are exact, if both sides play perfectly from here.")
        : say("These chances are the computer's estimates.");
    },
    next: {
      label: say("Next"),
      async action() {
        await keeping;
        goTo(pageLink("puzzle", { theme: visit.theme, after: id }));
      },
    },
  });
});

byId("copy").addEventListener("click", async () => {
  const box = byId("link", HTMLInputElement);
  box.hidden = false;
  byId("footnote").textContent = await copyLink(box);
});
