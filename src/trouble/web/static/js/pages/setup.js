/** Choosing the players and the rules. */

import { api, pageLink } from "../api/index.js";
import { COLOURS, opposite } from "../board/geometry.js";
import { loadFamily, NO_FAMILY } from "../features/family/load.js";
import { allOptions, ruleSet } from "../features/referee/rule-set.js";
import { Boards, boardRules } from "../features/setup/boards.js";
import { connectToChange } from "../features/setup/change-table.js";
import { seatsOf } from "../features/setup/fitting.js";
import { HeadStarts } from "../features/setup/head-start.js";
import { HouseRules } from "../features/setup/house-rules.js";
import { confirmRenaming, followFamily } from "../features/setup/identity.js";
import { Lengths } from "../features/setup/lengths.js";
import { offerToMatchBox } from "../features/setup/match-box.js";
import { defaultGame, nextBot, seatPlanOf, unusedAnimal } from "../features/setup/seat-plan.js";
import { Seats } from "../features/setup/seats.js";
import { start } from "../features/setup/start-game.js";
import { allOf, paragraph, say } from "../i18n/words.js";
import { runAction } from "../ui/action.js";
import { byId, field, sleep } from "../ui/dom.js";
import { facts } from "../ui/facts.js";
import { prefs, remember } from "../ui/prefs.js";
import { question } from "../ui/question.js";
import { connectThemePicker, offerEarnedThemes } from "../ui/theme-picker.js";

/** @import { FamilyView, LinkView, NewTable, SeatView } from "../api/protocol" */
/** @import { RuleSet } from "../features/referee/rule-set.js" */
/**
 * @typedef {object} Draft
 * @property {NewTable} request
 * @property {import("../features/setup/seat-plan.js").SeatPlan} plan
 * @property {FamilyView["people"]} [people] The family, as the plan knew it.
 * @property {boolean} boardPicked
 * @property {RuleSet} beforeJunior
 * @property {string} [table] The table that is being changed.
 */

const isFresh = !history.state;
const FAMILY_TIMEOUT_MS = 4000;
const paceForm = byId("pace-form", HTMLFormElement);
const problem = byId("problem");

/** The choices from before a visit to the rules page, whose links lead back here. */
function savedDraft() {
  try {
    return JSON.parse(sessionStorage.draft);
  } catch {
    return null;
  }
}

/**
 * @param {FamilyView} family
 * @param {LinkView} link It may bring a family's rules, and from the referee a position too.
 * @param {Draft | null} draft
 * @param {string} changing The table to change, or "" for a new one.
 * @param {NewTable} [current] How that table is set up now.
 */
