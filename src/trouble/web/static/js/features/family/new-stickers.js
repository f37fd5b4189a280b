/** The stickers that a game has just earned, found by comparing the shelf before and after it. */

import { api } from "../../api/index.js";
import { listOf, sayCount } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { picture } from "../../ui/pictures.js";

const read = () => api.listPlayers().catch(() => null);

export class NewStickers {
  /** @type {ReturnType<typeof read> | undefined} */
  #before;

  /** Read the shelf, once for each game. Call it while the game is being played. */
  noteShelf() {
    this.#before ??= read();
  }

  /** Returns one line of the story for each player with something new. */
  async lines() {
    const noted = this.#before;
    this.#before = undefined;
    const old = await noted;
    const now = old && (await read());
    return (now ?? []).flatMap(({ key, name, animal, colour, stickers }) => {
      const had = old?.find((player) => player.key === key)?.stickers ?? [];
      const titles = stickers.filter((each) => !had.includes(each)).map((s) => facts.stickers[s]);
      if (!titles.length) return [];
      const who = { name: name || facts.animals[animal ?? ""].name };
      const title = sayCount(
        "A new sticker for {name}!",
        "New stickers for {name}!",
        titles.length,
        who,
      );
      const words = html("span", {}, html("strong", {}, title), listOf(titles));
      return html("li", { class: "new-stickers" }, picture("star", colour), words);
    });
  }
}
