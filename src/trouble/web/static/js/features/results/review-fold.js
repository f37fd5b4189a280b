/** "Luck or skill?" on the results. It loads when opened, and is as it was left after Back. */

import { api } from "../../api/index.js";
import { locale, say } from "../../i18n/words.js";
import { byId, html } from "../../ui/dom.js";
import { reviewParts } from "./review.js";
import { keep, kept } from "./tab-memory.js";

/** @import { Played } from "./review.js" */
/**
 * Stickers and cups come and go above, so a place is measured from the end of the results.
 * @typedef {object} Place
 * @property {string} game
 * @property {boolean[]} open Each fold.
 * @property {number} top Where the review began, on the screen.
 * @property {number} link The control that was last used, counted from the end.
 */

const LOOKING = say("The coach is looking back over the game…");
const folds = () => [...byId("results").querySelectorAll("details")];
const controls = () => [...byId("results").querySelectorAll("a, button")].reverse();
const topOfReview = () => byId("review-fold").getBoundingClientRect().top;

export class ReviewFold {
  #fold = byId("review-fold", HTMLDetailsElement);
  /** The game that is on offer, whatever the language. */
  #game = "";
  /** Counts the offers, so that a late answer to an earlier one is dropped. */
  #offers = 0;
  #lastUsed = -1;

  constructor() {
    byId("results").addEventListener("click", ({ target }) => {
      this.#lastUsed = controls().findIndex((each) => each.contains(/** @type {Node} */ (target)));
    });
    addEventListener("pagehide", () => {
      const open = folds().map((fold) => fold.open);
      const place = { game: this.#game, open, top: topOfReview(), link: this.#lastUsed };
      if (this.#game) keep("results place", place);
    });
  }

  withdraw() {
    if (!this.#game) return;
    this.#game = "";
    this.#offers += 1;
    this.#fold.open = false;
    this.#fold.ontoggle = null;
    byId("review").replaceChildren();
  }

  /**
   * The coach takes a second or two, so it is asked only when the section is opened.
   * @param {Played} played
   * @param {string} key Changes with the game and with its players' names.
   */
  async offer(played, key) {
    const [fold, offer] = [this.#fold, ++this.#offers];
    const game = `${played.game} ${played.table.round} ${played.table.position}`;
    /** @type {Place | null} */
    const place = this.#game ? null : kept("results place");
    /** @type {Promise<void> | undefined} */
    let loading;
    const load = async () => {
      try {
        const review = await reviewOf(played, `${locale()} ${played.game} ${key}`);
        if (offer === this.#offers) byId("review").replaceChildren(...reviewParts(played, review));
      } catch (error) {
        loading = undefined;
        byId("review").textContent = error instanceof Error ? error.message : "";
      }
    };
    this.#game = game;
    byId("review").textContent = LOOKING;
    fold.ontoggle = () => {
      if (fold.open) loading ??= load();
    };
    // It may have been opened while the results were on their way.
    fold.open ||= place?.game === game && place.open[folds().indexOf(fold)];
    if (fold.open) loading = load();
    await loading;
    if (place?.game === game && offer === this.#offers) returnTo(place);
  }
}

/**
 * The review, which is worked out once for as long as it is the last that this tab saw.
 * @param {Played} played
 * @param {string} key
 * @returns {Promise<import("../../api/protocol").LookBack>}
 */
async function reviewOf({ game, table }, key) {
  const last = kept("review");
  if (last?.key === key) return last.review;
  const bar = html("progress", { "aria-label": LOOKING });
  byId("review").replaceChildren(LOOKING, bar);
  const review = await api
    .review(game, table.round, (share) => bar.setAttribute("value", `${share}`))
    .finally(() => bar.remove());
  keep("review", { key, review });
  return review;
}

/** @param {Place} place */
function returnTo({ open, top, link }) {
  for (const [index, fold] of folds().entries()) fold.open ||= Boolean(open[index]);
  /** @type {HTMLElement | undefined} */ (controls()[link])?.focus({ preventScroll: true });
  scrollBy({ top: topOfReview() - top, behavior: "instant" });
}
