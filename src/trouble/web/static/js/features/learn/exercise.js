/**
 * One choice, asked on the board and then explained.
 *
 *     const player = new ExercisePlayer(byId("exercise")); // From `templates/exercise.html`.
 *     player.ask(exercise, { looks, onAnswer, next: { label, action } });
 *     player.destroy();
 *
 * `looksFor` in `exercise-stage.js` gives looks where there are no seats.
 */

import { sound } from "../../audio/sound.js";
import { miniBoard } from "../../board/cards.js";
import { throwConfetti } from "../../board/celebration.js";
import { pointOf } from "../../board/geometry.js";
import { dieFace } from "../../board/threats.js";
import { paragraph, percent, say } from "../../i18n/words.js";
import { html, sleep, svg } from "../../ui/dom.js";
import { faceOf, icon, picture } from "../../ui/pictures.js";
import { Stage } from "./exercise-stage.js";

/** @import { Answer, Exercise, ThreatView } from "../../api/protocol" */
/**
 * @typedef {object} Options
 * @property {import("../../ui/pictures.js").Look[]} looks
 * @property {string} [prompt] Said in place of the exercise's own question.
 * @property {string[]} [reminders] Spoken after the question. The page shows them itself.
 * @property {string} [moral] Said after the answer, whichever it was.
 * @property {(answer: Answer) => void} [onAnswer] Called once, as soon as a move is picked.
 * @property {import("./exercise-stage.js").Next} [next] The button that follows the answer.
 */
/** @typedef {{exercise: Exercise, given: Answer, moral?: string}} Answered */

const FACES = [1, 2, 3, 4, 5, 6];
const PAUSE_MS = 300;

