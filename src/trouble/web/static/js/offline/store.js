/**
 * This device's games, in IndexedDB. Each method is one transaction, and is done only when that is
 * on the disk. `app/store.py` describes the methods. `docs/travel.md` has the format.
 */

import { ROOT } from "./site.js";

/** @typedef {[version: number, entry: string, key: string | null]} Row */
/** @typedef {[round: number, version: number, text: string]} Checkpoint */
/** @typedef {{id: string, version: number, at: number, summary?: string, members?: string[]}} Head */
/** @typedef {{game: string, device?: string, version: number, cards: unknown}} Shelved */
/** @typedef {Record<keyof typeof KEYS, IDBObjectStore>} Stores */

const FORMAT = 2;
const KEYS = {
  heads: "id",
  entries: ["game", "version"],
  rounds: ["game", "round"],
  shelf: "game",
  notes: "name",
};
const DEVICE = "travel"; // Whose a game or a row of the shelf is, if it does not say.
const LIST = "list_games";
const PROBE_BYTES = 4096;

/** @type {(request: IDBRequest) => Promise<any>} */
const result = (request) =>
  new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });

/** @type {(game: string, first?: number, last?: number | null) => IDBKeyRange} */
const logOf = (game, first = 1, last = null) =>
  IDBKeyRange.bound([game, first], [game, last ?? Infinity]);

/** @type {(head: Head) => string[]} */
const membersOf = (head) => head.members ?? [DEVICE];

/** @type {(rounds: IDBObjectStore, game: string, checkpoint: Checkpoint) => void} */
const putCheckpoint = (rounds, game, [round, version, text]) =>
  void rounds.put({ game, round, version, text });

