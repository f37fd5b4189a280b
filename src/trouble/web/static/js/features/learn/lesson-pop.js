/** A step of a lesson on how to play: one planned pop, and its move. */

import { sleep } from "../../ui/dom.js";

export const LEARNER = "red";
const WATCHING_MS = 1100;
const REST_MS = 400; // So that a second tap on Next, or on the dome, does nothing.

/**
 * The learner pops and moves, with a hand to point the way. Another colour plays by itself.
 * @param {import("./exercise-stage.js").Stage} stage
 * @param {import("../../api/protocol").PopStep} step
 * @param {import("../../ui/pictures.js").Look[]} looks
 * @param {import("./exercise-stage.js").Next} next
 */
export async function playPop(stage, step, looks, next) {
  const { board } = stage;
  const { turn, popped, stuck } = step;
  const isOwn = turn === LEARNER;
  const scene = await stage.begin();
  if (scene.aborted) return;
  board.set({ board: step.board, looks, nearest: LEARNER, moods: true, lastMove: null });
  board.set({ turn, stuck, domeColour: turn, pop: null, little: true });
  stage.tell(step.before);
  stage.describe(step.board_in_words);
  await (isOwn ? stage.input("pop") : sleep(WATCHING_MS));
  // The lesson has its own words for a pop that moves nothing.
  await stage.play(
    popped.events.map((event) => ({ ...event, caption: null })),
    scene,
  );
  let last = popped;
  if (popped.moves.length && !scene.aborted) {
    board.set({ moves: popped.moves, hideCards: !isOwn });
    if (isOwn) stage.tell(step.choose);
    const chosen = await (isOwn ? stage.input("move") : sleep(WATCHING_MS));
    last = step.moved[popped.moves.findIndex(({ source }) => !isOwn || source === chosen)];
    await stage.play(last.events, scene);
  }
  if (scene.aborted) return;
  board.set({ board: last.board, lastMove: last.events.find(({ kind }) => kind === "moved") });
  board.celebrate(last.events.at(-1)?.winners ?? [], true);
  stage.tell(step.after);
  stage.describe(last.events.map(({ text }) => text));
  await sleep(REST_MS);
  if (scene.aborted) return;
  stage.offerNext({ ...next, pointed: true });
  stage.mark("done");
}
