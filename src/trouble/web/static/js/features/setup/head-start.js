/** Head starts in the set-up: a dial for each seat, a board that shows them, and Even it up. */

import { api } from "../../api/index.js";
import { Board } from "../../board/board.js";
import { paragraph, say, sayCount } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";
import { evenKey, isAnswered, isEvened, propose } from "./even-up.js";
import { headStartsFor } from "./fitting.js";
import { isAhead, lookOf, nameFor, pegsKey } from "./seat-plan.js";

/** @import { HeadStart, NewSeat, NewTable } from "../../api/protocol" */

const SETTLE_MS = 700; // A run of changes is evened up once, when it is over.
const dialog = byId("head-start", HTMLDialogElement);
const dial = byId("dial", HTMLInputElement);

/** @param {HeadStart} start */
function wordsFor({ on_start, in_finish = 0, steps }) {
  const along = steps
    ? sayCount("A peg {count} space past Start", "A peg {count} spaces past Start", steps)
    : on_start && say("One peg on Start");
  const home = sayCount("{count} peg in Finish", "{count} pegs in Finish", in_finish);
  // Translators: two parts of a head start, such as "1 peg in Finish" and "One peg on Start".
  if (along && in_finish) return say("{finish}. {track}", { finish: home, track: along });
  return along || (in_finish ? home : say("No head start"));
}

/** @type {(seat: NewSeat, options: Record<string, unknown>) => string[]} */
function placesOf({ head_start }, options) {
  const { in_finish = 0, on_start, steps } = head_start ?? {};
  const isOut = steps || on_start || `${options.head_start}` === "true";
  const out = [...(isOut ? [`${steps ?? 0}`] : []), ...["F4", "F3", "F2"].slice(0, in_finish)];
  return [...Array(Number(options.pegs) - out.length).fill("H"), ...out];
}

export class HeadStarts {
  /** @type {Board | undefined} */
  #board;
  /** @type {HeadStart[]} The dial's positions. */
  #starts = [];
  /** The table that Even it up last answered for, and what it said. */
  #evened = { key: "", text: "" };
  /** @type {Record<string, unknown>} For each colour, the pegs in the game when its dial was set. */
  #setFor = {};
  #printed = { key: "", view: {} };
  #isWorking = false;
  /** Whether Even it up has been tapped, and neither answered nor overruled by the dial. */
  #isAsked = false;
  #timer = 0;
  #page;

