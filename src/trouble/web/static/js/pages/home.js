/** The front page: go on with a game, start one, or join one. */

import { api, gameInLink, goTo, pageLink, takesGuests } from "../api/index.js";
import { forceVoice } from "../audio/speech.js";
import { GameList, playersIn } from "../features/family/games.js";
import { Joining } from "../features/family/joining.js";
import { keepCurrent, settle } from "../features/family/keep-current.js";
import { loadFamily, NO_FAMILY } from "../features/family/load.js";
import { openChosenFiles } from "../features/family/open-file.js";
import { codeIn } from "../features/family/typed-code.js";
import { createDemoBoard } from "../features/learn/demo-board.js";
import { FarAway } from "../features/lobby/far-away.js";
import { goToTable } from "../features/play/go-to-table.js";
import { seatsOf } from "../features/setup/fitting.js";
import {
  defaultGame,
  distinctPlayers,
  lookOf,
  nameFor,
  seatPlanOf,
} from "../features/setup/seat-plan.js";
import { start } from "../features/setup/start-game.js";
import { listOf, paragraph, say, sayAs } from "../i18n/words.js";
import { isRefusal, runAction } from "../ui/action.js";
import { readQuestionAloud } from "../ui/aloud.js";
import { byId, sleep } from "../ui/dom.js";
import { facts } from "../ui/facts.js";
import { Hand } from "../ui/hand.js";
import { faceOf, picture } from "../ui/pictures.js";
import { pictured, question } from "../ui/question.js";

/** @import { NewTable } from "../api/protocol" */

const PLAYERS_TIMEOUT_MS = 1500;
const list = new GameList(showStarts);
const hand = new Hand();
const farAway = takesGuests ? new FarAway() : null;
let family = NO_FAMILY;
let setUp = defaultGame(family);

/** @param {NewTable} request */
const hasGuest = ({ seats }) => seats.some(({ kind }) => kind === "open");

/** @param {{seats: {little?: boolean}[]}} game */
const hasLittle = ({ seats }) => seats.some(({ little }) => little);

/** @param {NewTable} request */
function summary(request) {
  const values = {
    edition: request.rules_name || facts.editions[request.edition ?? "classic"].title,
    players: listOf(distinctPlayers(request).map(nameFor)),
  };
  if (seatPlanOf(request).teams) return say("{edition}, in teams: {players}", values);
  return say("{edition}: {players}", values);
}

/**
 * The default game with shorter rules. Its players, sides, pace, hints and tutor all stay.
 * @returns {NewTable}
 */
function shortGame() {
  const plan = seatPlanOf(setUp);
  const edition = hasLittle(setUp) ? "junior" : "quick";
  const seats = seatsOf(plan, facts.editions[edition].options);
  const { pace, hints, tutor, first } = setUp;
  return { edition, options: { teams: plan.teams }, seats, pace, hints, tutor, first };
}

function showStarts() {
  // Continue is only for the first game in the list: one that waits for this player, or the latest.
  const unfinished = list.listed
    .slice(0, 1)
    .find((game) => game.phase !== "over" || game.your_turn);
  byId("continue").hidden = !unfinished;
  byId("play").className = unfinished ? "tile" : "primary lead";
  if (unfinished) {
    byId("continue").setAttribute("href", pageLink("table", { game: unfinished.id }));
    const awaited = unfinished.phase === "over" ? say("Play again") : say("Your turn");
    byId("continue-label").textContent = unfinished.your_turn ? awaited : say("Continue");
    byId("continue-what").textContent = unfinished.status;
    byId("continue-faces").replaceChildren(...playersIn(unfinished).map((seat) => faceOf(seat)));
  }
  byId("play-label").textContent = unfinished ? say("New game") : sayAs("start a game", "Play");
  byId("play-what").textContent = hasGuest(setUp)
    ? // Translators: the game that the Play button would start waits for a guest.
      paragraph([say("Waits for a guest."), summary(setUp)])
    : summary(setUp);
  byId("play-faces").replaceChildren(...distinctPlayers(setUp).map((seat) => faceOf(lookOf(seat))));
  byId("short-what").textContent = summary(shortGame());
  if (takesGuests) byId("returning").hidden = family.people.length + list.listed.length > 0;
  byId("starts").classList.remove("waiting");
  forceVoice(hasLittle(setUp));
  if (unfinished && hasLittle(unfinished)) hand.pointAt(byId("continue"));
  else hand.pointAt(hasLittle(setUp) ? byId("play") : null);
}

