/** Guests' personal links, each of which gives a seat back on any device. */

import { api } from "../../api/index.js";
import { listOf, say } from "../../i18n/words.js";
import { copyLink } from "../../ui/clipboard.js";
import { button, byId, html, redraw } from "../../ui/dom.js";
import { faceOf } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";
import { lookOf } from "../play/seats.js";

/** @import { SeatLink, SeatView } from "../../api/protocol" */

/**
 * If this page was opened by a personal link, take its seat. Tell the player if that fails.
 * @param {string} game
 */
export async function useSeatLink(game) {
  const key = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!key) return;
  try {
    await api.useSeatLink(game, { key });
    // Or a reload would take the seat from wherever it has gone since.
    history.replaceState(null, "", location.pathname + location.search);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    question(say("This link did not give you a seat"), message, [], say("Close"));
  }
}

export class SeatLinks {
  /** @type {SeatLink[]} */
  #links = [];
  /** @type {SeatView[]} */
  #seats = [];
  #game;
  #notice;

  /** @param {import("../play/table.js").Context} context */
  constructor({ game, notice }) {
    this.#game = game;
    this.#notice = notice;
  }

  /** @param {SeatView[]} seats */
  show(seats) {
    const who = (/** @type {SeatView[]} */ all) =>
      all.map((s) => [s.colour, s.kind, s.name]).join();
    const hasChanged = who(seats) !== who(this.#seats);
    this.#seats = seats;
    // A change while the invitation is out of view is picked up when it is next opened.
    if (hasChanged && byId("invitation").offsetParent) this.load().catch(() => {});
  }

  async load() {
    this.#links = await api.seatLinks(this.#game);
    const named = this.#links.map(({ colours, url }) => {
      const names = this.#seats.filter((s) => colours.includes(s.colour)).map((s) => s.name);
      return { colour: colours[0], url, name: listOf([...new Set(names)]) };
    });
    const seated = named.filter(({ name }) => name);
    byId("own-links").hidden = !seated.length;
    redraw(byId("own-link-list"), seated, () => seated.map((link) => this.#row(link)));
  }

  /** @param {{colour: SeatView["colour"], url: string, name: string}} link */
  #row({ colour, url, name }) {
    const title = say("{name}'s own link", { name });
    const box = html("input", { id: `${colour}-link`, readonly: true, value: url });
    const copy = async () => this.#notice.flash(await copyLink(box));
    // Sharing rejects if the player cancels.
    const send = () => navigator.share({ text: title, url }).catch(() => {});
    const cancel = async () => {
      const text = say(
        "The old link stops working, and there is a new one to send. Whoever has the seat keeps it.",
      );
      if (!(await question(title, text, [["cancel", say("Cancel this link")]], say("Keep it"))))
        return;
      await api
        .cancelSeatLink(this.#game, colour)
        .then(() => this.load())
        .then(
          () => say("The old link is cancelled."),
          (error) => error.message,
        )
        .then((words) => this.#notice.flash(words));
    };
    /** @type {(label: string, id: string, action: () => unknown) => HTMLElement} */
    const action = (label, id, work) =>
      button(label, work, {
        class: "small",
        id: `${colour}-${id}`,
        "aria-describedby": `${colour}-link-title`,
      });
    return html(
      "li",
      {},
      faceOf(lookOf(this.#seats, colour)),
      html(
        "label",
        { id: `${colour}-link-title`, for: box.id, class: "who" },
        html("strong", {}, title),
      ),
      box,
      html(
        "span",
        { class: "row" },
        "share" in navigator && action(say("Send"), "send-link", send),
        action(say("Copy"), "copy-link", copy),
        action(say("Cancel this link"), "cancel-link", cancel),
      ),
    );
  }
}
