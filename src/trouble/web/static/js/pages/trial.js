/**
 * Try it yourself. The address has A's rules as any referee's page has, then `way`, B's rules as a
 * query in `b`, `b_way` and `players`. Once games are played, `seed` comes last.
 */

import { api, pageLink } from "../api/index.js";
import { forwardQueryInLinks, readAddress, writeAddress } from "../features/referee/links.js";
import { Answers } from "../features/referee/odds-answers.js";
import { badge } from "../features/referee/odds-charts.js";
import {
  bare,
  changesIn,
  notUnderstood,
  offerPlayers,
  playersFor,
  RulesPicker,
  titleOf,
} from "../features/referee/odds-choice.js";
import { queryOf, ruleSet } from "../features/referee/rule-set.js";
import { paragraph, say } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { sendLink } from "../ui/clipboard.js";
import { byId, html } from "../ui/dom.js";
import { facts } from "../ui/facts.js";
import { saveFile } from "../ui/save-file.js";

/** @import { ArmRequest } from "../api/protocol" */
/** @import { RuleSet } from "../features/referee/rule-set.js" */

// A seed always has six digits, so a link that was cut short is noticed.
const isSeed = (text = "") => /^[1-9]\d{5}$/.test(text);
const newSeed = () => 100_000 + Math.floor(Math.random() * 900_000);

/** One of the two things that are compared. */
class Arm {
  /** @param {string} letter @param {RuleSet} rules @param {string} way */
  constructor(letter, rules, way) {
    const id = letter.toLowerCase();
    this.letter = letter;
    this.picker = new RulesPicker(byId(`rules-${id}`), rules, changed);
    this.way = byId(`way-${id}`, HTMLSelectElement);
    this.isUnderstood = [...this.way.options].some(({ value }) => value === bare(way));
    if (this.isUnderstood) this.way.value = bare(way);
    const explain = () => byId(`how-${id}`).replaceChildren(this.#how);
    for (const listener of [explain, changed]) this.way.addEventListener("change", listener);
    explain();
  }

  get #how() {
    return this.way.selectedOptions[0].dataset.how ?? "";
  }

  get request() {
    return /** @type {ArmRequest} */ ({ rules: queryOf(this.picker.rules), way: this.way.value });
  }

  /** All that was chosen, for a sheet that is read away from the form. */
  summary() {
    const { rules } = this.picker;
    const way = { label: this.way.selectedOptions[0].text, value: this.#how };
    const edition = rules.name && facts.editions[rules.edition].title;
    return html(
      "p",
      {},
      badge(this.letter),
      html("span", { class: "unseen", translate: "no" }, `${this.letter} `),
      html("b", {}, html("bdi", {}, titleOf(rules))),
      html("small", {}, edition),
      html("small", {}, changesIn(rules)),
      html("small", {}, say("{label}: {value}", way)),
    );
  }
}

/** @type {Arm[]} */
let arms = [];
let saveResult = () => {};
const link = byId("link", HTMLInputElement);
const answers = new Answers(({ csv }) => {
  saveResult = () => saveFile("trouble-trial.csv", csv ?? "", "text/csv");
  byId("keeping").hidden = false;
});

/** @param {number} [seed] Puts the choice in the address, and returns its own fields. */
function keep(seed) {
  const [a, b] = arms;
  const fields = {
    way: a.way.value,
    b: `${new URLSearchParams(b.request.rules)}`,
    b_way: b.way.value,
    players: `${playersFor(a.picker, b.picker)}`,
    seed: seed?.toString(),
  };
  writeAddress(a.picker.rules, fields);
  byId("keeping").hidden = true;
  for (const id of ["link-problem", "sent"]) byId(id).textContent = "";
  return fields;
}

function changed() {
  keep();
  answers.clear();
}

/** @param {number} seed */
function play(seed) {
  const [a, b] = arms.map((arm) => arm.request);
  const players = playersFor(...arms.map((arm) => arm.picker));
  link.value = pageLink("trial", { ...a.rules, ...keep(seed) });
  byId("link-text").textContent = link.value;
  const shown = byId("players").hidden ? 4 : players;
  const how = paragraph([
    say("One player or team plays in that way, and the others move any peg."),
    say("Players: {players}. Dice number: {seed}.", { players: shown, seed }),
    ...(shown < 4 && arms.some((arm) => arm.picker.isInTeams)
      ? [say("The teams play with four colours.")]
      : []),
  ]);
  byId("played").replaceChildren(...arms.map((arm) => arm.summary()), html("small", {}, how));
  answers.start(() => api.trial({ a, b, players, seed }));
  byId("outcome").classList.add("begun");
  byId("outcome").scrollIntoView();
}

/** Play with new dice. The focus moves on, as the button that had it may be gone. */
function playAfresh() {
  play(newSeed());
  byId("state").focus({ preventScroll: true });
}

async function open() {
  const { rules, fields, problem } = await readAddress(["way", "b", "b_way", "players", "seed"]);
  const other = await api.readLink(Object.fromEntries(new URLSearchParams(fields.b)));
  const theirs = other.rules ?? rules;
  const isResult = "seed" in fields; // Then nothing may be missing.
  const usual = (/** @type {string} */ value) => (isResult ? "" : value);
  arms = [
    new Arm("A", rules, fields.way ?? usual("random")),
    new Arm(
      "B",
      ruleSet(theirs.edition, theirs.options, theirs.name),
      fields.b_way ?? usual("tactical"),
    ),
  ];
  const understood = {
    way: arms[0].isUnderstood,
    b: other.rules || !isResult,
    b_way: arms[1].isUnderstood,
    players: offerPlayers(fields.players ?? usual("2"), changed),
    seed: isSeed(bare(fields.seed)) || !isResult,
  };
  const odd = Object.entries(understood).flatMap(([name, is]) => (is ? [] : [name]));
  const told = [problem, other.problem, notUnderstood(odd)].filter(Boolean);
  if (isResult && !told.length) return play(Number(bare(fields.seed)));
  keep();
  if (isResult)
    told.push(say("Its result cannot be repeated. Check the choices, and play afresh."));
  byId("link-problem").textContent = paragraph(told);
}

byId("choice").addEventListener("submit", (event) => {
  event.preventDefault();
  playAfresh();
});
byId("again").addEventListener("click", playAfresh);
byId("print").addEventListener("click", () => print());
byId("save").addEventListener("click", () => saveResult());
byId("send").addEventListener("click", async () => {
  byId("sent").textContent = await sendLink(link);
});
forwardQueryInLinks();
runAction(byId("link-problem"), open);