/** @param {NewTable} request If it has a guest, ask first: the button does not show that. */
async function askAndStart(request) {
  if (hasGuest(request)) {
    const blue = (/** @type {string} */ face) => faceOf({ colour: "blue", face });
    const asking = question(
      say("Wait for a guest?"),
      say("Your last game had a guest, who joins by a link."),
      [
        ["bot", pictured(blue("gentle"), say("Play now, with a bot instead"))],
        ["wait", pictured(blue("guest"), say("Invite the guest again"))],
      ],
    );
    if (hasLittle(request)) readQuestionAloud("bot");
    const answer = await asking;
    if (!answer) return;
    const seats = request.seats.map((seat) =>
      seat.kind === "open" ? /** @type {const} */ ({ ...seat, kind: "bot", bot: "gentle" }) : seat,
    );
    if (answer === "bot") return play({ ...request, seats });
  }
  await play(request);
}

/** A head start that was set by hand may be worth far more with fewer pegs, so ask. */
async function startShortGame() {
  const request = shortGame();
  const isByHand = (/** @type {NewTable["seats"][0]} */ { head_start }) =>
    head_start && !head_start.evened;
  const pegs = (/** @type {NewTable} */ { edition, options }) =>
    `${options?.pegs ?? facts.editions[edition ?? "classic"].options.pegs}`;
  if (!request.seats.some(isByHand) || pegs(request) === pegs(setUp)) return askAndStart(request);
  const asking = question(
    say("Keep the head start?"),
    say("It was set for another number of pegs."),
    [
      ["level", pictured(picture("home", "red"), say("No head start"))],
      ["keep", pictured(picture("finish", "red"), say("Keep it"))],
    ],
  );
  if (hasLittle(request)) readQuestionAloud("level");
  const answer = await asking;
  const level = request.seats.map((seat) =>
    isByHand(seat) ? { ...seat, head_start: null } : seat,
  );
  return answer && askAndStart(answer === "keep" ? request : { ...request, seats: level });
}

/** @param {NewTable} request The game begins even if who is youngest cannot be kept. */
function play(request) {
  const ladder = family.set_up?.ladder;
  return start(
    request,
    (first) => first && api.keepSetUp({ ...setUp, first }, ladder).catch(() => {}),
  );
}

/** A game starts from today's names, as an old one would count as a correction. */
async function refreshFamily() {
  // Without the family, Play still works. The list of games says what is wrong.
  family = await loadFamily().catch(() => family);
  setUp = defaultGame(family);
}

byId("play").addEventListener("click", () =>
  runAction(byId("problem"), async () => {
    await refreshFamily();
    await (byId("continue").hidden ? play : askAndStart)(setUp);
  }),
);
byId("short").addEventListener("click", () =>
  runAction(byId("problem"), () => refreshFamily().then(startShortGame)),
);

byId("code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("code-form").scrollIntoView({ block: "center" }); // Any problem is shown below the box.
  const typed = byId("code", HTMLInputElement).value;
  const [id, digits] = [gameInLink(typed), codeIn(typed)];
  runAction(byId("code-problem"), () => (id ? goToTable({ id }) : followCode(digits)));
});

/** @param {string} digits A game's code, or else that of a device which asks to join the family. */
async function followCode(digits) {
  try {
    await goToTable(await api.findCode(digits));
  } catch (noGame) {
    if (!isRefusal(noGame, "unknown")) throw noGame;
    await api.applicant(digits).catch((error) => {
      throw isRefusal(error, "illegal") ? error : noGame;
    });
    goTo(`${pageLink("family")}#code=${digits}`);
  }
}

/** Fill the page. A `key` in the address proves that this browser is on the server's computer. */
async function load() {
  const ticket = new URLSearchParams(location.hash.slice(1)).get("key");
  if (ticket) {
    history.replaceState(null, "", pageLink("home"));
    await runAction(byId("problem"), async () => {
      await api.claimComputer({ ticket });
      document.getElementById("other-browser")?.remove();
    });
  }
  farAway?.refresh();
  const withPlayers = refreshFamily();
  // The buttons wait to be shown, so that Play does not turn into Continue under a finger.
  await Promise.all([list.load(0), Promise.race([withPlayers, sleep(PLAYERS_TIMEOUT_MS)])]);
  showStarts();
  withPlayers.then(showStarts);
}

/** @param {() => boolean} isFree */
async function showNews(isFree) {
  const before = list.listed;
  await list.refresh(isFree);
  if (list.listed === before) return;
  const lead = () => byId("continue").hidden || byId("continue").getAttribute("href");
  const led = lead();
  showStarts();
  if (lead() !== led) settle(byId("starts"));
  if (list.listed.map(({ id }) => id).join() !== before.map(({ id }) => id).join())
    settle(byId("games"));
}

if (takesGuests) keepCurrent(showNews);
for (const change of ["hashchange", "restored"]) addEventListener(change, load);
document.addEventListener("visibilitychange", () => document.hidden || load());
// A page that the Back button restores would offer the set-up from before it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
openChosenFiles(byId("games-problem"), load);
if (takesGuests) new Joining(load);
createDemoBoard(byId("toy"));
load();
