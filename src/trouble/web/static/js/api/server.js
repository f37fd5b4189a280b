/** The back end that is a server. A failure's message is fit to show. */

import { say } from "../i18n/words.js";
import { Connection } from "./socket.js";

/** @import { Created, Details, Frame, Invitation, Listed, Missed, NewTable, Results } from "./protocol" */
/** @import { Proposal, Review, Ruling, Sketch, SketchRequest } from "./answers" */
/** @typedef {Record<string, string | number | null | undefined>} Query */

// Found from this file's own address, so nothing depends on the path that the site is under.
const ROOT = new URL("../../../../", import.meta.url);

/**
 * @param {string} path
 * @param {Query} query Fields with no value are left out.
 */
function address(path, query = {}) {
  const url = new URL(path, ROOT);
  for (const [name, value] of Object.entries(query))
    if (value != null) url.searchParams.set(name, `${value}`);
  return url.href;
}

/**
 * @param {string} url
 * @param {string} method
 * @param {unknown} [body] JSON data, or a file to send as it is.
 * @returns {Promise<any>}
 */
async function ask(url, method = "GET", body = undefined) {
  const response = await fetch(url, {
    method,
    cache: "no-store", // After the Back button, a browser reuses old answers without asking.
    headers: { "x-trouble-page": "1", ...(body ? { "content-type": "application/json" } : {}) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  if (answer?.message) throw new Error(answer.message, { cause: answer.error });
  if (response?.status === 413) throw new Error(say("That is too large for this server."));
  throw new Error(say("The game's server is not answering. Please try again."));
}

/** Whether anyone on another device can come to a table. */
export const takesGuests = true;

/** Where the pages and the files are. */
export const links = {
  home: () => address(""),
  /** @param {Query} query */
  setUp: (query) => address("new", query),
  /** @param {Query} query */
  rules: (query) => address("referee/rules", query),
  /** @param {string} game */
  table: (game) => address(`g/${game}`),
  /** @param {string} game */
  television: (game) => address(`g/${game}/tv`),
  /** @type {(game: string, round?: number | string, step?: number) => string} */
  replay: (game, round, step) => address(`g/${game}/replay${step ? `#${step}` : ""}`, { round }),
  /** @type {(game: string, round?: number) => string} */
  record: (game, round) => address(`app/games/${game}/record`, { round }),
  /** @type {(game: string, host: string) => string} A link to another address is a new picture. */
  qrCode: (game, host) => address(`app/games/${game}/qr.svg`, { host }),
  /** @param {string} game A damaged game's record, as far as it adds up. */
  lastGood: (game) => address(`app/games/${game}/last-good`),
};

/** @param {string} text Gives the game that a link in it names, if there is one. */
export function gameInLink(text) {
  return /\/g\/([a-z0-9]{12})\b/i.exec(text)?.[1].toLowerCase();
}

/** The game that this page's own link names. */
export function gameOfPage() {
  return location.pathname.slice(ROOT.pathname.length).split("/")[1];
}

export const games = {
  /** @type {(table: NewTable) => Promise<Created>} */
  create: (table) => ask(address("api/games"), "POST", table),
  /** @type {(table: NewTable) => Promise<Proposal[]>} A fair head start for each little seat. */
  evenUp: (table) => ask(address("app/even-up"), "POST", table),
  /** @type {(record: Blob) => Promise<Created>} */
  open: (record) => ask(address("api/records"), "POST", record),
  /** @type {(game: string) => Promise<Created>} A new table, from a damaged game's last good step. */
  rescue: async (game) => ask(address("api/records"), "POST", await ask(links.lastGood(game))),
  /** @type {(digits: string) => Promise<{id: string}>} */
  withCode: (digits) => ask(address(`api/codes/${digits}`)),
  /** @type {(skip: number) => Promise<Listed[]>} This device's games, ten at a time. */
  list: (skip) => ask(address("app/games", { skip })),
  /** @type {(game: string) => Promise<void>} */
  remove: (game) => ask(address(`app/games/${game}`), "DELETE"),
  /** @type {(game: string) => Promise<Details>} */
  details: (game) => ask(address(`api/games/${game}`)),
  /** @type {(game: string, round?: number | string | null) => Promise<Results>} */
  results: (game, round) => ask(address(`api/games/${game}/results`, { round })),
  /** @type {(game: string, since: number) => Promise<Missed>} */
  missed: (game, since) => ask(address(`app/games/${game}/missed`, { since })),
  /** @type {(game: string) => Promise<NewTable>} The request that would leave a table as it is. */
  setUp: (game) => ask(address(`app/games/${game}/set-up`)),
  /** @type {(game: string, round: number, progress: (share: number) => void) => Promise<Review>} */
  review: (game, round) => ask(address(`app/games/${game}/review`, { round })),
  /** @type {(game: string) => Promise<import("./answers").Lesson[]>} */
  lessons: (game) => ask(address(`app/games/${game}/lessons`)),
  /** @type {(game: string) => Promise<Invitation>} */
  invitation: (game) => ask(address(`api/games/${game}/invitation`)),
  /** @type {(game: string, listener: import("./socket.js").Listener, view?: "tv") => Pick<Connection, "send">} */
  connect: (game, listener, view) =>
    new Connection(
      address(`api/games/${game}/socket`, { protocol: 1, view }).replace("http", "ws"),
      listener,
    ),
};

export const players = {
  /** @type {() => Promise<import("./answers").Player[]>} This device's, the latest first. */
  list: () => ask(address("app/players")),
  /** @type {(key: string) => Promise<void>} */
  remove: (key) => ask(address("app/players", { key }), "DELETE"),
};

export const referee = {
  /** @type {(question: string, edition: string) => Promise<Frame[]>} */
  example: (question, edition) => ask(address(`app/examples/${question}`, { edition })),
  /** @type {(query: Query) => Promise<Ruling>} */
  ruling: (query) => ask(address("app/ruling", query)),
  /** @type {(request: SketchRequest) => Promise<Sketch>} */
  sketch: (request) => ask(address("app/sketch"), "POST", request),
};

/** What only the computer that runs the server can do. */
export const computer = {
  /** @type {(ticket: string) => Promise<void>} */
  claim: (ticket) => ask(address("app/computer"), "POST", { ticket }),
  /** @type {(at?: string) => Promise<void>} With no address, the server takes the likeliest. */
  invitePhones: (at) => ask(address("app/invite-phones", { address: at }), "POST"),
  /** @type {() => Promise<void>} */
  stopPhones: () => ask(address("app/invite-phones"), "DELETE"),
};
