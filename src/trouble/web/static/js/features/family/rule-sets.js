/** The family's named rules, on the Family page. */

import { api, pageLink } from "../../api/index.js";
import { say } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { button, byId, html, redraw } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { question } from "../../ui/question.js";
import { queryOf } from "../referee/rule-set.js";

/** @import { NamedRules } from "../../api/protocol" */

/**
 * @param {NamedRules[]} ruleSets
 * @param {() => Promise<void>} reload
 */
export function showRuleSets(ruleSets, reload) {
  /** @param {NamedRules} rules */
  async function remove({ id, name }) {
    const text = say("Games that have begun keep them: {name}", { name });
    if (!(await question(say("Remove these rules?"), text, [["remove", say("Remove")]]))) return;
    await api.removeRules(id);
    await reload();
  }

  /** @param {NamedRules} rules */
  function item(rules) {
    const { id, name, edition } = rules;
    const about = html(
      "p",
      { id: `rules-${id}` },
      html("b", {}, html("bdi", {}, name)),
      html("small", {}, facts.editions[edition]?.title),
    );
    const described = { class: "button small", "aria-describedby": about.id };
    const href = pageLink("setup", queryOf(rules));
    const buttons = html(
      "div",
      { class: "row" },
      html("a", { ...described, href }, say("Play or change")),
      button(say("Remove"), () => runAction(byId("rules-problem"), () => remove(rules)), described),
    );
    return html("li", {}, about, buttons);
  }

  byId("no-rules").hidden = ruleSets.length > 0;
  byId("rule-sets").hidden = !ruleSets.length;
  redraw(byId("rule-sets"), ruleSets, () => ruleSets.map(item), byId("rules-title"));
}