function setUp(family, link, draft, changing, current) {
  const { position, keep } = link.fields;
  const [linked, inTeams] = [link.rules, link.rules?.options.teams === "true"];
  offerEarnedThemes(family.people);
  const initial = draft?.request ?? current ?? defaultGame(family);
  const plan = draft?.plan ?? seatPlanOf(initial);
  followFamily(plan, draft?.people ?? [], family.people);
  const seats = new Seats(plan, family.people, refresh);
  const create = current ? connectToChange(changing, showGuests, showBegun) : api.createGame;
  if (current) {
    byId("back", HTMLAnchorElement).href = pageLink("table", { game: changing });
    byId("back").setAttribute("aria-label", say("Back to the table"));
  }
  const last = boardRules({ ...initial, name: initial.rules_name });
  const boards = new Boards(
    linked && isFresh ? boardRules(linked) : last,
    family.rule_sets,
    choose,
  );
  const house = new HouseRules(boards, choose, plan);
  // Junior is chosen for a little player only while nobody has picked a board.
  let boardPicked = Boolean(linked) || (draft?.boardPicked ?? Boolean(last.name || current));
  let hadLittle = initial.seats.some(({ little }) => little);
  let beforeJunior = draft?.beforeJunior ?? boards.rules;
  const headStarts = new HeadStarts({ seats, request, refresh });
  const lengths = new Lengths(() => {
    if (byId("note").textContent === boards.blurb) byId("note").textContent = aboutGame();
  });
  const aboutGame = () => paragraph([boards.blurb, lengths.sentence].filter(Boolean));

  /** @returns {NewTable} */
  function request() {
    const options = { ...allOptions(boards.rules), teams: `${plan.teams}` };
    return {
      edition: boards.rules.edition,
      options,
      rules_name: boards.rules.name,
      seats: seatsOf(plan, options),
      position,
      pace: /** @type {NewTable["pace"]} */ (field(paceForm, "pace").value),
      hints: field(paceForm, "hints").checked,
      tutor: field(paceForm, "tutor").checked,
    };
  }

  /** The bots that a little player is up against, and that could be kinder. */
  function toughBots() {
    return COLOURS.flatMap((colour) => {
      const seat = plan.seats[colour];
      const helps = plan.teams && plan.seats[opposite(colour)]?.little;
      return seat?.bot && seat.bot !== "gentle" && !helps ? seat : [];
    });
  }

  /** @param {string} [message] */
  function refresh(message) {
    const little = Object.values(plan.seats).some((seat) => seat.little);
    if (little !== hadLittle && !boardPicked) {
      if (little) beforeJunior = boards.rules;
      boards.rules = little ? ruleSet("junior") : beforeJunior;
    }
    hadLittle = little;
    const table = request();
    seats.draw(table.seats);
    boards.draw(little);
    if (!position) lengths.show(boards.rules, table.seats.length, plan.teams);
    const misfits = headStarts.show(table);
    byId("teams").setAttribute("aria-pressed", `${plan.teams}`);
    byId("kind").hidden = !little || !toughBots().length;
    byId("offers").hidden = byId("kind").hidden && byId("offer-even").hidden;
    const note = message ?? (position ? "" : misfits || aboutGame());
    if (byId("note").textContent !== note) byId("note").textContent = note;
    byId("note").classList.toggle("problem", Boolean(misfits) && !message);
    if (message || misfits) byId("note").scrollIntoView({ block: "nearest" });
    problem.textContent = aboutDisplaced();
    saveDraft();
  }

  /** @type {(guests: SeatView[], relatives: SeatView[]) => void} */
  function showGuests(guests, relatives) {
    const before = aboutDisplaced();
    Object.assign(seats, { guests, relatives });
    seats.draw(request().seats);
    if (aboutDisplaced() !== before) problem.textContent = aboutDisplaced();
  }

  function aboutDisplaced() {
    const names = allOf(seats.displaced);
    return names && say("There is no seat left for {names}.", { names });
  }

  /** Ask before a guest who has joined loses their seat. */
  async function mayDisplace() {
    const names = allOf(seats.displaced);
    const text = say("They have joined on another device, and will only be able to watch.");
    const title = say("Go on without {names}?", { names });
    return !names || question(title, text, [["without", say("Start anyway")]]);
  }

  function showBegun() {
    problem.textContent = say("The game has begun. It can be changed when it is over.");
  }

  /** Store the choices so far, so that they survive a reload or a visit to the rules page. */
  function saveDraft() {
    const { people } = seats;
    const kept = { request: request(), plan, people, boardPicked, beforeJunior, table: changing };
    try {
      history.replaceState(kept, "");
      sessionStorage.draft = JSON.stringify(kept);
    } catch {
      // Safari limits how often history may change. The next save includes this one.
    }
  }

  /** @param {RuleSet} rules */
  function choose(rules) {
    boards.rules = rules;
    boardPicked = true;
    refresh();
  }

  function validRequest() {
    const table = request();
    if (table.seats.length < (plan.teams ? COLOURS.length : facts.fewest_seats))
      throw new Error(say("That is too few players for a game. Add a person or a bot."));
    return table;
  }

  async function begin() {
    const { people } = await loadFamily(); // It may have changed in another tab.
    followFamily(plan, seats.people, people);
    seats.people = people;
    const doubled = seats.doubled.at(-1);
    seats.chosen = doubled ?? seats.chosen;
    refresh();
    if (doubled) throw new Error(seats.whyDoubled(doubled));
    validRequest();
    if (!(await mayDisplace())) return;
    for (const seat of Object.values(plan.seats))
      if (!(await confirmRenaming(seat, people))) return;
    refresh();
    const table = request();
    const ladder = table.seats.some(({ bot }) => bot && bot === nextBot(table, people));
    // The game has been made by then, so it begins even if its set-up cannot be kept.
    const started = (/** @type {typeof table.first} */ first) =>
      position || api.keepSetUp({ ...table, first }, ladder).catch(() => {});
    await start(table, started, create, (colour) => seats.guestIn(colour));
  }

  /** Only the colours on a position's board can play. */
  async function fitPosition() {
    byId("from-position").hidden = false;
    for (const id of ["rules", "teams", "open-house"]) byId(id).hidden = true;
    plan.teams = inTeams;
    const { board } = await api.sketch({ position });
    seats.colours = COLOURS.filter((colour) => colour in board.pegs);
    seats.chosen = seats.colours[0];
    for (const colour of COLOURS) {
      const seat = plan.seats[colour] ?? { kind: "person", animal: unusedAnimal(plan) };
      if (colour in board.pegs) plan.seats[colour] = { ...seat, head_start: null };
      else delete plan.seats[colour];
    }
  }

  async function open() {
    if (!position && isFresh && inTeams && !plan.teams) seats.setTeams(true);
    try {
      if (position) await fitPosition();
    } finally {
      refresh();
      byId("setup").classList.remove("waiting");
    }
    if (link.problem && isFresh) throw new Error(link.problem);
    if (linked && !position && isFresh) house.offerToSave(Boolean(keep));
  }

  /** @type {Record<string, () => unknown>} */
  const taps = {
    teams() {
      seats.setTeams(!plan.teams);
      refresh(plan.teams ? say("Each team has two colours. One player can take both.") : undefined);
    },
    little: () => seats.change({ little: !seats.occupant?.little }),
    kind() {
      for (const seat of toughBots()) seat.bot = "gentle";
      refresh();
      byId("start").focus();
    },
    "open-pace": () => byId("pace", HTMLDialogElement).showModal(),
    start: () => runAction(problem, begin),
  };
  for (const [id, tap] of Object.entries(taps)) byId(id).addEventListener("click", tap);
  offerToMatchBox((edition) => choose(ruleSet(edition)));
  paceForm.addEventListener("change", saveDraft);
  byId("print").addEventListener("click", saveDraft); // Back may have led here from a later draft.
  field(paceForm, "pace").value = initial.pace ?? "normal";
  field(paceForm, "hints").checked = initial.hints ?? true;
  field(paceForm, "tutor").checked = initial.tutor ?? false;
  const offerTutor = () => {
    field(paceForm, "tutor").disabled = !field(paceForm, "hints").checked;
  };
  paceForm.addEventListener("change", offerTutor);
  offerTutor();
  runAction(problem, open);
}

connectThemePicker();
const autoMove = byId("auto-move", HTMLInputElement);
autoMove.checked = prefs.autoMove;
autoMove.addEventListener("change", () => remember({ autoMove: autoMove.checked }));

async function load() {
  let why = "";
  const refused = (/** @type {Error} */ error) => {
    why = error.message;
    return undefined;
  };
  const query = Object.fromEntries(new URLSearchParams(location.search));
  // A game can be set up without the family. If the server is away, Start says so.
  const [family, read] = await Promise.all([
    Promise.race([loadFamily().catch(() => {}), sleep(FAMILY_TIMEOUT_MS)]),
    location.search ? api.readLink(query).catch(refused) : undefined,
  ]);
  const link = read ?? { rules: null, fields: {}, problem: "" };
  const { from, position, table } = link.fields;
  /** @type {Draft | null} */
  const draft = history.state ?? (from === "setup" && !position ? savedDraft() : null);
  const changing = table ?? draft?.table ?? "";
  const current = changing ? await api.setUpOf(changing).catch(refused) : undefined;
  setUp(family || NO_FAMILY, link, draft, changing, current);
  if (why) problem.textContent = why;
}

load();
