/** The page of a table: its lobby, its game and its results. */

import { gameOfPage, games } from "../../api/index.js";
import { sound } from "../../audio/sound.js";
import { needVoice } from "../../audio/speech.js";
import { keepBlinking } from "../../board/moods.js";
import { Board } from "../../board/surface.js";
import { say } from "../../i18n/words.js";
import { byId, redraw } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { stayAwake } from "../../ui/wake-lock.js";
import { showTip } from "../learn/tips.js";
import { connectInvitation, showLobby } from "../lobby/lobby.js";
import { connectJoining, showSeating } from "../lobby/seating.js";
import { hideResults, showResults } from "../results/results.js";
import { showBanner, wordsFor } from "./banner.js";
import { CatchUp } from "./catch-up.js";
import { Controls } from "./controls.js";
import { showDamaged } from "./damaged.js";
import { announce, dressLog, isLogged, log } from "./log.js";
import { connectMenu, showMenu } from "./menu.js";
import { NextGame } from "./next-game.js";
import { flash, notify } from "./notice.js";
import { Playback } from "./playback.js";
import { floatReaction, lightSeat, quip, reactionOf, showSeats } from "./player-cards.js";
import { looksOf } from "./seats.js";
import { showTimer, TIMER_IS_ON } from "./timer.js";
import { call } from "./turn-alert.js";
import { upNext, viewerOf } from "./viewer.js";

/** @import { Reaction, State, TableView } from "../../api/protocol" */

const PAUSED = say("The game cannot be saved just now, so it is paused. It goes on by itself.");
// What another player did that takes no time on the board, and would pass without a word.
const UNSEEN = ["take_back", "lend", "reclaim"];

const page = byId("table");
const game = gameOfPage();
const television = page.dataset.view === "tv";
const board = new Board(
  byId("board"),
  say("The board. The button “Read board” says where every peg is."),
);
board.onCaption = (text, colour) => showBanner(text, board.lookOf(colour));
keepBlinking(board);
/** @type {State | undefined} The state on screen, which may be behind the latest. */
let shown;
/** @type {TableView | undefined} */
let latest;

/** @param {string | null | undefined} colour */
const seatOf = (colour) => shown?.table.seats.find((seat) => seat.colour === colour);
const hasLittle = () => shown?.you.seats.some((colour) => seatOf(colour)?.little) ?? false;

/** @type {import("./controls.js").Command} */
async function command(type, more) {
  // A take-back is offered before the screen has caught up with the move.
  const version = (type === "take_back" || nextGame.waiting ? latest : shown?.table)?.version ?? 0;
  const reply = await connection.send({ type, version, ...more });
  if (!reply.ok && reply.error !== "stale") flash(reply.message ?? "");
  return reply.ok;
}

const controls = new Controls(board, command);
const loadInvitation = connectInvitation(game);
connectMenu(game, command, () => shown && show(shown));
connectJoining(command);
if (television) byId("tray").append(byId("places"));

/** @param {State} state */
function show(state) {
  const viewer = viewerOf(state, television);
  const { table, you } = viewer;
  const before = shown?.table;
  shown = state;
  needVoice(!television && hasLittle());
  board.dress(looksOf(viewer.players));
  board.show(table.board, you.seats[0]);
  board.dome.show(table.last_pop);
  board.markLast(table.last_move);
  showSeats(board, viewer.players, table.board, Boolean(table.options.teams));
  lightSeat(table.paused ? null : table.turn, upNext(viewer));
  showLobby(viewer);
  showPresent(nextGame.waiting ?? state);
  showReactions(you.seats[0]);
  if (table.phase === "over")
    showResults(game, board, viewer, Boolean(before && before.phase !== "over"));
  else hideResults(board);
  nextGame.draw();
  showSection(table, before);
  controls.show(viewer, playback.current);
  announceComings(table, before);
  page.dataset.version = `${table.version}`;
  page.dataset.position = table.position;
}

/**
 * These are about the table as it is now, even over the results of the last game.
 * @param {State} state
 */
function showPresent(state) {
  const viewer = viewerOf(state, television);
  showTimer(viewer.table);
  showMenu(viewer);
  showSeating(viewer, command);
}

/** @param {string | undefined} colour */
function showReactions(colour) {
  const look = board.lookOf(colour);
  for (const button of colour ? byId("reactions").querySelectorAll(".emotes button") : []) {
    const emote = /** @type {Reaction["emote"]} */ (button.getAttribute("value"));
    redraw(/** @type {HTMLElement} */ (button.firstElementChild), look, () => [
      reactionOf(look, emote),
    ]);
  }
}

