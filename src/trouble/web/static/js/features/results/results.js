/** The end of a game: the win on the board, then its story, and its charts. */

import { api, fileLinks, pageLink } from "../../api/index.js";
import { speak } from "../../audio/speech.js";
import { say } from "../../i18n/words.js";
import { button, byId, html } from "../../ui/dom.js";
import { faceOf, figureOf } from "../../ui/pictures.js";
import { Timers } from "../../ui/timing.js";
import { showCupNews } from "../family/cup-news.js";
import { NewStickers } from "../family/new-stickers.js";
import { showBanner } from "../play/banner.js";
import { announce } from "../play/log.js";
import { highlightSeat, winsOf } from "../play/player-cards.js";
import { nameOf } from "../play/seats.js";
import { diceChart } from "./charts.js";
import { retryLinks } from "./retries.js";
import { ReviewFold } from "./review-fold.js";

/** @import { Results, TableView } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */

const PLACES = [say("1st"), say("2nd"), say("3rd"), say("4th")];

export class ResultsView {
  /** Identifies the results on screen, so that a late answer about others is dropped. */
  #shown = "";
  #stickers;
  #onPrizes;
  /** Stops the cups' news of the results on screen. */
  #cupNews = new AbortController();
  #timers = new Timers();
  #review = new ReviewFold();
  #context;

  /**
   * @param {import("../play/table.js").Context} context
   * @param {(isBusy: boolean) => void} onPrizes Told while prizes or a cup may have the board.
   */
  constructor(context, onPrizes) {
    this.#stickers = new NewStickers(context.game);
    this.#onPrizes = onPrizes;
    this.#context = context;
  }

  /** @param {boolean} isUnderWay Whether the table's latest state is of a game in play. */
  hide(isUnderWay) {
    if (this.#shown) this.#context.board.celebrate([]);
    this.#stickers.noteShelf(isUnderWay);
    this.#cupNews.abort();
    this.#shown = "";
    this.#review.withdraw();
    byId("results").hidden = byId("cups").hidden = true;
  }

  /**
   * @param {Viewer} viewer
   * @param {boolean} fresh Whether this screen saw the game end.
   */
  async show(viewer, fresh) {
    const { game, board } = this.#context;
    const { table, you } = viewer;
    const looks = table.seats.map(({ colour }) => board.lookOf(colour));
    const names = viewer.players.map(({ name }) => name);
    const key = JSON.stringify([table.round, table.position, table.options.play_on, looks, names]);
    if (key === this.#shown) return;
    this.#shown = key;
    byId("results").hidden = false;
    byId("replay", HTMLAnchorElement).href = pageLink("replay", { game, round: table.round });
    byId("download", HTMLAnchorElement).href = fileLinks.record(game, table.round);
    for (const id of ["places", "story", "retries", "dice-charts"]) byId(id).replaceChildren();
    if (!fresh) showBanner(say("Game over"), null);
    try {
      const results = await api.results(game, table.round);
      if (key !== this.#shown) return;
      const first = results.standings.filter(({ rank }) => rank === 1).map(({ colour }) => colour);
      board.celebrate(first.length < table.seats.length ? first : [], fresh);
      showBanner(results.headline, null);
      highlightSeat(first.length < table.seats.length ? first[0] : null);
      if (byId("announcer").lastChild?.textContent !== results.headline) announce(results.headline);
      if (fresh) speak(results.headline);
      this.#draw(results, { ...table, seats: viewer.players });
      const played = { game, table: { ...table, seats: viewer.players }, frames: results.frames };
      const retries = retryLinks(played, you.seats, results.seats);
      byId("retries").replaceChildren(...retries.values());
      this.#review.offer({ ...played, retries }, key);
      if (you.seats.length) await this.#givePrizes(viewer, key);
    } catch (error) {
      this.#shown = "";
      const again = button(say("Try again"), () => this.show(viewer, fresh));
      byId("story").replaceChildren(
        html("li", {}, error instanceof Error ? error.message : "", again),
      );
    }
  }

  /**
   * New stickers have the board first, and then any cup that the game counted for.
   * @param {Viewer} viewer
   * @param {string} key The game that they are for.
   */
  async #givePrizes(viewer, key) {
    this.#cupNews.abort();
    const own = new AbortController();
    this.#cupNews = own;
    this.#onPrizes(true);
    const earned = await this.#stickers.show(viewer);
    if (key === this.#shown) {
      byId("story").prepend(...earned);
      const { shown } = this.#stickers;
      const cups = showCupNews(this.#context.game, viewer.table.round, shown, own.signal);
      await Promise.allSettled([shown, cups]);
    }
    if (own === this.#cupNews) this.#onPrizes(false);
  }

  /**
   * @param {Results} results
   * @param {TableView} table
   */
  #draw({ standings, story }, table) {
    const { board } = this.#context;
    /** @param {string} colour */
    const nameAt = (colour) => table.seats.find((seat) => seat.colour === colour)?.name;
    // A player with both of a team's colours stands on the podium once.
    const people = standings.filter(
      ({ colour }, index) =>
        !table.options.teams ||
        standings.findIndex((other) => nameAt(other.colour) === nameAt(colour)) === index,
    );
    const places = people.flatMap(({ colour, rank }) =>
      table.seats
        .filter((seat) => seat.colour === colour)
        .map((seat) => {
          const step = html(
            "span",
            { class: "step" },
            html("b", {}, rank ? PLACES[rank - 1] : ""),
            table.round > 1 ? winsOf(seat) : !rank && say("Well played"),
          );
          const about = {
            "data-colour": colour,
            "data-rank": rank,
            "data-mood": rank === 1 && "glad",
          };
          return html(
            "li",
            about,
            html("strong", {}, nameOf(seat)),
            this.#timers.drawLater(figureOf(board.lookOf(colour))),
            step,
          );
        }),
    );
    byId("places").replaceChildren(...places);
    byId("story").replaceChildren(
      ...story.map(({ colour, title, text }) =>
        html(
          "li",
          {},
          this.#timers.drawLater(faceOf(board.lookOf(colour))),
          html("span", {}, html("strong", {}, title), text),
        ),
      ),
    );
    byId("dice-charts").replaceChildren(
      ...standings.filter(({ faces }) => faces.some(Boolean)).map(diceChart),
    );
  }
}
