/** How long the chosen game takes, and what each house rule would add or save. */

import { api } from "../../api/index.js";
import { say, sayCount } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { fillIn } from "../referee/odds.js";
import { queryOf } from "../referee/rule-set.js";

/** @import { Finding, OddsRequest } from "../../api/protocol" */
/** @import { RuleSet } from "../referee/rule-set.js" */

const dialog = byId("house", HTMLDialogElement);

export class Lengths {
  /** "About 17 minutes.", once it is known for the game that was last shown. */
  sentence = "";
  /** @type {Omit<OddsRequest, "topics"> | undefined} */
  #game;
  #stop = new AbortController();
  #found;
  #notes = [...dialog.querySelectorAll("select")].map((select) => {
    const note = html("small", { id: `time-${select.name}`, class: "time" });
    select.closest(".option")?.append(note);
    select.setAttribute("aria-describedby", `about-${select.name} ${note.id}`);
    return { select, note };
  });

  /** @param {() => void} found Called when `sentence` has come. */
  constructor(found) {
    this.#found = found;
    byId("open-house").addEventListener("click", () => this.#ask(true));
    dialog.addEventListener("close", () => this.#ask(false));
  }

  /**
   * @param {RuleSet} rules
   * @param {number} seats
   * @param {boolean} teams
   */
  show(rules, seats, teams) {
    const players = /** @type {OddsRequest["players"]} */ (Math.max(seats, 2));
    const game = { rules: { ...queryOf({ ...rules, name: "" }), teams: `${teams}` }, players };
    if (JSON.stringify(game) === JSON.stringify(this.#game)) return;
    this.#game = game;
    const isEdition = !teams && !Object.keys(rules.options).length;
    const count = facts.editions[rules.edition].minutes[players - 2];
    this.sentence = isEdition
      ? sayCount("About {count} minute.", "About {count} minutes.", count)
      : "";
    byId("house-length").textContent = this.sentence;
    // They keep their room, so that no rule moves under a finger.
    for (const { note } of this.#notes) note.style.visibility = "hidden";
    this.#ask(dialog.open);
  }

  /** @param {boolean} eachRule Whether the rules are in view. */
  async #ask(eachRule) {
    this.#stop.abort();
    this.#stop = new AbortController();
    const [game, { signal }] = [this.#game, this.#stop];
    if (!game) return;
    /** @type {(topic: "length" | "shorter", show: (finding: Finding) => void) => Promise<void>} */
    const fill = (topic, show) =>
      fillIn(
        () => api.odds({ ...game, topics: [topic] }),
        ({ findings }) => show(findings[0]),
        signal,
      );
    try {
      if (!this.sentence) await fill("length", (finding) => this.#showLength(finding));
      if (eachRule) await fill("shorter", (finding) => this.#showChanges(finding));
    } catch {
      // A game can be set up without knowing how long it takes.
    }
  }

  /** @param {Finding} finding */
  #showLength({ sentence, done }) {
    if (done < 1) return;
    this.sentence = byId("house-length").textContent = sentence;
    this.#found();
  }

  /** @param {Finding} finding */
  #showChanges({ bars, done }) {
    for (const { select, note } of this.#notes) {
      const lines = [...select.options].flatMap(({ value, text }) => {
        const bar = bars.find(({ key }) => key === `${select.name}=${value}`);
        if (!bar) return [];
        const says = bar.says && (done === 1 || bar.verdict !== "same") ? bar.says : "…";
        const words = say("{label}: {value}", { label: text, value: says });
        return html("span", { "data-verdict": bar.verdict }, words);
      });
      note.replaceChildren(...lines);
      note.style.visibility = "";
    }
  }
}
