/** One lesson, step by step. The address holds its `key` and the `step`. */

import { api, goTo, pageLink } from "../api/index.js";
import { sound } from "../audio/sound.js";
import { keepResult, openPage } from "../features/learn/exercise-page.js";
import { looksFor } from "../features/learn/exercise-stage.js";
import { LEARNER, playPop } from "../features/learn/lesson-pop.js";
import { paragraph, say } from "../i18n/words.js";
import { byId, html, sleep } from "../ui/dom.js";

const CHEERING_MS = 900; // Until then there is no button for a second tap to land on.
const query = new URLSearchParams(location.search);
const load = async () => api.lesson(query.get("key") || (await api.lessons())[0].key);

openPage(load, ({ key, title, steps, ending, following }, player, learner) => {
  const { stage } = player;
  const looks = looksFor(LEARNER, learner);
  /** @type {Promise<unknown> | undefined} */
  let keeping;

  /** @param {number} at A step, from 0. The one after the last is the ending. */
  function go(at) {
    history.replaceState(null, "", pageLink("lesson", { key, step: at ? at + 1 : null }));
    const holes = steps.map((_, each) =>
      html("i", { class: each < at ? "past" : each === at && "now" }),
    );
    const where = { step: Math.min(at + 1, steps.length), last: steps.length };
    byId("steps").replaceChildren(...holes);
    byId("steps").setAttribute("aria-label", say("Step {step} of {last}", where));
    byId("extras").hidden = true;
    byId("footnote").hidden = at > 0;
    scrollTo(0, 0);
    const step = steps[at];
    if (!step) return end();
    const next = {
      label: say("Next"),
      action() {
        if (at === steps.length - 1) keeping = keepResult(player, `lesson-${key}`, true);
        go(at + 1);
      },
    };
    if (step.kind === "pop") return playPop(stage, step, looks, next);
    return player.ask(step.exercise, { looks, prompt: step.prompt, moral: step.moral, next });
  }

  async function end() {
    const scene = await stage.begin();
    const last = steps[steps.length - 1];
    const { board } =
      last.kind === "pop"
        ? (last.moved[0] ?? last)
        : (last.exercise.answers.find(({ is_best }) => is_best) ?? last.exercise);
    stage.board.set({ board, looks, nearest: LEARNER, lastMove: null });
    stage.board.celebrate([LEARNER], true);
    sound("fanfare");
    const cheer = say("Lesson done!");
    stage.tell(paragraph([cheer, ending]), [
      html("strong", { class: "right" }, cheer),
      " ",
      html("span", {}, ending),
    ]);
    await sleep(CHEERING_MS);
    if (scene.aborted) return;
    byId("extras").hidden = false;
    stage.offerNext({
      label: following ? say("Next lesson") : say("Try a puzzle"),
      pointed: last.kind === "pop",
      async action() {
        await keeping;
        goTo(following ? pageLink("lesson", { key: following }) : pageLink("puzzle"));
      },
    });
    stage.mark("done");
  }

  byId("title").textContent = title;
  byId("again").addEventListener("click", () => go(0));
  const asked = Math.floor(Number(query.get("step"))) - 1;
  go(asked > 0 && asked <= steps.length ? asked : 0);
});
