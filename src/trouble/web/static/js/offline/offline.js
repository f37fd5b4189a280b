/** The shell's side of the service worker: caching for offline play, updates, and installing. */

import { ROOT } from "./site.js";

/** @typedef {"saving" | "ready" | "interrupted" | "full" | "insecure" | "refused"} Readiness */

const RETRY_MS = 15_000;
const TAKE_OVER_MS = 4000;

export class Offline {
  /** @type {Readiness} */
  readiness = "saving";
  /** @type {(Event & {prompt: () => Promise<unknown>}) | null} The browser's offer to install. */
  invitation = null;
  onChange = () => {};
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #language;
  #retry = 0;
  #refreshes = 0;

  /**
   * @param {string} language
   * @param {Promise<void>} started Caching waits for this, so as not to slow the first game.
   */
  constructor(language, started) {
    this.#language = language;
    addEventListener("beforeinstallprompt", (event) => {
      this.invitation = /** @type {any} */ (event);
      this.onChange();
    });
    if (!navigator.serviceWorker) {
      this.readiness = isSecureContext ? "refused" : "insecure";
      return;
    }
    // Until ours is installed, the worker of the server that offers this site may be in control.
    const isKept = navigator.serviceWorker.controller?.scriptURL.startsWith(ROOT.href);
    if (isKept) navigator.serviceWorker.oncontrollerchange = () => this.#refresh();
    (isKept ? Promise.resolve() : started).then(() => {
      // An installed app may stay open for weeks.
      document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
      addEventListener("online", () => this.#refresh());
      this.#refresh();
    });
  }

  get hasUpdate() {
    return Boolean(this.#registration?.waiting && this.#registration.active);
  }

  /** Let the downloaded version take over. False if it may not, as when another tab is open. */
  async update() {
    const { waiting } = this.#registration ?? {};
    const taken = new Promise((done) => {
      navigator.serviceWorker.addEventListener("controllerchange", () => done(true));
      if (waiting) this.#ask(waiting, true).then((answer) => answer === "ready" || done(false));
      setTimeout(() => done(false), TAKE_OVER_MS);
    });
    return taken;
  }

  async #refresh() {
    clearTimeout(this.#retry);
    const number = ++this.#refreshes;
    const readiness = await this.#register().catch((error) =>
      error?.name === "TypeError" ? "interrupted" : "refused",
    );
    if (number !== this.#refreshes) return;
    this.readiness = readiness;
    if (readiness === "interrupted") {
      this.#retry = setTimeout(() => this.#refresh(), RETRY_MS);
      if (this.hasUpdate) this.update(); // The host no longer has what the old release lacks.
    }
    this.onChange();
  }

  /** @returns {Promise<Readiness>} */
  async #register() {
    const { serviceWorker } = navigator;
    const known = await serviceWorker.getRegistration(ROOT);
    const registration =
      known?.scope === ROOT.href
        ? known
        : await serviceWorker.register(new URL("service-worker.js", ROOT));
    this.#registration = registration;
    registration.onupdatefound = () =>
      registration.installing?.addEventListener("statechange", () => this.onChange());
    if (known?.active) registration.update().catch(() => {}); // There may be no network.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker && !["activated", "redundant"].includes(worker.state))
      await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
    return worker?.state === "activated" ? this.#ask(worker, false) : "interrupted";
  }

  /**
   * Ask a service worker to cache all of its files, in our language.
   * @param {ServiceWorker} worker
   * @param {boolean} takeOver
   * @returns {Promise<Readiness>}
   */
  #ask(worker, takeOver) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ language: this.#language, takeOver }, [port2]);
    return new Promise((done) => {
      port1.onmessage = ({ data }) => done(data);
    });
  }
}
