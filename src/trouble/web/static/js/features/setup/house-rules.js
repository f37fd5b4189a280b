/** The dialog of house rules, where a family's own are named, saved, printed and sent. */

import { pageLink } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { copyLink } from "../../ui/clipboard.js";
import { byId } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { allOptions, ruleSet, same } from "./boards.js";
import { readOptions, resolveConflicts, writeOptions } from "./rules-form.js";
import { seatPlanOf, seatsOf } from "./seat-plan.js";

/** @import { Boards, RuleSet } from "./boards.js" */

const form = byId("house-form", HTMLFormElement);
const nameBox = byId("rules-name", HTMLInputElement);
const linkBox = byId("rules-link", HTMLInputElement);
form.querySelector("[name=teams]")?.closest("label")?.remove();

/** @param {string} name */
const tidy = (name) => [...name.trim().replace(/\s+/g, " ")].slice(0, nameBox.maxLength).join("");

/**
 * The rules that a link names, and whether every one of them was understood.
 * @param {Record<string, string>} query
 */
export function rulesInLink({ edition = "classic", name = "", ...query }) {
  const asked = [...form.querySelectorAll("select")].filter((select) => select.name in query);
  const known = asked.filter(({ name: option, options }) => {
    const anyNumber = option === "max_pops" && /^[1-9]\d{0,5}$/.test(query[option]);
    return anyNumber || [...options].some(({ value }) => value === query[option]);
  });
  const options = Object.fromEntries(known.map((select) => [select.name, query[select.name]]));
  const rules = ruleSet(edition, options, tidy(name));
  return { rules, understood: rules.edition === edition && known.length === asked.length };
}

export class HouseRules {
  #boards;
  #choose;
  #plan;
  /** @type {RuleSet | undefined} The saved rules that the dialog was opened on. */
  #editing;

  /**
   * @param {Boards} boards
   * @param {(rules: RuleSet) => void} choose
   * @param {import("./seat-plan.js").SeatPlan} plan
   */
  constructor(boards, choose, plan) {
    this.#plan = plan;
    this.#boards = boards;
    this.#choose = choose;
    byId("open-house").addEventListener("click", () => this.open());
    form.addEventListener("change", ({ target }) => {
      const select = /** @type {HTMLSelectElement} */ (target);
      const conflict = byId("conflict");
      select.closest("label")?.after(conflict);
      conflict.textContent = resolveConflicts(form, select.name);
      choose(ruleSet(boards.rules.edition, readOptions(form)));
      this.#show(this.#editing && say("To use these changes every time, tap Keep."));
    });
    byId("keep-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#saveAs(tidy(nameBox.value) || nameBox.placeholder);
    });
    byId("rename").addEventListener("click", () => {
      const name = tidy(nameBox.value);
      if (name && name !== this.#editing?.name) return this.#saveAs(name, this.#editing);
      nameBox.select();
      return this.#show(say("Type the new name, then tap Rename."));
    });
    byId("forget").addEventListener("click", () => this.#forget());
    byId("send").addEventListener("click", async () => {
      linkBox.hidden = false;
      byId("keep-note").textContent = await copyLink(linkBox);
    });
  }

  open() {
    const { rules, isSaved } = this.#boards;
    this.#editing = isSaved ? rules : undefined;
    writeOptions(form, allOptions(rules));
    nameBox.value = rules.name;
    byId("conflict").textContent = "";
    this.#show();
    byId("house", HTMLDialogElement).showModal();
  }

  /** @param {boolean} asked Whether the link itself asks to save its rules. */
  async offerToSave(asked) {
    const { rules, isSaved } = this.#boards;
    if (isSaved || !(rules.name || asked)) return;
    if (!rules.name) {
      this.open();
      return nameBox.focus();
    }
    const title = say("Keep these rules?");
    const text = say("They get a board of their own on this device: {name}", { name: rules.name });
    if (asked || (await question(title, text, [["keep", say("Keep")]], say("Not now"))))
      await this.#saveAs(rules.name);
  }

  /**
   * @param {string} name
   * @param {RuleSet} [old] The rules that these take the place of.
   */
  async #saveAs(name, old) {
    const rules = { ...this.#boards.rules, name };
    const sameName = prefs.ruleSets.find((kept) => kept.name.toLowerCase() === name.toLowerCase());
    if (sameName && !same(sameName, rules) && !(this.#editing && same(sameName, this.#editing))) {
      const text = say("You have other rules with this name: {name}", { name });
      if (!(await question(say("Replace those rules?"), text, [["replace", say("Replace")]])))
        return;
    }
    const others = prefs.ruleSets.filter((kept) => kept !== sameName && !(old && same(kept, old)));
    remember({ ruleSets: [rules, ...others] });
    this.#editing = rules;
    nameBox.value = name;
    this.#replace(old ?? sameName, rules);
    this.#show(say("These rules are kept on this device."));
  }

  async #forget() {
    const old = this.#editing;
    const text = say("Games that you have begun keep their rules.");
    const answers = /** @type {[string, string][]} */ ([["remove", say("Remove")]]);
    if (!old || !(await question(say("Remove these rules?"), text, answers))) return;
    remember({ ruleSets: prefs.ruleSets.filter((kept) => !same(kept, old)) });
    this.#boards.forgetUnsaved();
    this.#replace(old, ruleSet(old.edition));
    byId("house", HTMLDialogElement).close();
  }

  /**
   * Choose some rules. If Play would have started the `old` ones, it now starts these.
   * @param {RuleSet | undefined} old
   * @param {RuleSet} rules
   */
  #replace(old, rules) {
    const last = prefs.lastSetUp;
    if (old && last?.request.rules_name === old.name) {
      const options = { ...allOptions(rules), teams: last.request.options?.teams };
      const seats = seatsOf(seatPlanOf(last.request), options);
      const changes = { edition: rules.edition, options, rules_name: rules.name, seats };
      remember({ lastSetUp: { ...last, request: { ...last.request, ...changes } } });
    }
    this.#choose(rules);
  }

  /** @param {string} [note] */
  #show(note) {
    const { edition, options, name } = this.#boards.rules;
    const query = { edition, ...options, name: name || undefined };
    const teams = this.#plan.teams ? "true" : undefined;
    byId("print").setAttribute("href", pageLink("rules", { ...query, teams, from: "setup" }));
    linkBox.value = pageLink("setup", query);
    linkBox.hidden = true;
    byId("rename").hidden = byId("forget").hidden = !this.#editing;
    byId("keep-note").textContent = note ?? "";
  }
}