  /**
   * @param {object} page
   * @param {import("./seats.js").Seats} page.seats
   * @param {() => NewTable} page.request Its options are all of them.
   * @param {(message?: string) => void} page.refresh
   */
  constructor(page) {
    this.#page = page;
    if (isAnswered(page.request())) this.#evened.key = evenKey(page.request());
    const turn = (by = 0) => {
      const start = this.#starts[dial.valueAsNumber + by];
      this.#setFor[page.seats.chosen] = page.request().options?.pegs;
      if (!start) return;
      // Little players are evened up together, so one that is set by hand ends it for them all.
      if (page.seats.occupant?.little) {
        for (const seat of Object.values(page.seats.plan.seats)) delete seat.head_start?.evened;
        this.#isAsked = false;
      }
      page.seats.change({ head_start: start });
    };
    dial.addEventListener("input", () => turn());
    byId("less-ahead").addEventListener("click", () => turn(-1));
    byId("more-ahead").addEventListener("click", () => turn(1));
    byId("ahead").addEventListener("click", () => this.#open());
    byId("even").addEventListener("click", () => this.#evenUp(true));
    byId("offer-even").addEventListener("click", () => {
      page.seats.chosen = page.request().seats.find(({ little }) => little)?.colour ?? "red";
      this.#open();
      this.#evenUp(true);
    });
    // The offer has gone by then, and cannot take the focus back.
    dialog.addEventListener(
      "close",
      () => dialog.contains(document.activeElement) && byId("ahead").focus(),
    );
  }

  /**
   * Follow a change to the table.
   * @param {NewTable} table
   * @returns {string} What to point out about head starts that were set by hand.
   */
  show(table) {
    const [{ seats }, options] = [this.#page, table.options ?? {}];
    const isStale = evenKey(table) !== this.#evened.key;
    const lacksOne = table.seats.some(({ little, head_start }) => little && !head_start);
    clearTimeout(this.#timer);
    if (isEvened(table) && isStale) this.#timer = setTimeout(() => this.#evenUp(false), SETTLE_MS);
    byId("offer-even").hidden = !lacksOne || isEvened(table) || Boolean(table.position);
    const seat = table.seats.find(({ colour }) => colour === seats.chosen);
    byId("ahead").hidden = !seat || !seats.occupant || Boolean(table.position);
    byId("ahead").classList.toggle("on", isAhead(seat?.head_start));
    if (!this.#isWorking)
      byId("worth").textContent = isStale || !isEvened(table) ? "" : this.#evened.text;
    if (seat && dialog.open) this.#draw(seat, table);
    const misfits = table.seats.flatMap((each) => {
      const asked = seats.plan.seats[each.colour]?.head_start;
      if (!asked || asked.evened || !isAhead(asked)) return [];
      const name = nameFor(each);
      if (pegsKey(asked) !== pegsKey(each.head_start))
        return say(
          "{name}'s head start does not fit this game, so it is smaller. Please check it.",
          { name },
        );
      this.#setFor[each.colour] ??= options.pegs;
      return this.#setFor[each.colour] === options.pegs
        ? []
        : say("{name}'s head start was set for another number of pegs. Please check it.", { name });
    });
    return paragraph(misfits);
  }

  #open() {
    dialog.showModal();
    this.#page.refresh();
  }

  /** @type {(seat: NewSeat, table: NewTable) => void} */
  #draw(seat, table) {
    const options = table.options ?? {};
    this.#starts = headStartsFor(seat.colour, table.seats, options);
    dial.max = `${this.#starts.length - 1}`;
    dial.value = `${this.#starts.findIndex((each) => pegsKey(each) === pegsKey(seat.head_start))}`;
    const words = wordsFor(seat.head_start ?? {});
    dial.setAttribute("aria-valuetext", words);
    byId("dial-words").textContent = words;
    byId("dial-name").textContent = nameFor(seat);
    byId("even").hidden = !seat.little;
    const key = JSON.stringify(options);
    if (this.#printed.key !== key) {
      this.#printed = { key, view: {} };
      api.printedBoard(table).then(
        (view) => {
          if (this.#printed.key === key) this.#printed.view = view;
          this.#page.refresh();
        },
        () => {}, // The pegs still show, on a plain board.
      );
    }
    const pegs = Object.fromEntries(table.seats.map((s) => [s.colour, placesOf(s, options)]));
    this.#board ??= new Board(byId("ahead-board"), {
      label: say("The board before the first pop"),
    });
    this.#board.set({
      board: { ...this.#printed.view, pegs, shields: {} },
      looks: table.seats.map(lookOf),
      nearest: seat.colour,
    });
  }

  /** @param {boolean} isAsked Otherwise it is only for head starts that came from Even it up. */
  async #evenUp(isAsked) {
    const { seats, request, refresh } = this.#page;
    const table = request();
    if (table.seats.length < 2) return;
    this.#isAsked ||= isAsked;
    if (this.#isWorking) return;
    const bar = byId("evening");
    this.#isWorking = true;
    bar.hidden = false;
    byId("worth").textContent = byId("note").textContent = say("Making the game fair…");
    let text = "";
    try {
      const fresh = table.seats.map((seat) => (seat.little ? { ...seat, head_start: null } : seat));
      const proposals = await propose({ ...table, seats: fresh }, bar);
      const now = request();
      const own = proposals.filter(({ colour }) => seats.plan.seats[colour]?.little);
      const isWanted = this.#isAsked || isEvened(now);
      // If the table has changed meanwhile, these are marked as Even it up's, and so worked out again.
      for (const { colour, head_start } of isWanted ? own : [])
        Object.assign(seats.plan.seats[colour] ?? {}, { head_start });
      this.#evened = { key: evenKey(table), text: paragraph(own.map((each) => each.text)) };
      if (isWanted && evenKey(now) === evenKey(table)) text = this.#evened.text;
    } catch (error) {
      text = /** @type {Error} */ (error).message;
      this.#evened = { key: evenKey(table), text };
    }
    this.#isWorking = this.#isAsked = false;
    bar.hidden = true;
    refresh(text || undefined);
    byId("worth").textContent = text;
  }
}
