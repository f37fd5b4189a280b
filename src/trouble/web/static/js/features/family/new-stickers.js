/** The stickers that a game has just earned, found by comparing the shelf before and after it. */

import { api } from "../../api/index.js";
import { keepPrivate } from "../../audio/speech.js";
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
  /** @type {ReturnType<typeof read> | undefined} Read once, as another game may earn more. */
  #after;

  /** Read the shelf, once for each game. Call it while the game is being played. */
  noteShelf() {
    if (this.#after || !this.#before) this.#before = read();
    this.#after = undefined;
  }

  /** Returns one line of the story for each player with something new, by their name now. */
  async lines() {
    const reading = read();
    this.#after ??= reading;
    const [old, after, now] = await Promise.all([this.#before, this.#after, reading]);
    if (!old) return [];
    return (now ?? []).flatMap((person) => {
      const had = old.find(({ id }) => id === person.id)?.earned ?? [];
      const titles = (after?.find(({ id }) => id === person.id)?.earned ?? [])
        .filter((each) => each in facts.stickers && !had.includes(each))
        .map((s) => facts.stickers[s]);
      if (!titles.length) return [];
      keepPrivate(nameOf(person), nameOf({ ...person, name: "" }));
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
