/** The tutor at a table: its switches in the menu, and its question. */

import { speak } from "../../audio/speech.js";
import { paragraph, say } from "../../i18n/words.js";
import { byId, html, redraw } from "../../ui/dom.js";

/** @import { Viewer } from "./viewer.js" */

// Translators: the tutor asks this before a costly move is made.
export const SURE = say("Sure?");

export class TutorSwitches {
  #command;

  /** @param {import("./table.js").Command} command */
  constructor(command) {
    this.#command = command;
  }

  /** @param {Viewer} viewer Each of its players gets a switch, and one only for two colours. */
  show({ table, may }) {
    const own = table.seats.filter(({ colour }) => may("tutor", colour));
    const players = own
      .filter((seat) => own.find(({ name }) => name === seat.name) === seat)
      .map(({ colour, name, tutor }) => ({ colour, name, tutor }));
    byId("tutors").hidden = !players.length;
    redraw(byId("tutor-switches"), players, () =>
      players.map(({ colour, name, tutor }) => {
        const box = html("input", { type: "checkbox", id: `tutor-${colour}`, checked: tutor });
        box.addEventListener("change", async () => {
          const on = box.checked;
          if (!(await this.#command("tutor", { colour, on }))) box.checked = !on;
        });
        return html("label", { class: "check" }, box, say("Tutor for {name}", { name }));
      }),
    );
  }
}

export class TutorQuestion {
  /** The choice that the table has a doubt about, and whether its player is thinking again. */
  #choice = { key: "", source: "", isAnswered: false, isSpoken: false };

  /**
   * @param {object} player
   * @param {() => boolean} player.takesInput
   * @param {(source: string) => void} player.keep
   * @param {() => void} player.thinkAgain
   */
  constructor({ takesInput, keep, thinkAgain }) {
    byId("keep-move").addEventListener("click", () => keep(this.#choice.source));
    byId("think-again").addEventListener("click", () => {
      if (!takesInput()) return;
      this.#choice.isAnswered = true;
      thinkAgain();
    });
  }

  get isAsking() {
    return !byId("doubt").hidden;
  }

  /**
   * @param {Viewer} viewer
   * @param {boolean} current Whether nothing newer is waiting to be shown.
   * @returns {string | null} The source of the move that this screen is asking about.
   */
  show({ table, may }, current) {
    const { doubt } = table;
    const key = doubt ? `${table.position} ${doubt.source}` : "";
    if (key !== this.#choice.key)
      this.#choice = { key, source: doubt?.source ?? "", isAnswered: false, isSpoken: false };
    const asks = Boolean(doubt && current && may("move") && !this.#choice.isAnswered);
    const [wasAsking, hadFocus] = [this.isAsking, byId("doubt").contains(document.activeElement)];
    if (asks !== wasAsking) byId("doubt").hidden = !asks;
    if (!asks && hadFocus) byId("pop").focus({ preventScroll: true });
    if (!asks || !doubt) return null;
    if (!wasAsking) byId("think-again").focus({ preventScroll: true });
    if (!this.#choice.isSpoken) speak(paragraph([SURE, doubt.why]));
    this.#choice.isSpoken = true;
    return doubt.source;
  }
}
