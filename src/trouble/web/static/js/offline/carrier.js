/**
 * Keeps this copy of the family and its server's the same, when the family's own server is the
 * host. On any other host it does nothing, and makes no request.
 */

import { request } from "../api/http.js";
import { OPERATIONS } from "../api/routes.js";
import { ROOT } from "./site.js";
import { hasUnsent, setUnsent } from "./unsent.js";

const SERVER = new URL("../", ROOT);
const SOON_MS = 500;
const PLAYING_MS = 30_000; // A game that has been quiet for so long will not notice an exchange.
const RETRY_MS = 60_000;

/** The server sets this cookie. A Home Screen app on iOS is given cookies, and no other storage. */
const isFromServer = () => document.cookie.split("; ").includes("trouble_travel=1");

export class Carrier {
  /** @type {"" | "moving" | "arrived" | "refused"} "" while the server is out of reach. */
  state = "";
  /** Why the last exchange was refused. */
  problem = "";
  onChange = () => {};
  /** Counts the changes made here, so that one made during an exchange still counts as unsent. */
  #changes = 0;
  #isRunning = false;
  #timer = 0;
  #python;
  #arrived;

  /**
   * @param {import("./python.js").Python} python
   * @param {() => void} arrived Called after each exchange that went through.
   */
  constructor(python, arrived) {
    this.#python = python;
    this.#arrived = arrived;
    addEventListener("online", () => this.#runAfter(0));
    // Both on coming back, and on being put away, which may be the last chance.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden || hasUnsent()) this.#runAfter(0);
    });
    this.#runAfter(0);
  }

  /** The family has changed here. While a game is `playing`, the exchange waits for a lull. */
  changed({ playing = false } = {}) {
    if (!isFromServer()) return;
    this.#changes += 1;
    setUnsent(true);
    if (this.state === "arrived") this.#show("");
    this.#runAfter(playing ? PLAYING_MS : SOON_MS);
  }

  /** The page has gone, and with it any game that was being played. */
  leave() {
    this.onChange = () => {};
    if (this.#changes && this.state !== "arrived") this.#runAfter(SOON_MS);
  }

  /** @param {number} ms */
  #runAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), ms);
  }

  async #run() {
    if (!isFromServer() || !navigator.onLine) return;
    if (this.#isRunning) return this.#runAfter(SOON_MS);
    this.#isRunning = true;
    const exchange = () => this.#exchange();
    try {
      // The lock keeps other tabs out. A plain-HTTP page has no locks.
      await (navigator.locks?.request("trouble-carrying", exchange) ?? exchange());
    } catch (error) {
      const isRefusal = error instanceof Error && error.cause;
      this.problem = isRefusal ? error.message : "";
      this.#show(isRefusal ? "refused" : "");
      this.#runAfter(RETRY_MS);
    }
    this.#isRunning = false;
  }

  async #exchange() {
    const { inventory, changesFor, takeChanges } = OPERATIONS;
    const python = this.#python;
    const theirs = await request(SERVER, inventory, {});
    if (this.state !== "arrived") this.#show("moving");
    await python.started;
    const changes = this.#changes;
    const going = await python.ask(changesFor.name, { inventory: theirs });
    await request(SERVER, takeChanges, { changes: new Blob([going]) });
    if (changes === this.#changes) setUnsent(false);
    const ours = await python.ask(inventory.name, {});
    const coming = new Blob([await request(SERVER, changesFor, { inventory: ours })]);
    await python.ask(takeChanges.name, { changes: null }, await coming.arrayBuffer());
    this.#show(changes === this.#changes ? "arrived" : "");
    this.#arrived();
  }

  /** @param {Carrier["state"]} state */
  #show(state) {
    this.state = state;
    this.onChange();
  }
}
