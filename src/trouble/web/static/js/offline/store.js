/**
 * This device's games, in IndexedDB. Each method is one transaction, and is done only when that is
 * on the disk. `app/store.py` describes the methods. `docs/travel.md` has the format.
 */

import { ROOT } from "./site.js";

/** @typedef {[version: number, entry: string, key: string | null]} Row */
/** @typedef {[round: number, version: number, text: string]} Checkpoint */
/** @typedef {{id: string, version: number, at: number, summary?: string, members?: string[]}} Head */
/** @typedef {[kind: string, key: string, text: string | null]} FamilyRecord */
/** @typedef {Record<keyof typeof KEYS, IDBObjectStore>} Stores */

const FORMAT = 2;
const KEYS = {
  heads: "id",
  entries: ["game", "version"],
  rounds: ["game", "round"],
  records: ["family", "kind", "key"],
  families: "id",
  notes: "name",
};
const DEVICE = "travel"; // Whose a game is, if it does not say.
const LIST = "list_games";
/** @type {Record<string, string>} The answers for a device that has stored nothing. */
const NOTHING_YET = { [LIST]: "[]", family: '{"people":[],"rule_sets":[],"set_up":null}' };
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

/** @param {IDBOpenDBRequest} request Version 1 had a `shelf`, and only the latest checkpoint. */
function upgrade({ result: database, transaction }) {
  for (const [name, keyPath] of Object.entries(KEYS))
    if (!database.objectStoreNames.contains(name)) database.createObjectStore(name, { keyPath });
  if (!transaction || !database.objectStoreNames.contains("shelf")) return;
  const shelf = transaction.objectStore("shelf").getAll();
  shelf.onsuccess = () => {
    for (const row of shelf.result) {
      const record = { family: DEVICE, kind: "cards", key: row.game, text: JSON.stringify(row) };
      transaction.objectStore("records").put(record);
    }
    database.deleteObjectStore("shelf");
  };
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

  /** @type {(game: string, had: number, rows: Row[], at: number, summary: string, checkpoints: Checkpoint[], member: string) => Promise<boolean>} */
  restore(game, had, rows, at, summary, checkpoints, member) {
    return this.#run("write", async ({ heads, entries, rounds, notes }) => {
      const head = (await result(heads.get(game))) ?? { id: game, version: 0, members: [] };
      if (head.version !== had) return false;
      const grown = rows.length ? { version: had + rows.length, at, summary } : {};
      heads.put({ ...head, ...grown, members: [...new Set([...membersOf(head), member])] });
      for (const [version, entry, key] of rows) entries.add({ game, version, key, entry });
      for (const checkpoint of checkpoints) putCheckpoint(rounds, game, checkpoint);
      notes.delete(LIST);
      return true;
    });
  }

  /** @type {(family: string, tables: string[] | null) => Promise<[number, FamilyRecord[]]>} */
  records(family, tables) {
    return this.#run("read", async ({ families, records }) => {
      // No kind sorts after "table", and an array sorts after any text.
      const range = IDBKeyRange.bound([family], [family, tables ? "table" : []]);
      const asked = (tables ?? []).map((game) => records.get([family, "table", game]));
      const [head, ...found] = await Promise.all(
        [families.get(family), records.getAll(range), ...asked].map(result),
      );
      const rows = found.flat().filter(Boolean);
      return [head?.revision ?? 0, rows.map(({ kind, key, text }) => [kind, key, text])];
    });
  }

  /** @type {(family: string, revision: number, changes: FamilyRecord[]) => Promise<boolean>} */
  writeRecords(family, revision, changes) {
    return this.#run("write", async ({ families, records, notes }) => {
      if (((await result(families.get(family)))?.revision ?? 0) !== revision) return false;
      families.put({ id: family, revision: revision + 1 });
      for (const [kind, key, text] of changes)
        text === null
          ? records.delete([family, kind, key])
          : records.put({ family, kind, key, text });
      notes.clear();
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
    return this.#run("read", async ({ notes, heads, records }) => {
      const asked = [notes.get(name), heads.count(), records.count()];
      const [note, games, rows] = await Promise.all(asked.map(result));
      if (!games && !rows) return NOTHING_YET[name];
      return note?.stamp === this.stamp ? note.answer : undefined;
    });
  }

  /** Fails if a step could not be saved. */
  probe() {
    const filler = crypto.getRandomValues(new Uint8Array(PROBE_BYTES));
    return this.#run("write", async ({ notes }) => void notes.put({ name: "probe", filler }));
  }
}