export class ExercisePlayer {
  #looking = new AbortController();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.stage = new Stage(element);
  }

  /**
   * Set an exercise, in place of whatever is showing.
   * @param {Exercise} exercise
   * @param {Options} options
   */
  async ask(exercise, { looks, prompt, reminders = [], moral, onAnswer, next }) {
    const { stage } = this;
    const { turn, teams, pop, moves, stuck, answers } = exercise;
    const scene = await stage.begin();
    if (scene.aborted) return;
    scene.addEventListener("abort", () => this.#looking.abort());
    const board = exercise.board;
    stage.board.set({
      board,
      looks,
      nearest: turn,
      turn,
      teams,
      stuck,
      moods: true,
      lastMove: null,
    });
    stage.part("line").replaceChildren();
    // The pop also keeps a second tap on Next from answering.
    await stage.play([pop], scene);
    if (scene.aborted) return;
    const question = prompt ?? exercise.question;
    stage.tell(paragraph([question, ...reminders]), [question]);
    stage.describe([say("The board at this choice"), ...exercise.board_in_words]);
    stage.board.set({ moves });
    const source = await stage.input("move");
    const given = /** @type {Answer} */ (answers.find((answer) => answer.source === source));
    onAnswer?.(given);
    const [moved] = given.events;
    stage.part("line").replaceChildren(moved.shown ?? moved.text);
    stage.focus(stage.part("line"));
    await stage.play(given.events, scene);
    await sleep(PAUSE_MS);
    if (scene.aborted) return;
    const answered = { exercise, given, moral };
    stage.part("moves").append(...answers.map((each) => this.#button(answered, each)));
    stage.makeRoom(true);
    stage.offerNext(next);
    this.#press(given);
    this.#explain(answered, given);
    if (!given.is_best) return;
    sound("sticker");
    throwConfetti(stage.part("confetti"));
  }

  /** Remove the board, with every listener and timer. The element can be used again. */
  destroy() {
    this.stage.destroy();
  }

  /**
   * The button that looks at one move, in the tint of that move's card.
   * @param {Answered} answered
   * @param {Answer} answer
   */
  #button(answered, answer) {
    const { exercise, given } = answered;
    const { source, chance, is_best } = answer;
    const index = exercise.answers.indexOf(answer);
    // Two chances that differ must not look the same.
    const rounded = new Set(exercise.answers.map((each) => percent(each.chance)));
    const share = percent(chance, Number(rounded.size < exercise.answers.length));
    const bar = html("span", { class: "chance-bar" });
    bar.style.setProperty("--chance", `${chance}`);
    const words = [
      exercise.moves[index].label,
      say("Chance of winning: {chance}.", { chance: share }),
      is_best && answer.verdict,
      answer === given && say("You chose this move."),
    ];
    const button = html(
      "button",
      { type: "button", class: is_best && "best", "data-source": source, "data-move": index + 1 },
      this.#where(exercise.turn, source),
      html("b", { "aria-hidden": "true" }, share, bar),
      html(
        "span",
        { class: "unseen" },
        ...words.map((each) => each && html("span", {}, each, " ")),
      ),
      is_best && html("span", { class: "starred" }, picture("star", "yellow")),
    );
    button.addEventListener("click", () => this.#lookAt(answered, answer));
    return button;
  }

  /**
   * Put the board back, and play one move on it.
   * @param {Answered} answered
   * @param {Answer} answer
   */
  async #lookAt(answered, answer) {
    const { stage } = this;
    this.#looking.abort();
    this.#looking = new AbortController();
    const { signal } = this.#looking;
    this.#press(answer);
    stage.mark("showing");
    stage.showThreats([]);
    await stage.still();
    if (signal.aborted) return;
    stage.board.set({ board: answered.exercise.board, lastMove: null });
    await sleep(PAUSE_MS);
    await stage.play(answer.events, signal);
    if (!signal.aborted) this.#explain(answered, answer);
  }

  /** @param {Answer} answer */
  #press({ source }) {
    for (const button of this.stage.part("moves").children)
      button.setAttribute("aria-pressed", `${button.getAttribute("data-source") === source}`);
  }

  /**
   * Show the board that a move leaves, with its threats, and say why the move is good or not.
   * @param {Answered} answered
   * @param {Answer} answer
   */
  #explain({ exercise, given, moral }, answer) {
    const { stage } = this;
    const { board, events, threats, reasons, dangers, is_best } = answer;
    const index = exercise.answers.indexOf(answer);
    stage.board.set({ board, lastMove: events.find(({ kind }) => kind === "moved") });
    stage.showThreats(threats);
    const remarks = reasons.map(({ text, is_good }) =>
      html("li", { class: is_good ? "for" : "against" }, icon(is_good ? "check" : "close"), text),
    );
    const pegs = new Map(threats.map((each) => [`${each.colour} ${each.place}`, each]));
    const chance = stage.part("moves").children[index].querySelector("b")?.textContent ?? "";
    // Translators: {move} is the words on a move's card, such as "Come out".
    const title = say("{move}: {chance} chance of winning", {
      move: exercise.moves[index].brief,
      chance,
    });
    const nudge = say("Tap the star to see the best move.");
    const safe = say("None of your pegs can be bumped with one pop.");
    const card = html(
      "div",
      { class: "card", "data-move": index + 1 },
      html("h2", {}, title),
      html("ul", { role: "list" }, ...remarks),
      ...[...pegs.values()].map((peg) => this.#pops(peg, threats)),
      html("p", { class: "quiet" }, dangers.length ? paragraph(unsaid(answer)) : safe),
      !is_best && html("p", { class: "nudge" }, picture("star", "yellow"), nudge),
    );
    stage.part("why").replaceChildren(card);
    const kindly = answer === given && !is_best ? [say("Good try!")] : [];
    const verdict = paragraph([...kindly, answer.verdict]);
    const face = faceOf(stage.board.lookOf(exercise.turn), is_best ? "glad" : "calm");
    stage.tell(paragraph([verdict, ...(moral ? [moral] : sentencesOf(answer))]), [
      html("strong", { class: is_best && "right" }, face, verdict),
      " ",
      html("span", {}, moral),
    ]);
    stage.mark("done");
  }

  /**
   * A peg beside the die's six faces, with those that could bump it in the attacker's colour.
   * @param {ThreatView} peg
   * @param {ThreatView[]} threats
   */
  #pops({ colour, place }, threats) {
    const own = threats.filter((each) => each.colour === colour && each.place === place);
    const dice = FACES.map((face) => {
      const hits = own.filter(({ faces }) => faces.includes(face));
      const hit = hits.find(({ power }) => !power) ?? hits[0];
      const frame = { viewBox: "-50 -50 100 100", class: !hit && "miss", "data-colour": hit?.by };
      return svg("svg", frame, dieFace(face, hit?.power));
    });
    const where = this.#where(colour, place, "worried");
    return html("div", { class: "six-pops", "aria-hidden": "true" }, where, ...dice);
  }

  /**
   * @param {string} colour
   * @param {string} place
   * @param {import("../../ui/pictures.js").Mood} [mood]
   */
  #where(colour, place, mood) {
    const { board } = this.stage;
    return miniBoard(pointOf(board.cornerOf(colour), place), faceOf(board.lookOf(colour), mood));
  }
}

/** @param {Answer} answer Returns the dangers that are not among its reasons already. */
const unsaid = ({ reasons, dangers }) =>
  dangers.filter((danger) => reasons.every(({ text }) => text !== danger));

/** @param {Answer} answer */
const sentencesOf = (answer) => [...answer.reasons.map(({ text }) => text), ...unsaid(answer)];
