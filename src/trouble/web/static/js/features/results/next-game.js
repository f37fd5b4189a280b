/** The buttons under a result: asking for another game, answering, and waiting for the others. */

import { sound } from "../../audio/sound.js";
import { speak } from "../../audio/speech.js";
import { allOf, say } from "../../i18n/words.js";
import { byId, enable, html, redraw } from "../../ui/dom.js";
import { Hand } from "../../ui/hand.js";
import { question } from "../../ui/question.js";

/** @import { TableView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */

const BUTTONS = ["rematch", "play-on", "not-now", "leave-out"];
const GUARD_MS = 1200; // A button that has just appeared, or changed its meaning, ignores a tap.

export class NextGame {
  /** @type {Viewer | undefined} */
  #viewer;
  /** What the buttons meant when they were last drawn. */
  #meaning = "";
  #guard = 0;
  #hand = new Hand();
  #isHandHeld = false;
  #command;

  /** @param {import("../play/table.js").Context} context */
  constructor({ command }) {
    this.#command = command;
    for (const id of BUTTONS)
      byId(id).addEventListener("click", () => {
        if (byId(id).matches("[aria-disabled=true]")) return;
        if (id === "leave-out") this.#leaveOut();
        else if (id === "not-now") command("not_now");
        else this.#play(id === "rematch" ? "rematch" : "play_on");
      });
  }

  /** @param {Viewer} viewer */
  show(viewer) {
    const [{ table, you, may }, before] = [viewer, this.#viewer];
    this.#viewer = viewer;
    const hadFocus = byId("again").contains(document.activeElement);
    const asked = table.question?.waiting_for.length ? table.question : undefined;
    const forPlaces = asked?.what === "play_on";
    byId("again").hidden = table.phase !== "over";
    byId("game").classList.toggle("asking", Boolean(table.question));
    // While the table is asking, the only answers are yes and no.
    const isOut = isSittingOut(viewer);
    byId("rematch").hidden = !(may("rematch") || isOut) || forPlaces;
    byId("play-on").hidden = !may("play_on") || Boolean(asked && !forPlaces);
    byId("not-now").hidden = !may("not_now") || !asked || isOut;
    byId("leave-out").hidden = !may("leave_out") || (isOut && !you.host);
    byId("rematch-words").textContent =
      asked?.what === "arrange" ? say("Let's play") : say("Play again");
    byId("leave-out").textContent = say("Go on without {names}", { names: missing(table) });
    const lines = linesFor(viewer);
    byId("game").classList.toggle("listing", isAwaited(viewer) && lines.length > 1);
    redraw(byId("asking"), lines, () => lines.map((line) => html("p", {}, line)));

    const meaning = JSON.stringify([table.phase, asked?.what, asked?.changes, may("rematch")]);
    if (meaning === this.#meaning) return;
    this.#meaning = meaning;
    // Whoever was about to tap Play again means the same when somebody else has asked first.
    const isSame = before?.table.phase === "over" && asked?.what === "rematch" && may("rematch");
    if (before && !isSame) this.#ignoreTaps();
    if (hadFocus && document.activeElement?.closest("[hidden], body:not(:focus-within)"))
      byId("banner").focus({ preventScroll: true });
    this.#point();
    if (table.question && you.seats.length) byId("again").scrollIntoView({ block: "nearest" });
    if (asked && isAwaited(viewer)) {
      sound("yourTurn");
      speak(asked.text, { queued: true });
    }
  }

  /** @param {boolean} isHeld Whether the hand must wait, as the board is showing a prize. */
  holdHand(isHeld) {
    this.#isHandHeld = isHeld;
    this.#point();
  }

  #point() {
    if (!this.#viewer) return;
    const { table, you } = this.#viewer;
    const little = table.seats.some((seat) => seat.little && you.seats.includes(seat.colour));
    const isFree = !this.#isHandHeld || isAwaited(this.#viewer); // Nothing holds up an answer.
    const points = little && isFree && !byId("rematch").hidden;
    this.#hand.pointAt(points ? byId("rematch").firstElementChild : null, 4 * GUARD_MS);
  }

  /** @param {string} type Whoever sat the last game out, and asks for more, means to play it. */
  async #play(type) {
    const { table, you } = this.#viewer ?? {};
    const own = table?.seats.filter(({ colour }) => you?.seats.includes(colour)) ?? [];
    if (own.every(({ bot }) => bot))
      for (const { colour } of own) await this.#command("reclaim", { colour });
    this.#command(type);
  }

  #ignoreTaps() {
    clearTimeout(this.#guard);
    const allow = (/** @type {boolean} */ on) => {
      for (const id of BUTTONS) enable(byId(id), on);
    };
    allow(false);
    this.#guard = setTimeout(() => allow(true), GUARD_MS);
  }

  async #leaveOut() {
    if (!this.#viewer) return;
    const names = missing(this.#viewer.table);
    const answer = await question(
      say("Go on without {names}?", { names }),
      say("A bot plays instead. Whoever is left out can take their seat back at any time."),
      [["leave-out", say("Let a bot play")]],
      say("Wait"),
    );
    // Somebody may have answered while the dialog was open.
    if (answer && missing(this.#viewer.table) === names) this.#command("leave_out");
  }
}

/** @param {Viewer} viewer */
function isAwaited({ table, you }) {
  return you.seats.some((colour) => table.question?.waiting_for.includes(colour));
}

/** @param {Viewer} viewer Whether the others are being asked for a game that a bot plays for them. */
function isSittingOut({ table: { question, seats }, you }) {
  if (!question?.waiting_for.length || !you.seats.length) return false;
  const own = seats.filter(({ colour }) => you.seats.includes(colour));
  return own.every(({ bot, colour }) => bot && !question.asked_by.includes(colour));
}

/** @param {TableView} table Returns who has said "Not now", or else has not answered. */
function missing({ question, seats }) {
  const colours = [...(question?.declined ?? []), ...(question?.waiting_for ?? [])];
  return allOf([...new Set(seats.filter((s) => colours.includes(s.colour)).map((s) => s.name))]);
}

/** @param {Viewer} viewer Returns what to say above the buttons. */
function linesFor(viewer) {
  const { table, you } = viewer;
  const { question } = table;
  if (!question) return [];
  if (isAwaited(viewer)) return [question.text, ...(question.changes ?? [])];
  if (!question.waiting_for.length) return [question.text];
  const waiting = say("Waiting for {names}…", { names: missing(table) });
  return you.seats.length && !isSittingOut(viewer) ? [waiting] : [question.text, waiting];
}
