/** The page of a table: its lobby, its game and its results. */

import { gameOfPage, games } from "../backend/index.js";
import { Board } from "../board/board.js";
import { byId } from "../lib/dom.js";
import { facts } from "../lib/facts.js";
import { say } from "../lib/words.js";
import { confetti, showResults } from "../results/results.js";
import { Controls } from "../table/controls.js";
import { connectInvitation, showLobby } from "../table/lobby.js";
import { announce, log } from "../table/log.js";
import { connectMenu, showMenu } from "../table/menu.js";
import { flash, notify } from "../table/notice.js";
import { floatReaction, showBanner, showSeats } from "../table/panel.js";
import { Playback } from "../table/playback.js";
import { sceneOf } from "../table/scene.js";
import { connectJoining, showSeating } from "../table/seating.js";

/** @import { State, TableView } from "../protocol" */

const PAUSED = say("The game cannot be saved just now, so it is paused. It goes on by itself.");
const SECTIONS = { lobby: "lobby", opening: "game", playing: "game", over: "results" };
const FIRST_FOCUS = { lobby: "lobby-title", game: "pop", results: "headline" };

const page = byId("table");
const game = gameOfPage();
const television = page.dataset.view === "tv";
const board = new Board(
  byId("board"),
  say("The board. The button “Read board” says where every peg is."),
);
/** @type {TableView | undefined} */
let shown;

/** @type {import("../table/controls.js").Command} */
async function command(type, more) {
  const reply = await connection.send({ type, version: shown?.version ?? 0, ...more });
  if (!reply.ok && reply.error !== "stale") flash(reply.message ?? "");
  return reply.ok;
}

const controls = new Controls(board, command);
const loadInvitation = connectInvitation(game);
connectMenu(game, command);
connectJoining(command);
byId("rematch").addEventListener("click", () => command("rematch"));
byId("play-on").addEventListener("click", () => command("play_on"));

/** @param {State} state */
function show(state) {
  const scene = sceneOf(state, television);
  const { table, you } = scene;
  const before = shown;
  shown = table;
  board.show(table.board, you.seats[0]);
  board.dome.show(table.last_pop);
  board.markLast(table.last_move);
  if (before?.hint && !table.hint) board.showCaption("");
  showBanner(table, you);
  showSeats(table.seats, table.turn);
  showMenu(scene);
  showLobby(scene, television);
  showSeating(scene, command);
  showSection(table, before);
  controls.show(scene, playback.current);
  if (table.phase === "over") showResults(game, scene);
  for (const seat of table.seats) {
    const was = before?.seats.find(
      ({ colour, kind }) => colour === seat.colour && kind === "person",
    );
    if (!was || seat.kind !== "person" || was.away === seat.away) continue;
    const { name } = seat;
    announce(seat.away ? say("{name} is away.", { name }) : say("{name} is here.", { name }));
  }
  page.dataset.version = `${table.version}`;
  page.dataset.position = table.position;
}

/**
 * @param {TableView} table
 * @param {TableView | undefined} before
 */
function showSection(table, before) {
  const section = SECTIONS[table.phase];
  if (before && SECTIONS[before.phase] === section) return;
  for (const [id, first] of Object.entries(FIRST_FOCUS)) {
    byId(id).hidden = id !== section;
    if (id !== section) continue;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId(first).focus({ preventScroll: true });
  }
  scrollTo(0, 0);
  log([]);
  if (section === "lobby") loadInvitation();
  if (section === "results" && before) confetti();
}

const playback = new Playback({
  board,
  show,
  busy: () => controls.hold(),
  tell(events, aloud) {
    if (events.some(({ kind }) => kind === "rematch")) byId("log").replaceChildren();
    log(events);
    for (const { text } of aloud ? events : []) announce(text);
    controls.heard(events);
    controls.hold();
  },
  recall(past) {
    byId("log").replaceChildren();
    log(past);
    controls.heard(past);
  },
});

let calm = 0;
const connection = games.connect(game, {
  state(state) {
    notify(state.table.outage ? PAUSED : "");
    playback.add(state);
  },
  reaction(reaction) {
    floatReaction(reaction);
    const name = shown?.seats.find(({ colour }) => colour === reaction.colour)?.name ?? "";
    announce(
      say("{name} reacts: {reaction}!", { name, reaction: facts.emotes[reaction.emote].name }),
    );
  },
  health(problem) {
    // A break that heals at once is not worth a notice.
    if (problem) calm ||= setTimeout(() => notify(problem), 700);
    else clearTimeout(calm);
    if (!problem) calm = 0;
  },
});

// A screen that sleeps between turns is a nuisance. Plain-HTTP pages have no wake lock.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
