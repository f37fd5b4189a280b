/** The stickers that a game has just earned, found by comparing the shelf before and after it. */

import { api } from "../../api/index.js";
import { listOf, sayCount } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { picture } from "../../ui/pictures.js";
import { nameOf } from "./looks.js";

const read = () =>
  api.family().then(
    ({ people }) => people,
    () => null,
  );

export class NewStickers {
  /** @type {ReturnType<typeof read> | undefined} */
  #before;
  #hasEnded = false;

  /** Read the shelf, once for each game. Call it while the game is being played. */
  noteShelf() {
    if (this.#hasEnded || !this.#before) this.#before = read();
    this.#hasEnded = false;
  }

  /** Returns one line of the story for each player with something new, by their name now. */
  async lines() {
    this.#hasEnded = true;
    const old = await this.#before;
    const now = old && (await read());
    return (now ?? []).flatMap((person) => {
      const had = old?.find(({ id }) => id === person.id)?.earned ?? [];
      const titles = person.earned
        .filter((each) => !had.includes(each))
        .map((s) => facts.stickers[s]);
      if (!titles.length) return [];
      const who = { name: nameOf(person) };
      const title = sayCount(
        "A new sticker for {name}!",
        "New stickers for {name}!",
        titles.length,
        who,
      );
      const words = html("span", {}, html("strong", {}, title), listOf(titles));
      return html("li", { class: "new-stickers" }, picture("star", person.colour), words);
    });
  }
}
