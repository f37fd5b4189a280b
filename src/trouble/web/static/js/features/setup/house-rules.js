/** The dialog of house rules, where a family's own are named, saved, printed and sent. */

import { api, pageLink } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { copyLink } from "../../ui/clipboard.js";
import { byId } from "../../ui/dom.js";
import { question } from "../../ui/question.js";
import { allOptions, queryOf, ruleSet } from "../referee/rule-set.js";
import { RulesForm } from "../referee/rules-form.js";
import { boardRules } from "./boards.js";
import { offerWishes, showWishes } from "./wishes.js";

/** @import { NamedRules } from "../../api/protocol" */
/** @import { RuleSet } from "../referee/rule-set.js" */
/** @import { Boards } from "./boards.js" */

const form = byId("house-form", HTMLFormElement);
const nameBox = byId("rules-name", HTMLInputElement);
const linkBox = byId("rules-link", HTMLInputElement);
form.querySelector("[name=teams]")?.closest(".option")?.remove();

/** @param {string} name */
const tidy = (name) => [...name.trim().replace(/\s+/g, " ")].slice(0, nameBox.maxLength).join("");

export class HouseRules {
  #boards;
  #choose;
  #plan;
  #form;
  /** @type {NamedRules | undefined} The saved rules that the dialog was opened on. */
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
    const changed = (/** @type {RuleSet} */ rules) => {
      choose({ ...rules, name: "" });
      this.#show(this.#editing && say("To use these changes every time, tap Keep."));
    };
    this.#form = new RulesForm(form, changed);
    offerWishes(this.#form, changed);
    const run = (/** @type {() => Promise<unknown>} */ work) => runAction(byId("keep-note"), work);
    byId("keep-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const name = tidy(nameBox.value) || nameBox.placeholder;
      const isOwn = name.toLowerCase() === this.#editing?.name.toLowerCase();
      run(() => this.#saveAs(name, isOwn ? this.#editing : undefined));
    });
    byId("rename").addEventListener("click", () => {
      const name = tidy(nameBox.value);
      if (name && name !== this.#editing?.name) return run(() => this.#saveAs(name, this.#editing));
      nameBox.select();
      return this.#show(say("Type the new name, then tap Rename."));
    });
    nameBox.addEventListener("input", () => this.#showLinks());
    byId("forget").addEventListener("click", () => run(() => this.#forget()));
    byId("send").addEventListener("click", async () => {
      linkBox.hidden = false;
      byId("keep-note").textContent = await copyLink(linkBox);
    });
  }

  open() {
    const { rules, saved } = this.#boards;
    this.#editing = saved;
    this.#form.rules = rules;
    nameBox.value = rules.name;
    this.#show();
    byId("house", HTMLDialogElement).showModal();
  }

  /** @param {boolean} asked Whether the link itself asks to save its rules. */
  async offerToSave(asked) {
    const { rules, saved } = this.#boards;
    if (saved || !(rules.name || asked)) return;
    if (!rules.name) {
      this.open();
      return nameBox.focus();
    }
    const title = say("Keep these rules?");
    const text = say("Your family gets a board for them: {name}", { name: rules.name });
    if (asked || (await question(title, text, [["keep", say("Keep")]], say("Not now"))))
      await this.#saveAs(rules.name);
  }

  /**
   * @param {string} name
   * @param {NamedRules} [old] The rules that these take the place of.
   */
  async #saveAs(name, old) {
    const rules = { ...this.#boards.rules, name, id: old?.id ?? "" };
    const saved = await api.saveRules(rules).catch(async (error) => {
      if (error.cause !== "taken") throw error;
      const title = say("Replace those rules?");
      const replacing = await question(title, error.message, [["replace", say("Replace")]]);
      return replacing ? api.saveRules(rules, true) : undefined;
    });
    if (!saved) return;
    this.#editing = saved;
    nameBox.value = saved.name;
    await this.#reload(boardRules(saved));
    this.#show(say("These rules are kept for your family."));
  }

  async #forget() {
    const old = this.#editing;
    const text = say("Games that you have begun keep their rules.");
    const answers = /** @type {[string, string][]} */ ([["remove", say("Remove")]]);
    if (!old || !(await question(say("Remove these rules?"), text, answers))) return;
    await api.removeRules(old.id);
    this.#boards.forgetUnsaved();
    await this.#reload(ruleSet(old.edition));
    byId("house", HTMLDialogElement).close();
  }

  /** @param {RuleSet} rules Chosen, among the family's as they are now. */
  async #reload(rules) {
    this.#boards.named = (await api.family()).rule_sets;
    this.#choose(rules);
  }

  /** @param {string} [note] */
  #show(note) {
    const { options } = this.#boards.rules;
    showWishes(allOptions(this.#boards.rules));
    for (const group of form.querySelectorAll("details")) {
      const isChanged = [...group.querySelectorAll("select")].some((each) => each.name in options);
      group.querySelector(".mark")?.toggleAttribute("hidden", !isChanged);
    }
    this.#showLinks();
    byId("rename").hidden = byId("forget").hidden = !this.#editing;
    byId("keep-note").textContent = note ?? "";
  }

  /** A new name goes on the sheet and in the link, whether or not it has been kept. */
  #showLinks() {
    const [{ rules }, typed] = [this.#boards, tidy(nameBox.value)];
    const query = queryOf(typed === this.#editing?.name ? rules : { ...rules, name: typed });
    const teams = this.#plan.teams ? "true" : undefined;
    byId("print").setAttribute("href", pageLink("rules", { ...query, teams, from: "setup" }));
    linkBox.value = pageLink("setup", query);
    linkBox.hidden = true;
  }
}
