/** Finding what a game has earned, by comparing the shelf before and after it. */

import { api } from "../../api/index.js";
import { prefs, remember } from "../../ui/prefs.js";

/** @import { Viewer } from "../play/viewer.js" */

const read = () =>
  api.family().then(
    ({ people }) => people,
    () => null,
  );

/**
 * Tell each winner on this device why a bot at this table has given them no star.
 * @param {Viewer} viewer
 * @param {import("../../api/protocol").PersonView[]} people
 */
async function ladderLines(viewer, people) {
  if (!people.some((person) => person.nearly_beaten.length)) return [];
  const ladder = await import("./ladder.js").catch(() => null);
  return people.flatMap((person) => ladder?.linesAfterWin(person, viewer) ?? []);
}

export class NewStickers {
  /** @type {Promise<Record<string, string[]> | null> | undefined} What each person had. */
  #before;
  /** @type {Promise<import("./prizes.js").Prizes | undefined> | undefined} */
  #prizes;
  /** @type {Promise<unknown>} Ends when what `show` has begun is off the board. */
  shown = Promise.resolve();
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Call it while no result is on screen. It reads the shelf, once for each game.
   * @param {boolean} isUnderWay Whether the game really is, as a screen may be behind the table.
   */
  noteShelf(isUnderWay) {
    this.#prizes?.then((prizes) => prizes?.stop());
    this.#prizes = undefined;
    if (!isUnderWay) return;
    this.#before ??= read().then((people) => {
      const had = people && Object.fromEntries(people.map(({ id, earned }) => [id, earned]));
      if (had) remember({ shelfBefore: [this.#game, had] });
      return had;
    });
  }

  /**
   * Show what is new on the board, once for each game, and return its lines for the story.
   * @param {Viewer} viewer
   */
  async show(viewer) {
    const reading = read();
    this.#prizes ??= this.#present(viewer, reading);
    const people = (await reading) ?? [];
    return [...((await this.#prizes)?.lines(people) ?? []), ...(await ladderLines(viewer, people))];
  }

  /**
   * @param {Viewer} viewer
   * @param {ReturnType<typeof read>} reading
   */
  async #present(viewer, reading) {
    const [game, stored] = prefs.shelfBefore; // The game may have ended while its page was closed.
    const noted = this.#before ?? (game === this.#game ? stored : null);
    this.#before = undefined;
    const prizes = await this.#load(viewer, await noted, await reading).catch(() => undefined);
    this.shown = Promise.resolve(prizes?.play());
    return prizes;
  }

  /**
   * If this fails, the shelf from before the game stays stored, so a reload tries again.
   * @param {Viewer} viewer
   * @param {Record<string, string[]> | null | undefined} before
   * @param {Awaited<ReturnType<typeof read>>} people
   */
  async #load(viewer, before, people) {
    if (!people) return;
    const gains = people.map(({ id, earned }) => ({
      id,
      keys: before ? earned.filter((key) => !before[id]?.includes(key)) : [],
    }));
    let prizes;
    if (gains.some(({ keys }) => keys.length) || prefs.prizesOwed.length) {
      const [{ Prizes }, all] = await Promise.all([import("./prizes.js"), api.prizes()]);
      prizes = new Prizes(viewer, people, gains, all);
    }
    if (prefs.shelfBefore[0] === this.#game && !this.#before) remember({ shelfBefore: ["", {}] });
    return prizes;
  }
}
