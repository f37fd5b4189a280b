/**
 * The window around the travel edition's pages. A worker ends with its page, and Python takes a
 * second or two to start, so the shell keeps it while a frame goes from page to page. The address
 * bar and the title follow the frame.
 */

import { say } from "../i18n/words.js";
import { Carrier } from "./carrier.js";
import { step, stepByLinks } from "./history.js";
import { Line } from "./line.js";
import { Offline } from "./offline.js";
import { printInPlaceOf } from "./printing.js";
import { Python } from "./python.js";
import { Store } from "./store.js";
import { IS_WEBKIT } from "./webkit.js";

/** @typedef {{release: string, server: string, sizes: Record<string, number>}} Site */

const NEVER = new Promise(() => {});

export class Shell {
  #site;
  #frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
  line = new Line();
  goTo = step;
  #pages;
  /** The state of the page that was showing before a reload or Back, such as a set-up's draft. */
  #resumed = history.state;

  /**
   * @param {Site} site
   * @param {Record<string, string>} pages Those that are the same whatever their query.
   * @param {string} wanted The device's language, which may not be the one that we could get.
   * @param {import("./python.js").Thread} thread
   */
  constructor(site, pages, wanted, thread) {
    const language = document.documentElement.lang;
    this.#site = site;
    this.#pages = pages;
    this.wanted = wanted;
    this.store = new Store(`${this.#site.release} ${language}`);
    this.python = new Python(thread, site.sizes, language, this.store.stamp, this.line);
    this.offline = new Offline(language, this.python.started);
    this.carrier = new Carrier(this.python, () => {
      this.#frame.contentWindow?.dispatchEvent(new Event("restored"));
      frameElement?.dispatchEvent(new Event("carried"));
    });
    if (window.name === "courier") return; // The server's front page wants only the exchange.
    if (wanted !== language)
      this.line.mention(say("That language is not on this device yet. It needs the network."));
    Object.assign(this.#frame, { shell: this });
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.python.tell("sync"),
    );
    // An address whose end was edited moves only this window.
    addEventListener("hashchange", () => this.#lead());
    if (IS_WEBKIT) addEventListener("popstate", () => this.#return());
    printInPlaceOf(this.#frame);
    const restored = this.#frame.contentWindow?.location;
    if (restored?.href === location.href) restored.reload();
    else this.#lead();
  }

  /** This window has gone back or forward by itself: see `history.js`. */
  #return() {
    const [ours, theirs] = [location, this.#frame.contentWindow?.location];
    if (ours.href.split("#")[0] !== theirs?.href.split("#")[0]) this.#resumed = history.state;
    this.#lead();
  }

  #lead() {
    const page = this.#frame.contentWindow;
    if (page?.location.href !== location.href) page?.location.replace(location.href);
  }

  /**
   * The frame has come to a new address, and asks for its HTML.
   * @param {Window} page
   * @param {string} release
   * @param {string} language
   * @returns {string | Promise<unknown>}
   */
  arrive(page, release, language) {
    if (this.#resumed) page.history.replaceState(this.#resumed, "");
    this.#resumed = null;
    this.#mirror(page);
    this.python.leave();
    this.carrier.leave();
    this.offline.onChange = () => {};
    if (release !== this.#site.release || language !== this.wanted) return this.#restart();
    const name = /([^/.]*)(\.html)?$/.exec(page.location.pathname)?.[1] || "index";
    if (name === "index" && this.offline.hasUpdate)
      return this.offline.update().then((done) => (done ? this.#restart() : this.#pages.index));
    return this.#pages[name] ?? this.#written(name, page.location.search.slice(1));
  }

  /**
   * One of the referee's pages, which Python writes from its query.
   * @param {string} name
   * @param {string} query
   */
  #written(name, query) {
    return new Promise((done) => {
      this.python.call("page", [name, query], (text) => {
        const { answer, refused } = JSON.parse(text);
        if (refused) this.line.fail(refused);
        else done(answer);
      });
    });
  }

  #restart() {
    location.reload();
    return NEVER;
  }

  /** @param {Window} page Its HTML has just been written. */
  follow(page) {
    const { replaceState } = page.history;
    page.history.replaceState = (...given) => {
      replaceState.apply(page.history, given);
      this.#mirror(page);
    };
    page.addEventListener("hashchange", () => this.#mirror(page));
    /** @param {Event} event */
    const noteLoss = ({ target }) => {
      if (/** @type {Element} */ (target).localName === "script")
        this.line.fail(say("Trouble could not be downloaded. Please check the network."));
    };
    page.addEventListener("error", noteLoss, { capture: true });
    const retitle = () => {
      document.title = page.document.title || "Trouble";
    };
    page.addEventListener("DOMContentLoaded", () => {
      const title = page.document.querySelector("title");
      if (title) new MutationObserver(retitle).observe(title, { childList: true });
      retitle();
      stepByLinks(page);
    });
    page.focus();
  }

  /** @param {Window} page */
  #mirror(page) {
    try {
      history.replaceState(page.history.state, "", page.location.href);
    } catch {
      // Safari refuses very many in a row. The next change makes up for it.
    }
  }
}
