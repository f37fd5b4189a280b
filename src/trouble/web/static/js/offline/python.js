/** The shell's end of the worker that runs Python. Requests wait in line until it has started. */

import { say } from "../i18n/words.js";
import { answerListener } from "./answers.js";
import { download } from "./site.js";

/** @typedef {{worker: Worker, crashed: Promise<unknown>}} Thread */

const SHELL = 0;
const UNREAD_MS = 400; // From the cache, a download is over before anyone could read of it.

export class Python {
  isReady = false;
  /** @type {Map<number, (text: string) => void>} */
  #listeners = new Map();
  /** @type {Set<number>} The shell's own requests, which outlast a page. */
  #lasting = new Set();
  #asked = SHELL;
  #worker;
  #line;
  #sizes;

  /**
   * @param {Thread} thread
   * @param {Record<string, number>} sizes Each pack's.
   * @param {string} language
   * @param {string} stamp The store's.
   * @param {import("./line.js").Line} line
   */
  constructor({ worker, crashed }, sizes, language, stamp, line) {
    this.#worker = worker;
    this.#line = line;
    this.#sizes = sizes;
    const failed = () => line.fail(say("Trouble could not start on this device."));
    crashed.then(failed);
    line.progress(say("Starting the game…"));
    /** @type {Promise<void>} */
    this.started = new Promise((started) => {
      worker.onmessage = ({ data: [to, text] }) => {
        if (to !== SHELL) return this.#listeners.get(to)?.(text);
        const { share, ready, lost, broken, needs, problem } = JSON.parse(text);
        if (share === 1) line.progress(say("Starting the game…"));
        else if (share) this.#showDownload(share);
        else if (ready) {
          this.isReady = true;
          line.progress("");
          started();
        } else if (lost)
          line.fail(say("Trouble could not be downloaded. Please check the network."));
        else if (broken) failed();
        else if (needs) this.#supply(needs);
        else line.problem(problem);
      };
    });
    worker.postMessage({ language, stamp });
  }

  /** @param {number} share */
  #showDownload(share) {
    this.#line.progress(say("Downloading the game…"), share);
  }

  /**
   * On a first visit the worker is older than the service worker, and may not go through it.
   * @param {string} pack
   */
  async #supply(pack) {
    const began = performance.now();
    let bytes = 0;
    const file = await download(`python/${pack}`, (more) => {
      bytes += more;
      if (performance.now() - began > UNREAD_MS) this.#showDownload(bytes / this.#sizes[pack]);
    }).catch(() => null);
    this.#line.progress("");
    this.#worker.postMessage({ pack, file });
  }

  /**
   * @param {string} name An operation's, or one that `Worker.hear` knows.
   * @param {object} given
   * @param {(text: string) => void} hear Gets each message about it, until the page is left.
   * @param {ArrayBuffer} [file]
   */
  call(name, given, hear, file) {
    this.#listeners.set(++this.#asked, hear);
    this.#worker.postMessage({ request: [this.#asked, name, JSON.stringify(given)], file });
    return this.#asked;
  }

  /**
   * Run an operation for the shell itself.
   * @param {string} name
   * @param {object} given
   * @param {ArrayBuffer} [file]
   * @returns {Promise<any>}
   */
  ask(name, given, file) {
    let address = SHELL;
    return new Promise((done, failed) => {
      address = this.call(name, given, answerListener(done, failed), file);
      this.#lasting.add(address);
    }).finally(() => {
      this.#lasting.delete(address);
      this.#listeners.delete(address);
    });
  }

  /** @param {string} name A request that has no answer. */
  tell(name) {
    this.#worker.postMessage({ request: [SHELL, name, "[]"] });
  }

  /** The page has gone, and its screens with it. */
  leave() {
    for (const address of this.#listeners.keys())
      if (!this.#lasting.has(address)) this.#listeners.delete(address);
    this.tell("leave");
  }
}
