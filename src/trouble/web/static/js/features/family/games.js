/** The family's games, to go on with, watch again or delete. */

import { api, pageLink, takesGuests } from "../../api/index.js";
import { dateAndTime, listOf, say, sayCount } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, html } from "../../ui/dom.js";
import { faceOf, icon } from "../../ui/pictures.js";
import { question } from "../../ui/question.js";

/** @import { Listed } from "../../api/protocol" */

const PAGE = 10;
/** The id of a copy that went its own way begins with that of its original. */
const ID_LENGTH = 12;

/** @param {Listed} game Returns its seats, with only one for a player who has two colours. */
export function playersIn({ seats, phase }) {
  const guest = { face: "guest", name: say("Guest") };
  return seats
    .filter((seat, index) => seats.findIndex(({ name }) => name === seat.name) === index)
    .map((seat) => (seat.kind === "open" && phase === "lobby" ? { ...seat, ...guest } : seat));
}

/** @param {number} skip Gives a page of games, first those that are waiting for this player. */
async function pageAfter(skip) {
  const games = await api.listGames(skip);
  return games.sort((one, other) => Number(other.your_turn) - Number(one.your_turn));
}

export class GameList {
  /** @type {Listed[]} */
  listed = [];
  #changed;
  #isShown = false;

  /** @param {() => void} changed Called when a game has been deleted. */
  constructor(changed) {
    this.#changed = changed;
    byId("more").addEventListener("click", () => this.load(this.listed.length));
  }

  /**
   * @param {number} kept How many of the listed games to keep. The next page is fetched after them.
   */
  load(kept) {
    return runAction(byId("games-problem"), () => this.#read(kept));
  }

  /**
   * Read the first page again. Older games that are shown stay, and so does the keyboard's place.
   * @param {() => boolean} isFree Whether the page may change now.
   */
  async refresh(isFree) {
    const before = this.listed;
    const first = await pageAfter(0);
    const same = JSON.stringify(first) === JSON.stringify(before.slice(0, PAGE));
    if (!isFree() || this.listed !== before) return;
    if (!this.#isShown) byId("games-problem").textContent = ""; // It was why the list is missing.
    if (same && this.#isShown) return;
    const hasOlder = before.length > PAGE && first.length === PAGE;
    const cutoff = Math.min(...first.map(({ updated }) => updated));
    const older = before.filter(
      (game) => hasOlder && game.updated <= cutoff && !first.some(({ id }) => id === game.id),
    );
    const focused = document.activeElement?.closest("#games .button");
    const [about, wasAll] = [focused?.getAttribute("aria-describedby"), byId("more").hidden];
    const place = focused ? [...(focused.parentElement?.children ?? [])].indexOf(focused) : -1;
    this.#show(0, [...first, ...older]);
    if (hasOlder) byId("more").hidden = wasAll;
    const again = byId("games").querySelectorAll(`[aria-describedby="${about}"]`)[place];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {number} kept */
  async #read(kept) {
    this.#show(kept, await pageAfter(kept));
  }

  /**
   * @param {number} kept
   * @param {Listed[]} older
   */
  #show(kept, older) {
    this.#isShown = true;
    this.listed = [...this.listed.slice(0, kept), ...older];
    for (const stale of [...byId("games").children].slice(kept)) stale.remove();
    byId("games").append(...older.map((game) => this.#row(game)));
    this.#numberTwins();
    byId("more").hidden = older.length < PAGE;
    byId("no-games").hidden = this.listed.length > 0;
  }

  /** Number the copies of one game, and any other games that would read the same. */
  #numberTwins() {
    const rows = this.listed.map(({ id }) => {
      const about = byId(`about-${id}`);
      about.querySelector(".mark")?.remove();
      return { id, about, original: id.slice(0, ID_LENGTH), text: about.textContent };
    });
    rows.sort((one, other) => (one.id < other.id ? -1 : 1));
    for (const row of rows) {
      const copies = rows.filter(({ original }) => original === row.original);
      const twins = copies.length > 1 ? copies : rows.filter(({ text }) => text === row.text);
      if (twins.length < 2) continue;
      const number = twins.indexOf(row) + 1;
      const words =
        twins === copies ? say("Copy {number}", { number }) : say("Table {number}", { number });
      row.about.querySelector("b")?.after(html("span", { class: "mark" }, words));
    }
  }

  /** @param {Listed} game */
  #row(game) {
    const { id, title, phase, status } = game;
    const when = dateAndTime(game.updated);
    const players = playersIn(game);
    const about = html(
      "p",
      { class: "about", id: `about-${id}` },
      html("b", {}, game.damaged ? status : listOf(players.map(({ name }) => name))),
      html(
        "small",
        {},
        game.damaged ? when : say("{status} · {title} · {when}", { status, title, when }),
      ),
      game.pops ? html("small", {}, sayCount("{count} pop", "{count} pops", game.pops)) : null,
    );
    /** @type {(tag: "a" | "button", drawn: string, label: string, href?: string) => HTMLElement} */
    const action = (tag, iconName, label, href) => {
      const look = iconName === "play" ? "primary" : "";
      const attributes = { class: `button small ${look}`, href, "aria-describedby": about.id };
      return html(tag, attributes, icon(iconName), label);
    };
    const remove = action("button", "close", say("Delete"));
    // Translators: go on with a saved game.
    const resume = say("Resume");
    const go =
      phase === "over"
        ? action("a", "flag", say("Results"), pageLink("table", { game: id }))
        : action(
            "a",
            "play",
            game.your_turn ? say("Your turn") : resume,
            pageLink("table", { game: id }),
          );
    const buttons = game.damaged
      ? [action("a", "again", say("Rescue it"), pageLink("table", { game: id }))]
      : // Translators: a noun: a game to watch again.
        [go, action("a", "again", say("Replay"), pageLink("replay", { game: id }))];
    const item = html(
      "li",
      { class: "card" },
      html("span", { class: "huddle" }, ...players.map((seat) => faceOf(seat))),
      about,
      html("div", { class: "row" }, ...buttons, remove),
    );
    remove.addEventListener("click", () => this.#remove(game, item));
    return item;
  }

  /**
   * @param {Listed} game
   * @param {HTMLElement} item
   */
  async #remove(game, item) {
    const text = takesGuests
      ? say(
          "It leaves your list. Anyone else who played keeps it, and if nobody does, it is gone for good.",
        )
      : say("It leaves this device for good.");
    const title = say("Delete this game?");
    // Translators: do not delete the game.
    const keep = say("Keep it");
    if (!(await question(title, text, [["delete", say("Delete")]], keep))) return;
    const remove = async () => {
      await api.deleteGame(game.id);
      this.listed = this.listed.filter((other) => other !== game);
      item.remove();
      this.#numberTwins();
      byId("games-title").focus();
      if (!this.listed.length) await this.#read(0);
      this.#changed();
    };
    await runAction(byId("games-problem"), remove, item);
  }
}
