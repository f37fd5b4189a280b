/** A page's way to Python, through the shell around it. */

import { answerListener } from "./answers.js";

/** @import { Reply } from "../api/protocol" */

/** @type {import("./shell.js").Shell} */
export const shell = /** @type {any} */ (frameElement).shell;

const RESEND_MS = 1000;
const LARGEST_FILE = 100_000_000; // Python refuses more, and needs only a little more to do so.

/**
 * @param {string} name An operation's.
 * @param {Record<string, unknown>} given
 * @param {Blob} [file]
 * @param {(share: number) => void} [progress]
 * @returns {Promise<any>} A failure's message is fit to show.
 */
export async function ask(name, given, file, progress) {
  const bytes = await file?.slice(0, LARGEST_FILE + 1).arrayBuffer();
  return new Promise((done, failed) => {
    shell.python.call(name, given, answerListener(done, failed, progress), bytes);
  });
}

/** A screen at a table. A command that could not be saved is sent again until it can. */
export class Connection {
  /** @type {Map<string, {send: () => void, answer: (reply: Reply) => void}>} */
  #unanswered = new Map();
  #address;
  #listener;

  /**
   * @param {string} game
   * @param {import("../api/socket.js").Listener} listener
   * @param {() => void} gone Called if there is no such game, or no longer.
   */
  constructor(game, listener, gone) {
    this.#listener = listener;
    this.#address = shell.python.call("connect", [game], (text) => {
      const { told, refused, code } = JSON.parse(text);
      if (code === "unknown" || (told?.error === "unknown" && !told.id)) gone();
      else if ((code ?? told?.error) === "damaged") listener.damaged?.();
      else if (refused) listener.health(refused);
      else this.#hear(told);
    });
  }

  /** @type {import("../api/socket.js").Connection["send"]} */
  send(command) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const broken = (/** @type {string} */ text) => this.#listener.health(JSON.parse(text).refused);
    const send = () => shell.python.call("command", [this.#address, { ...command, id }], broken);
    return new Promise((answer) => {
      this.#unanswered.set(id, { send, answer });
      send();
    });
  }

  /** @param {import("../api/protocol").State | Reply | import("../api/protocol").Reaction} message */
  #hear(message) {
    if (message.type === "state") {
      shell.carrier.changed({ playing: true });
      this.#listener.state(message);
    } else if (message.type === "reaction") this.#listener.reaction(message);
    else if (message.type === "reply") {
      const waiting = this.#unanswered.get(message.id ?? "");
      if (message.error === "unavailable") return void setTimeout(() => waiting?.send(), RESEND_MS);
      this.#unanswered.delete(message.id ?? "");
      waiting?.answer(message);
    }
  }
}