/**
 * @param {TableView} table
 * @param {TableView | undefined} before
 */
function announceComings(table, before) {
  for (const { colour, kind, away, name } of table.seats) {
    const was = before?.seats.find((seat) => seat.colour === colour && seat.kind === "person");
    if (was && kind === "person" && was.away !== away)
      announce(away ? say("{name} is away.", { name }) : say("{name} is here.", { name }));
  }
}

/**
 * @param {TableView} table
 * @param {TableView | undefined} before
 */
function showSection(table, before) {
  const part = (/** @type {TableView} */ { phase }) => (phase === "opening" ? "playing" : phase);
  if (before && part(before) === part(table)) return;
  page.dataset.phase = part(table);
  byId("lobby").hidden = table.phase !== "lobby";
  byId("game").hidden = table.phase === "lobby";
  // A name that is half typed is still wanted when the game starts or ends.
  // The page can be used before its first state, which must not shut what was opened.
  for (const dialog of before ? document.querySelectorAll("dialog") : [])
    if (dialog.id !== "renaming") dialog.close();
  const first = { lobby: "lobby-title", playing: "pop", over: "banner" }[part(table)];
  byId(first).focus({ preventScroll: true });
  scrollTo(0, 0);
  if (table.phase === "lobby") loadInvitation();
}

const playback = new Playback({
  board,
  show,
  busy({ die, colour }) {
    controls.hold();
    const name = seatOf(colour)?.name ?? "";
    if (die) showBanner(say("{name} pops…", { name }), board.lookOf(colour));
  },
  tell(events, aloud) {
    if (events.some(({ kind }) => kind === "rematch")) byId("log").replaceChildren();
    log(events);
    for (const { text } of aloud ? events : []) announce(text);
    controls.hold();
    if (shown?.table.phase === "over") return; // The line says who won, whoever comes or goes.
    for (const event of events.filter(isLogged)) {
      const who = event.by ?? event.colour;
      showBanner(wordsFor(event, seatOf(event.colour)?.name ?? ""), board.lookOf(who));
      if (event.kind === "bumped") quip(seatOf(event.by));
      const own = !television && shown?.you.seats.some((colour) => colour === event.colour);
      if (aloud && !own && UNSEEN.includes(event.kind)) flash(event.text, { quietly: true });
    }
  },
  async linger(event) {
    // A timer does not wait for an explanation, and a game that is over needs none.
    if (!television && latest?.turn) await showTip(event, hasLittle() && !latest.timer);
  },
  recall(past) {
    byId("log").replaceChildren();
    log(past);
  },
});

const catchUp = television ? null : new CatchUp(game, playback);
const nextGame = new NextGame(command, (state) => catchUp?.hear(state));

let calm = 0;
const connection = games.connect(
  game,
  {
    state(state) {
      const starting = latest?.phase === "lobby" && state.table.phase !== "lobby";
      const viewer = viewerOf(state, television);
      if (latest && !latest.timer && state.table.timer && viewer.you.seats.length)
        flash(TIMER_IS_ON);
      latest = state.table;
      call(viewer, starting);
      dressLog(looksOf(latest.seats));
      notify(latest.outage ? PAUSED : "");
      controls.offerTakeBack(viewer.may("take_back"));
      const nudged = state.events.some(({ kind }) => kind === "nudge");
      if (nudged && (viewer.may("pop") || viewer.may("move"))) sound("yourTurn");
      if (television) playback.add(state);
      else nextGame.hear(state);
      if (nextGame.waiting) showPresent(state);
    },
    reaction({ colour, emote, phrase }) {
      const words = facts.phrases[phrase ?? ""]?.text;
      floatReaction(board.lookOf(colour), emote, words ?? facts.emotes[emote].name);
      const name = seatOf(colour)?.name ?? "";
      if (words) announce(say("{name} says: {phrase}", { name, phrase: words }));
      else
        announce(say("{name} reacts: {reaction}!", { name, reaction: facts.emotes[emote].name }));
    },
    damaged: () => showDamaged(game),
    health(problem) {
      const offline = () => {
        notify(problem);
        controls.setOffline(true);
      };
      // A break that heals at once is not worth a notice.
      if (problem) calm ||= setTimeout(offline, 700);
      else {
        clearTimeout(calm);
        calm = 0;
        controls.setOffline(false);
      }
    },
  },
  television ? "tv" : undefined,
);

stayAwake();
