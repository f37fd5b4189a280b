/** What the puzzle page and the lesson page share: starting, and keeping a result. */

import { runAction } from "../../ui/action.js";
import { byId } from "../../ui/dom.js";
import { ExercisePlayer } from "./exercise.js";
import { currentLearner, recordAttempt } from "./learner.js";

/** @typedef {import("../../api/protocol").PersonView | null} Learner */

/**
 * Fetch what the page shows, and show it, or else say why not.
 * @template T
 * @param {(learner: Learner) => Promise<T>} load
 * @param {(loaded: T, player: ExercisePlayer, learner: Learner) => void} show
 */
export async function openPage(load, show) {
  const problem = byId("problem");
  new MutationObserver(() => {
    byId("sorry").hidden = !problem.textContent;
  }).observe(problem, { childList: true });
  await runAction(problem, async () => {
    const learner = await currentLearner();
    const loaded = await load(learner);
    const player = new ExercisePlayer(byId("exercise"));
    if (learner?.little) player.stage.helpLittlePlayer();
    show(loaded, player, learner);
  });
}

/**
 * Keep a result. If that fails, the player is told why, and can still go on.
 * @param {ExercisePlayer} player
 * @param {string} task
 * @param {boolean} solved
 */
export function keepResult(player, task, solved) {
  return runAction(player.stage.part("note"), () => recordAttempt(task, solved));
}
