/** The shell's end of the worker that runs Python. Requests wait in line until it has started. */

import { say } from "../../lib/words.js";
import { download } from "./site.js";

const SHELL = 0;
const NEEDED_FIRST = ["wasm", "stdlib", "game"];

export class Python {
  isReady = false;
  #worker = new Worker(new URL("thread.js", import.meta.url), { type: "module" });
  /** @type {Map<number, (text: string) => void>} */
  #listeners = new Map();
  #asked = SHELL;
  #line;
  #sizes;

  /**
   * @param {import("./shell.js").Site} site
   * @param {string} language
   * @param {string} stamp The store's.
   * @param {import("./line.js").Line} line
   */
  constructor(site, language, stamp, line) {
    this.#line = line;
    this.#sizes = site.sizes;
    const failed = () => line.fail(say("Trouble could not start on this device."));
    this.#worker.onerror = failed;
    /** @type {Promise<void>} */
    this.started = new Promise((started) => {
      this.#worker.onmessage = ({ data: [to, text] }) => {
        if (to !== SHELL) return this.#listeners.get(to)?.(text);
        const { ready, broken, needs, problem } = JSON.parse(text);
        if (ready) {
          this.isReady = true;
          line.progress("");
          started();
        } else if (broken) failed();
        else if (needs) this.#supply(needs);
        else line.problem(problem);
      };
    });
    this.#download([...NEEDED_FIRST, `words/${language}`]).then(
      (files) => {
        line.progress(say("Starting the game…"));
        this.#worker.postMessage({ start: [JSON.stringify(site), language, stamp], files }, files);
      },
      () => line.fail(say("Trouble could not be downloaded. Please check the network.")),
    );
  }

  /**
   * The shell downloads for the worker, which may be too busy, or older than the service worker.
   * @param {string[]} packs
   */
  #download(packs) {
    const size = packs.reduce((sum, pack) => sum + (this.#sizes[pack] ?? 0), 0);
    const began = performance.now();
    let bytes = 0;
    /** @param {number} more */
    const arrived = (more) => {
      bytes += more;
      // From the cache, it is over before anyone could read this.
      if (performance.now() - began > 300)
        this.#line.progress(say("Downloading the game…"), bytes / size);
    };
    return Promise.all(packs.map((pack) => download(`python/${pack}`, arrived)));
  }

  /** @param {string} pack */
  async #supply(pack) {
    const files = await this.#download([pack]).catch(() => []);
    this.#line.progress("");
    this.#worker.postMessage({ pack, files }, files);
  }

  /**
   * @param {string} name One of `travel/answers.py`, or of `Worker.hear`.
   * @param {unknown[]} given
   * @param {(text: string) => void} hear Gets each message about it, until the page is left.
   * @param {ArrayBuffer} [file]
   */
  call(name, given, hear, file) {
    this.#listeners.set(++this.#asked, hear);
    this.#worker.postMessage({ request: [this.#asked, name, JSON.stringify(given)], file });
    return this.#asked;
  }

  /** @param {string} name A request that has no answer. */
  tell(name) {
    this.#worker.postMessage({ request: [SHELL, name, "[]"] });
  }

  /** The page has gone, and its screens with it. */
  leave() {
    this.#listeners.clear();
    this.tell("leave");
  }
}
