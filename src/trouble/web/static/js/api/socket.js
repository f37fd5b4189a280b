/** The socket to a table. It heals itself, and resends each command until it has an answer. */

import { say } from "../i18n/words.js";

/** @import { Reaction, Reply, State } from "./protocol" */
/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(reaction: Reaction) => void} reaction
 * @property {(problem: string) => void} health Gets "" when all is well.
 * @property {() => void} [damaged] The game's log does not add up. Nothing more will come.
 */

const QUIET_MS = 5000;
const ANSWER_MS = 3500;
const FAILURES_BEFORE_ADVICE = 6;
const OPEN_MS = 8000;
// For a while after a phone wakes, its Wi-Fi is coming back, so we try often and wait little.
const WAKING_MS = 10_000;
const WAKING_ANSWER_MS = 1500;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {text: string, answer: (reply: Reply) => void}>} */
  #unanswered = new Map();
  #failures = 0;
  #timer = 0;
  #heardAt = 0;
  #wokeAt = 0;
  #probing = false;
  #isOver = false;
  #url;
  #listener;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    const check = () => document.hidden || this.#isOver || this.#wake();
    document.addEventListener("visibilitychange", check);
    document.addEventListener("visibilitychange", () => this.#sayIfLooking());
    addEventListener("online", check);
    addEventListener("pageshow", (event) => event.persisted && check());
    this.#open();
  }

  /**
   * @param {{type: string, version: number} & Record<string, unknown>} command
   * @returns {Promise<Reply>}
   */
  send(command) {
    // A plain-HTTP page has no crypto.randomUUID.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join(
      "",
    );
    return new Promise((answer) => {
      this.#unanswered.set(id, { text: JSON.stringify({ ...command, id }), answer });
      this.#resend(id);
    });
  }

  /** @param {string} id */
  #resend(id) {
    const text = this.#unanswered.get(id)?.text;
    if (!text || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#probe(ANSWER_MS);
  }

  /** The server sends no notice to someone who is looking. */
  #sayIfLooking() {
    if (this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(document.hidden ? "hidden" : "visible");
  }

  /** A phone that has slept may hold a socket that is dead but not closed. */
  #wake() {
    this.#wokeAt = Date.now();
    const isSilent = this.#wokeAt - this.#heardAt > QUIET_MS + ANSWER_MS;
    if (isSilent || this.#socket?.readyState !== WebSocket.OPEN) return this.#reopen();
    this.#probing = false;
    this.#probe(WAKING_ANSWER_MS);
  }

  get #isWaking() {
    return Date.now() - this.#wokeAt < WAKING_MS;
  }

  #open() {
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    this.#after(this.#isWaking ? WAKING_ANSWER_MS : OPEN_MS, () => this.#lost());
    socket.onopen = () => {
      this.#after(OPEN_MS, () => this.#lost());
      if (document.hidden) this.#sayIfLooking();
      for (const id of this.#unanswered.keys()) this.#resend(id);
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code, reason }) => {
      // The page for a game that has gone, or for a newer protocol, comes from the server.
      if (code === 4404 || code === 4422) location.reload();
      else if (code === 4409) this.#reopen();
      else this.#lost(code > 4000 ? reason : "");
    };
  }

  /** @param {State | Reply | Reaction | {type: "pong"}} message */
  #hear(message) {
    this.#failures = 0;
    this.#heardAt = Date.now();
    this.#probing = false;
    this.#after(QUIET_MS, () => {
      for (const id of this.#unanswered.keys()) this.#resend(id);
      this.#probe(ANSWER_MS);
    });
    if (message.type === "state") {
      this.#listener.health("");
      this.#listener.state(message);
    } else if (message.type === "reaction") {
      this.#listener.reaction(message);
    } else if (message.type === "reply" && message.error === "damaged") {
      this.#giveUp();
    } else if (message.type === "reply") {
      const id = message.id ?? "";
      if (message.error === "unavailable") return void setTimeout(() => this.#resend(id), 1000);
      this.#unanswered.get(id)?.answer(message);
      this.#unanswered.delete(id);
    }
  }

  /** @param {number} ms How long the server has to show that it is there. */
  #probe(ms) {
    if (this.#probing || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#probing = true;
    this.#socket.send("ping");
    this.#after(ms, () => this.#lost());
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#probing = false;
  }

  /** Nothing is known to be wrong: the device has woken, or its family and seats have changed. */
  #reopen() {
    this.#hangUp();
    this.#open();
  }

  #giveUp() {
    this.#hangUp();
    clearTimeout(this.#timer);
    this.#isOver = true;
    this.#listener.damaged?.();
  }

  #lost(reason = "") {
    this.#hangUp();
    // An https site that cannot be installed is a quick tunnel's, whose address never comes back.
    const isPassing = location.protocol === "https:" && !document.querySelector("[rel=manifest]");
    const waiting =
      isPassing && this.#failures >= FAILURES_BEFORE_ADVICE
        ? say("Your game is safe. If it does not come back, ask the host for a new link.")
        : say("Reconnecting… Your game is safe.");
    this.#listener.health(reason || waiting);
    const wait = this.#isWaking ? 400 : Math.min(200 * 2 ** this.#failures++, 4000);
    this.#after(wait * (0.5 + Math.random() / 2), () => this.#open());
  }

  /**
   * There is one thing to wait for at a time.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
