/**
 * This device's games, in IndexedDB. Each method is one transaction, and is done only when that is
 * on the disk. What an entry or a card means is Python's business. `docs/travel.md` has the format.
 */

import { ROOT } from "./site.js";

/** @typedef {{version: number, key: string | null, entry: string}} Row */
/** @typedef {{id: string, version: number, at: number, checkpoint?: string, line?: object, lineOf?: string}} Head */
/** @typedef {{game: string, version: number}} Shelved */
/** @typedef {Record<"heads" | "entries" | "shelf" | "notes", IDBObjectStore>} Stores */

const FORMAT = 1;
const KEYS = { heads: "id", entries: ["game", "version"], shelf: "game", notes: "name" };
const PROBE_BYTES = 4096;

/** @type {(request: IDBRequest) => Promise<any>} */
const result = (request) =>
  new Promise((done, failed) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => failed(request.error);
  });

/** @type {(game: string, first?: number) => IDBKeyRange} */
const logOf = (game, first = 1) => IDBKeyRange.bound([game, first], [game, Infinity]);

export class Store {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @param {string} stamp The release and the language. Kept text is good only for those. */
  constructor(stamp) {
    this.stamp = stamp;
  }

  async #open() {
    const request = indexedDB.open(`trouble:${ROOT.pathname}`, FORMAT);
    request.onupgradeneeded = () => {
      for (const [name, keyPath] of Object.entries(KEYS))
        request.result.createObjectStore(name, { keyPath });
    };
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

  /** @type {(id: string, entry: string) => Promise<void>} */
  create(id, entry) {
    return this.#run("write", async ({ heads, entries }) => {
      heads.add({ id, version: 1, at: Date.now() });
      entries.add({ game: id, version: 1, key: null, entry });
    });
  }

  /** @type {(game: string, row: Row) => Promise<boolean>} False unless it is the log's next. */
  append(game, row) {
    return this.#run("write", async ({ heads, entries }) => {
      const head = await result(heads.get(game));
      if (head?.version !== row.version - 1) return false;
      heads.put({ ...head, version: row.version, at: Date.now() });
      entries.add({ game, ...row });
      return true;
    });
  }

  /** @type {(game: string, first: number) => Promise<{version: number, rows: Row[]} | null>} */
  read(game, first) {
    return this.#run("read", async ({ heads, entries }) => {
      const asked = [heads.get(game), entries.getAll(logOf(game, first))];
      const [head, rows] = await Promise.all(asked.map(result));
      return head ? { version: head.version, rows } : null;
    });
  }

  /** @param {string} game */
  remove(game) {
    return this.#run("write", async ({ heads, entries }) => {
      heads.delete(game);
      entries.delete(logOf(game));
    });
  }

  /** @type {(game: string) => Promise<string | undefined>} How its latest round began. */
  checkpoint(game) {
    return this.#run("read", async ({ heads }) => (await result(heads.get(game)))?.checkpoint);
  }

  /** Every game, newest first, with its `line` for the home page if that is up to date. */
  async heads() {
    /** @type {Head[]} */
    const all = await this.#run("read", ({ heads }) => result(heads.getAll()));
    return all
      .sort((one, other) => other.at - one.at)
      .map(({ id, version, at, line, lineOf }) => {
        const fresh = lineOf === `${this.stamp} ${version}`;
        return { id, version, at, line: fresh ? { ...line, updated: at / 1000 } : null };
      });
  }

  /** @type {(game: string, version: number, line: object) => Promise<void>} */
  noteLine(game, version, line) {
    return this.#note(game, { line, lineOf: `${this.stamp} ${version}` });
  }

  /** @type {(game: string, checkpoint: string) => Promise<void>} */
  noteCheckpoint(game, checkpoint) {
    return this.#note(game, { checkpoint });
  }

  /** @type {(game: string, noted: Partial<Head>) => Promise<void>} */
  #note(game, noted) {
    return this.#run("note", async ({ heads }) => {
      const head = await result(heads.get(game));
      if (head) heads.put({ ...head, ...noted });
    });
  }

  /** @returns {Promise<Shelved[]>} */
  shelf() {
    return this.#run("read", ({ shelf }) => result(shelf.getAll()));
  }

  /** @type {(row: Shelved, read: number) => Promise<void>} Unless another tab has got further. */
  shelve(row, read) {
    return this.#run("write", async ({ shelf }) => {
      if (((await result(shelf.get(row.game)))?.version ?? 0) === read) shelf.put(row);
    });
  }

  /** @param {object[]} players */
  notePlayers(players) {
    return this.#run("note", async ({ notes }) => void notes.put({ name: "players", players }));
  }

  /** @returns {Promise<object[] | undefined>} The shelf as it was last read, if that is known. */
  players() {
    return this.#run("read", async ({ notes, heads }) => {
      const noted = await result(notes.get("players"));
      return noted?.players ?? ((await result(heads.count())) ? undefined : []);
    });
  }

  /** Each game with its whole log. */
  everything() {
    return this.#run("read", async ({ heads, entries }) => {
      /** @type {Head[]} */
      const all = await result(heads.getAll());
      /** @type {Row[][]} */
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
    return this.#run("write", async ({ heads, entries, shelf }) => {
      const found = await Promise.all(games.map(({ id }) => result(entries.count(logOf(id)))));
      if (games.some(({ had }, index) => had !== found[index])) return false;
      for (const { id, at, log } of games) {
        heads.put({ id, version: log.length, at });
        for (let version = 1; version <= log.length; version++)
          entries.put({ game: id, version, key: null, entry: log[version - 1] });
      }
      for (const row of rows) shelf.put(row);
      return true;
    });
  }

  /** Fails if a step could not be saved. */
  probe() {
    const filler = crypto.getRandomValues(new Uint8Array(PROBE_BYTES));
    return this.#run("write", async ({ notes }) => void notes.put({ name: "probe", filler }));
  }
}
