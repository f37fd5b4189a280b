/** Four questions about luck and skill, answered for the chosen rules and players. */

import { api } from "../api/index.js";
import { forwardQueryInLinks, readAddress, writeAddress } from "../features/referee/links.js";
import { Answers } from "../features/referee/odds-answers.js";
import {
  notUnderstood,
  offerPlayers,
  playersFor,
  RulesPicker,
} from "../features/referee/odds-choice.js";
import { queryOf } from "../features/referee/rule-set.js";
import { paragraph } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId } from "../ui/dom.js";

/** @type {import("../api/protocol").OddsRequest["topics"]} */
const topics = ["luck", "first", "tips", "shorter"];
const answers = new Answers();

async function open() {
  const { rules, fields, problem } = await readAddress(["players"]);
  const picker = new RulesPicker(byId("rules"), rules, ask);
  const odd = offerPlayers(fields.players ?? "2", ask) ? [] : ["players"];

  function ask() {
    const [rules, players] = [queryOf(picker.rules), playersFor(picker)];
    byId("link-problem").textContent = "";
    writeAddress(picker.rules, { players: `${players}` });
    answers.start(() => api.odds({ rules, players, topics }));
  }

  ask();
  byId("link-problem").textContent = paragraph([problem, notUnderstood(odd)].filter(Boolean));
}

forwardQueryInLinks();
runAction(byId("link-problem"), open);
