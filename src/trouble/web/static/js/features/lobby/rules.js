/** The rules in a lobby: how they differ from their edition, what has just changed, the timer. */

import { say } from "../../i18n/words.js";
import { byId, field, html, redraw } from "../../ui/dom.js";

export class LobbyRules {
  #form = byId("lobby-timer", HTMLFormElement);

  /** @param {import("../play/table.js").Context} context */
  constructor({ command }) {
    this.#form.addEventListener("change", () =>
      command("adjust", { timer: Number(field(this.#form, "seconds").value) }),
    );
  }

  /** @param {import("../play/viewer.js").Viewer} viewer */
  show({ table, may, television }) {
    if (table.phase !== "lobby") return;
    const { house_rules = [], changes = [], timer = 0, closed } = table;
    byId("lobby-game").hidden = Boolean(closed);
    byId("lobby-game-title").textContent = table.title;
    const heads = table.seats.flatMap(({ head_start }) => head_start?.text ?? []);
    list("lobby-house-rules", [...house_rules, ...heads]);
    byId("lobby-read-rules").hidden = television;
    byId("lobby-changed").hidden = !changes.length || Boolean(closed);
    list("lobby-changes", changes);
    this.#form.hidden = !may("adjust");
    field(this.#form, "seconds").value = `${timer}`;
    byId("lobby-timer-is").hidden = may("adjust") || !timer;
    byId("lobby-timer-is").textContent = say("Seconds until a bot moves for you: {number}", {
      number: timer,
    });
  }
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
function list(id, lines) {
  byId(id).hidden = !lines.length;
  redraw(byId(id), lines, () => lines.map((line) => html("li", {}, line)));
}