/** @param {IDBOpenDBRequest} request Version 1 kept only the latest checkpoint, in the head. */
function upgrade({ result: database, transaction }) {
  for (const [name, keyPath] of Object.entries(KEYS))
    if (!database.objectStoreNames.contains(name)) database.createObjectStore(name, { keyPath });
  if (!transaction) return;
  const [heads, rounds] = [transaction.objectStore("heads"), transaction.objectStore("rounds")];
  transaction.objectStore("notes").clear();
  const all = heads.getAll();
  all.onsuccess = () => {
    for (const { id, version, at, checkpoint } of all.result) {
      heads.put({ id, version, at });
      const [, began, round] = /^\{"version":(\d+),"round":(\d+),/.exec(checkpoint) ?? [];
      if (round) putCheckpoint(rounds, id, [Number(round), Number(began), checkpoint]);
    }
  };
}

export class Store {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @param {string} stamp The release and the language. Kept text is good only for those. */
  constructor(stamp) {
    this.stamp = stamp;
  }

  async #open() {
    const request = indexedDB.open(`trouble:${ROOT.pathname}`, FORMAT);
    request.onupgradeneeded = () => upgrade(request);
    /** @type {IDBDatabase} */
    const database = await result(request);
    database.onversionchange = () => database.close();
    return database;
  }

  /**
   * @template T
   * @param {"read" | "write" | "note"} mode A note can be worked out again, so it need not wait.
   * @param {(stores: Stores) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async #run(mode, work, again = true) {
    const names = Object.keys(KEYS);
    let transaction;
    try {
      this.#database ??= this.#open();
      transaction = (await this.#database).transaction(
        names,
        mode === "read" ? "readonly" : "readwrite",
        { durability: mode === "write" ? "strict" : "relaxed" },
      );
    } catch (error) {
      this.#database = null; // iOS closes the connection of a page that has slept.
      if (again) return this.#run(mode, work, false);
      throw error;
    }
    const ended = new Promise((done, failed) => {
      transaction.oncomplete = done;
      transaction.onabort = () => failed(transaction.error);
    });
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const [found] = await Promise.all([work(/** @type {Stores} */ (stores)), ended]);
    return found;
  }

  /** @type {(game: string, row: Row, summary: string, checkpoint: Checkpoint | null, members: string[]) => Promise<boolean>} */
  append(game, [version, entry, key], summary, checkpoint, added) {
    return this.#run("write", async ({ heads, entries, rounds, notes }) => {
      const head = (await result(heads.get(game))) ?? { id: game, version: 0, members: [] };
      if (head.version !== version - 1) return false;
      const members = [...new Set([...membersOf(head), ...added])];
      heads.put({ id: game, version, at: Date.now(), summary, members });
      entries.add({ game, version, key, entry });
      if (checkpoint) putCheckpoint(rounds, game, checkpoint);
      notes.delete(LIST);
      return true;
    });
  }

  /** @type {(game: string, first: number, last: number | null) => Promise<Row[]>} */
  async read(game, first, last) {
    /** @type {Array<{version: number, entry: string, key: string | null}>} */
    const rows = await this.#run("read", ({ entries }) =>
      result(entries.getAll(logOf(game, first, last))),
    );
    return rows.map(({ version, entry, key }) => [version, entry, key]);
  }

  /** @type {(games: string[]) => Promise<Head[]>} */
  heads(games) {
    return this.#run("read", async ({ heads }) =>
      (await Promise.all(games.map((game) => result(heads.get(game))))).filter(Boolean),
    );
  }

  /** @type {(game: string) => Promise<Checkpoint[]>} */
  async checkpoints(game) {
    /** @type {Array<{round: number, version: number, text: string}>} */
    const rows = await this.#run("read", ({ rounds }) => result(rounds.getAll(logOf(game))));
    return rows.map(({ round, version, text }) => [round, version, text]);
  }

  /** @type {(game: string, summary: string, checkpoints: Checkpoint[]) => Promise<void>} */
  saveSummary(game, summary, checkpoints) {
    return this.#run("note", async ({ heads, rounds }) => {
      const head = await result(heads.get(game));
      if (!head) return;
      heads.put({ ...head, summary });
      for (const checkpoint of checkpoints) putCheckpoint(rounds, game, checkpoint);
    });
  }

  /** @param {string[]} devices */
  async gamesOf(devices) {
    /** @type {Head[]} */
    const all = await this.#run("read", ({ heads }) => result(heads.getAll()));
    const theirs = all.filter((head) => membersOf(head).some((each) => devices.includes(each)));
    return theirs.map(({ id }) => id);
  }

  /** @type {(game: string, devices: string[]) => Promise<"kept" | "deleted" | null>} */
  leave(game, devices) {
    return this.#run("write", async ({ heads, entries, rounds, notes }) => {
      const head = await result(heads.get(game));
      const members = head && membersOf(head).filter((each) => !devices.includes(each));
      if (!head || members.length === membersOf(head).length) return null;
      notes.delete(LIST);
      if (members.length) {
        heads.put({ ...head, members });
        return "kept";
      }
      heads.delete(game);
      for (const store of [entries, rounds]) store.delete(logOf(game));
      return "deleted";
    });
  }

  /** @param {string[]} devices */
  async shelf(devices) {
    /** @type {Shelved[]} */
    const all = await this.#run("read", ({ shelf }) => result(shelf.getAll()));
    const rows = all.map((row) => ({ device: DEVICE, ...row }));
    return rows.filter(({ device }) => devices.includes(device));
  }

  /** @type {(row: Shelved, old: Shelved | null) => Promise<boolean>} */
  saveShelfRow(row, old) {
    /** @param {Shelved | null} each */
    const content = (each) => JSON.stringify([each?.version, each?.cards]);
    return this.#run("write", async ({ shelf }) => {
      if (content(await result(shelf.get(row.game))) !== content(old)) return false;
      shelf.put(row);
      return true;
    });
  }

  /** @type {(name: string, answer: string) => Promise<void>} Keeps an operation's answer. */
  remember(name, answer) {
    const { stamp } = this;
    return this.#run("note", async ({ notes }) => void notes.put({ name, stamp, answer }));
  }

  /** @type {(name: string) => Promise<string | undefined>} That answer, if it is still of use. */
  remembered(name) {
    return this.#run("read", async ({ notes, heads, shelf }) => {
      const asked = [notes.get(name), heads.count(), shelf.count()];
      const [note, games, rows] = await Promise.all(asked.map(result));
      if (name.startsWith("list_") && !games && !rows) return "[]";
      return note?.stamp === this.stamp ? note.answer : undefined;
    });
  }

  /** Each game with its whole log. */
  everything() {
    return this.#run("read", async ({ heads, entries }) => {
      /** @type {Head[]} */
      const all = await result(heads.getAll());
      /** @type {Array<Array<{entry: string}>>} */
      const logs = await Promise.all(all.map(({ id }) => result(entries.getAll(logOf(id)))));
      return all.map(({ id, at }, index) => ({ id, at, log: logs[index].map((row) => row.entry) }));
    });
  }

  /**
   * Add to the end of some logs, and to the shelf.
   * @param {Array<{id: string, at: number, had: number, log: string[]}>} games
   * @param {Shelved[]} rows
   * @returns {Promise<boolean>} False, with nothing changed, if a game no longer has what it `had`.
   */
  restore(games, rows) {
    return this.#run("write", async ({ heads, entries, shelf, notes }) => {
      const found = await Promise.all(games.map(({ id }) => result(entries.count(logOf(id)))));
      if (games.some(({ had }, index) => had !== found[index])) return false;
      for (const { id, at, log } of games) {
        heads.put({ id, version: log.length, at });
        for (let version = 1; version <= log.length; version++)
          entries.put({ game: id, version, key: null, entry: log[version - 1] });
      }
      for (const row of rows) shelf.put(row);
      notes.delete(LIST);
      return true;
    });
  }

  /** Fails if a step could not be saved. */
  probe() {
    const filler = crypto.getRandomValues(new Uint8Array(PROBE_BYTES));
    return this.#run("write", async ({ notes }) => void notes.put({ name: "probe", filler }));
  }
}
