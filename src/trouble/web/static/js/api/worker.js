/** The back end that is the project's own Python, in a worker that the travel edition's shell keeps. */

import { say } from "../i18n/words.js";
import { ask, Connection, saveFile, shell } from "../offline/asking.js";
import { ROOT } from "../offline/site.js";

/** @import * as Server from "./server.js" */

const PAGE = 10;

/**
 * @param {string} page
 * @param {Server.Query} query Fields with no value are left out.
 */
function address(page, query = {}, hash = "") {
  const url = new URL(page && `${page}.html${hash}`, ROOT);
  for (const [name, value] of Object.entries(query))
    if (value != null) url.searchParams.set(name, `${value}`);
  return url.href;
}

/** @param {number | string | null | undefined} round */
const numbered = (round) => Number(round) || null;

/** @returns {Promise<never>} */
const needsServer = () =>
  Promise.reject(new Error(say("In the travel edition, everyone plays on this one screen.")));

/**
 * Until Python has started, what it said last time will do.
 * @param {() => Promise<unknown>} remembered
 * @param {() => Promise<unknown>} fresh
 * @returns {Promise<any>}
 */
async function atOnce(remembered, fresh) {
  return (!shell.python.isReady && (await remembered().catch(() => null))) || fresh();
}

/**
 * From now on there is something to lose. Firefox asks the player, and the game does not wait.
 * @param {Promise<any>} begun
 */
function lasting(begun) {
  parent.navigator.storage?.persist?.().catch(() => {});
  return begun;
}

export const takesGuests = false;

/** @type {typeof Server.links} */
export const links = {
  home: () => address(""),
  setUp: (query) => address("setup", query),
  rules: (query) => address("rules", query),
  table: (game) => address("table", { game }),
  television: (game) => address("table", { game }),
  replay: (game, round, step) => address("replay", { game, round }, step ? `#${step}` : ""),
  record: (game, round) => address("table", { game, round }, "#record"),
  lastGood: (game) => address("table", { game, damaged: 1 }, "#record"),
  qrCode: () => "",
};

// A record has no address, so its link is answered here.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && link.hash === "#record")) return;
  event.preventDefault();
  const query = new URLSearchParams(link.search);
  const [game, round] = [query.get("game"), numbered(query.get("round"))];
  (query.has("damaged") ? ask("last_good", [game]) : ask("keepsake", [game, round])).then(
    ({ name, text }) => saveFile(name, text),
    (error) => shell.line.mention(error.message),
  );
});

/** @type {typeof Server.gameInLink} */
export const gameInLink = () => undefined;

/** @type {typeof Server.gameOfPage} */
export const gameOfPage = () => new URLSearchParams(location.search).get("game") ?? "";

/** @type {typeof Server.games} */
export const games = {
  create: (table) => lasting(ask("create", [table])),
  evenUp: (table) => ask("even_up", [table]),
  open: (file) => lasting(ask("open_record", [], { file })),
  rescue: (game) => ask("rescue", [game]),
  withCode: needsServer,
  list: (skip) =>
    atOnce(
      async () => {
        const lines = (await shell.store.heads()).slice(skip, skip + PAGE).map(({ line }) => line);
        return lines.every(Boolean) && lines;
      },
      () => ask("my_games", [skip, PAGE]),
    ),
  remove: (game) => ask("delete_game", [game]),
  details: (game) => ask("details", [game]),
  results: (game, round) => ask("game_results", [game, numbered(round)]),
  missed: (game, since) => ask("missed", [game, since]),
  setUp: (game) => ask("set_up_of", [game]),
  review: (game, round, progress) => ask("review", [game, round], { progress }),
  lessons: (game) => ask("lessons_of", [game]),
  invitation: needsServer,
  connect: (game, listener) =>
    new Connection(game, listener, () => location.replace(address("gone"))),
};

/** @type {typeof Server.players} */
export const players = {
  list: () =>
    atOnce(
      () => shell.store.players(),
      () => ask("my_players"),
    ),
  remove: (key) => ask("remove_player", [key]),
};

/** @type {typeof Server.referee} */
export const referee = {
  example: (question, edition) => ask("example", [question, edition]),
  ruling: (query) => ask("ruling", [new URL(address("", query)).search.slice(1)]),
  sketch: (request) => ask("sketch", [request]),
};

/** @type {typeof Server.computer} */
export const computer = { claim: needsServer, invitePhones: needsServer, stopPhones: needsServer };

/** What only the travel edition has. */
export const device = {
  offline: shell.offline,
  backUp: async () =>
    saveFile(`trouble-backup-${new Date().toLocaleDateString("sv")}.json`, await ask("back_up")),
  /** @type {(file: Blob, progress: (share: number) => void) => Promise<string>} Says how it went. */
  restore: (file, progress) => lasting(ask("restore", [], { file, progress })),
};
