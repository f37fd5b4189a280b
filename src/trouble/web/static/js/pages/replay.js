/** A game again, step by step. The step is in the link. */

import { Board } from "../board/board.js";
import { act } from "../board/motion.js";
import { ask, attempt } from "../lib/api.js";
import { byId, sleep } from "../lib/dom.js";
import { log, worthLogging } from "../table/log.js";
import { showSeats } from "../table/panel.js";

/** @import { Details, Results } from "../protocol" */

const game = byId("table").dataset.game;
const board = new Board(byId("board"));
const slider = byId("step", HTMLInputElement);

attempt(byId("said"), async () => {
  /** @type {[Details, Results]} */
  const [{ table }, { frames }] = await Promise.all([
    ask(`/api/games/${game}`),
    ask(`/api/games/${game}/results${location.search}`),
  ]);
  const last = frames.length - 1;
  let step = 0;
  let running = false;
  let trip = 0; // Any jump ends the animation that was under way.

  /** @param {number} wanted */
  function go(wanted) {
    trip += 1;
    step = Math.max(0, Math.min(wanted || 0, last));
    const past = frames.slice(0, step + 1).flatMap((frame) => frame.events);
    const recent = [...past].reverse();
    const pop = recent.find((event) => event.die);
    board.show(frames[step].board, table.options);
    board.dome.show(pop);
    board.dome.setReady(false, pop?.colour);
    board.markLast(recent.find((event) => event.kind === "moved"));
    board.offer(pop?.colour, frames[step].moves);
    showSeats(
      table.seats.map((seat) => ({ ...seat, away: false, wins: 0 })),
      pop?.colour ?? null,
    );
    byId("log").replaceChildren();
    log(past.slice(-60));
    byId("banner").textContent = `Step ${step} of ${last}`;
    byId("said").textContent =
      frames[step].events
        .filter(worthLogging)
        .map(({ text }) => text)
        .join(" ") || "The start.";
    slider.value = `${step}`;
  }

  async function next() {
    const [mine, to] = [++trip, step + 1];
    if (to > last) return;
    step = to;
    board.show(frames[to - 1].board, table.options);
    board.offer(null, []);
    for (const event of frames[to].events) if (mine === trip) await act(board, event);
    if (mine === trip) go(to);
  }

  /** @param {boolean} wanted */
  async function run(wanted) {
    running = wanted;
    byId("run").textContent = running ? "Pause" : "Play";
    if (running && step === last) go(0);
    while (running && step < last) {
      const expected = trip + 2;
      await next();
      await sleep(150);
      if (trip !== expected) return;
    }
    if (running) run(false);
  }

  /** @param {() => unknown} action */
  const manually = (action) => () => {
    run(false);
    action();
    history.replaceState(null, "", `#${step}`);
  };
  const rounds = byId("round", HTMLSelectElement);
  for (let round = 1; round <= table.round; round++)
    rounds.add(new Option(`Game ${round}`, `${round}`));
  rounds.value = new URLSearchParams(location.search).get("round") ?? `${table.round}`;
  rounds.hidden = table.round < 2;
  rounds.addEventListener("change", () => location.assign(`?round=${rounds.value}`));
  slider.max = `${last}`;
  slider.addEventListener(
    "input",
    manually(() => go(Number(slider.value))),
  );
  byId("back").addEventListener(
    "click",
    manually(() => go(step - 1)),
  );
  byId("next").addEventListener("click", manually(next));
  byId("run").addEventListener("click", () => run(!running));
  addEventListener("keydown", ({ key, target, altKey }) => {
    if (target === slider || target === rounds || altKey) return;
    if (key === "ArrowLeft" || key === "ArrowRight")
      byId(key === "ArrowLeft" ? "back" : "next").click();
  });
  go(Number(location.hash.slice(1)));
});
