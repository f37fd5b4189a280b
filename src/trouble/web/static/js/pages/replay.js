/** The replay of a game, step by step. The address holds the step, and whether chances show. */

import { api, gameOfPage, goTo, pageLink } from "../api/index.js";
import { Board } from "../board/board.js";
import { keepFitting } from "../features/play/fit.js";
import { isLogged, log, seenAndHeard } from "../features/play/log.js";
import { highlightSeat, showSeats } from "../features/play/player-cards.js";
import { looksOf } from "../features/play/seats.js";
import { ChancesPanel } from "../features/results/chances.js";
import { playFrom } from "../features/results/play-from.js";
import { paragraph, say, sayAs } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId, enable, sleep } from "../ui/dom.js";
import { icon } from "../ui/pictures.js";

const READING_MS = 1500; // How long a running replay stays on a choice whose chances show.

const game = gameOfPage();
const board = new Board(byId("board"));
const slider = byId("step", HTMLInputElement);
byId("to-table", HTMLAnchorElement).href = pageLink("table", { game });
keepFitting();

runAction(byId("said"), async () => {
  const { table, your_seats } = await api.details(game);
  const query = new URLSearchParams(location.search);
  const asked = Number(query.get("round"));
  let round = asked || table.round;
  let played = await api.results(game, round);
  // Just after a rematch there is nothing to see yet, so show the game before.
  if (played.frames.length === 1 && round > 1 && !asked) played = await api.results(game, --round);
  const { frames, teams } = played;
  const seats = played.seats.map((seat) => ({ ...seat, away: false, wins: 0 }));
  const looks = looksOf(seats);
  board.set({ looks, nearest: your_seats[0], moods: true, teams });
  const last = frames.length - 1;
  let step = 0;
  let addressTimer = 0;
  let running = false;
  let jumps = 0; // Counts the changes of step, so that a newer one stops an animation.
  const chances = new ChancesPanel(board, seats, (at) => api.chancesAt(game, at, round));
  const address = () =>
    `${pageLink("replay", { game, round, chances: chances.isOn ? 1 : null })}#${step}`;

  /** @param {number} wanted */
  function go(wanted) {
    jumps += 1;
    const recent = tell(wanted).reverse();
    const pop = recent.find((event) => event.die);
    board.set({
      board: frames[step].board,
      moves: frames[step].moves,
      pop,
      turn: pop?.colour,
      domeColour: pop?.colour,
      lastMove: recent.find((event) => event.kind === "moved"),
    });
    showSeats(board, seats, frames[step].board, teams);
    highlightSeat(pop?.colour);
    chances.show(step, frames[step]);
  }

  /** @param {number} wanted The step for everything but the board. Returns the events so far. */
  function tell(wanted) {
    step = Math.max(0, Math.min(wanted || 0, last));
    const past = frames.slice(0, step + 1).flatMap((frame) => frame.events);
    byId("log").replaceChildren();
    log(past.slice(-60), looks);
    // Translators: a moment of a replay, and not a space of the track.
    byId("count").textContent = say("Step {step} of {last}", { step, last });
    const events = frames[step].events.filter(isLogged);
    const text = paragraph(events.map(({ text }) => text)) || say("The start.");
    const shown = paragraph(events.map(({ text, shown }) => shown ?? text));
    byId("said").replaceChildren(...seenAndHeard({ text, shown }));
    slider.value = `${step}`;
    enable(byId("play-from"), step < last || !frames[last].events.some(({ winners }) => winners));
    // Browsers limit how often the address may change, and a dragged slider would exceed that.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address()), 120);
    return past;
  }

  async function next() {
    const [mine, to] = [++jumps, step + 1];
    if (to > last) return;
    tell(to);
    chances.clear();
    board.set({ board: frames[to - 1].board });
    for (const event of frames[to].events) if (mine === jumps) await board.play(event);
    if (mine === jumps) go(to);
  }

  /** @param {boolean} wanted */
  async function run(wanted) {
    running = wanted;
    const label = running ? sayAs("replay", "Pause") : sayAs("replay", "Play");
    byId("run").setAttribute("aria-label", label);
    byId("run").replaceChildren(icon(running ? "pause" : "play"));
    if (running && step === last) go(0);
    while (running && step < last) {
      const expected = jumps + 2;
      await next();
      await sleep(chances.isOn && frames[step].moves.length > 1 ? READING_MS : 150);
      if (jumps !== expected) return;
    }
    if (running) run(false);
  }

  /** @param {() => unknown} action */
  const manually = (action) => () => {
    run(false);
    action();
  };
  const rounds = byId("round", HTMLSelectElement);
  for (let number = 1; number <= table.round; number++)
    rounds.add(new Option(say("Game {number}", { number }), `${number}`));
  rounds.value = `${round}`;
  rounds.hidden = table.round < 2;
  rounds.addEventListener("change", () => goTo(pageLink("replay", { game, round: rounds.value })));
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
  byId("show-chances").addEventListener("click", () => {
    chances.turn(!chances.isOn);
    if (!running) go(step);
  });
  byId("play-from").addEventListener(
    "click",
    manually(() => {
      history.replaceState(null, "", address());
      runAction(byId("said"), () => playFrom(game, round, step, address()), slider);
    }),
  );
  addEventListener("keydown", ({ key, target, altKey }) => {
    if (target === slider || target === rounds || altKey) return;
    if (key === "ArrowLeft" || key === "ArrowRight")
      byId(key === "ArrowLeft" ? "back" : "next").click();
  });
  chances.turn(query.has("chances"));
  go(Number(location.hash.slice(1)));
});
