/**
 * New stickers and rewards: each player's moment on the board, and their lines in the story.
 * A table loads this, its styles and its pictures only when there is something to show.
 */

import { sound } from "../../audio/sound.js";
import { keepPrivate, speak, stopSpeaking } from "../../audio/speech.js";
import { listOf, say, sayCount } from "../../i18n/words.js";
import { byId, html, sleep } from "../../ui/dom.js";
import { faceOf, icon, rewardPicture } from "../../ui/pictures.js";
import { prefs, remember } from "../../ui/prefs.js";
import { announce } from "../play/log.js";
import { colourOf, nameOf } from "./looks.js";

/** @import { PersonView, Prize } from "../../api/protocol" */
/** @import { Viewer } from "../play/viewer.js" */
/** @typedef {{id: string, keys: string[]}} Gain What one person has earned. */

const WIN_MS = 1800; // The winner has the board first.
const SHOWN_MS = 2800;
const SPEECH_MS = 4000; // A slow voice gets this much longer.
const DOUBLE_TAP_MS = 350;

/** @param {string} path */
const asset = (path) => new URL(`../../../${path}`, import.meta.url).href;

const styles = html("link", { rel: "stylesheet", href: asset("css/prizes.css") });
const hasStyles = new Promise((done) => {
  styles.onload = () => done(true);
  styles.onerror = () => done(false);
});
document.head.append(styles);

export class Prizes {
  #stopped = false;
  /** Ends the wait that is under way. */
  #wake = () => {};
  #people;
  #colours;
  #gains;
  #all;

  /**
   * @param {Viewer} viewer
   * @param {PersonView[]} people The family.
   * @param {Gain[]} gains
   * @param {Prize[]} all
   */
  constructor(viewer, people, gains, all) {
    this.#colours = new Map(people.map((person) => [person.id, colourOf(person, viewer)]));
    this.#people = people.filter(({ id }) => this.#colours.get(id));
    this.#gains = gains.filter(({ id, keys }) => keys.length && this.#colours.get(id));
    this.#all = all;
    const owed = [...prefs.prizesOwed, ...this.#gains];
    remember({ prizesOwed: owed.filter(({ id }) => this.#colours.has(id)) });
  }

  /** Give each of this device's players their moment, one after another. */
  async play() {
    await this.#wait(WIN_MS);
    if (!(await hasStyles)) return;
    for (const person of this.#people) {
      while (document.hidden && !this.#stopped) await this.#wait(WIN_MS);
      if (this.#stopped) return;
      const prizes = this.#prizesOf(person.id, prefs.prizesOwed);
      remember({ prizesOwed: prefs.prizesOwed.filter(({ id }) => id !== person.id) });
      if (prizes.length) await this.#moment(person, prizes);
    }
  }

  /** The next game has begun. What has not been shown waits for the end of it. */
  stop() {
    this.#stopped = true;
    this.#wake();
  }

  /** @param {PersonView[]} people The family, by their names now. */
  lines(people) {
    return people.flatMap((person) =>
      [true, false].flatMap((stickers) => {
        const own = this.#prizesOf(person.id, this.#gains).filter((p) => p.is_sticker === stickers);
        if (!own.length) return [];
        const pictures = own.map((prize) => pictureOf(prize, this.#colours.get(person.id)));
        const words = html(
          "span",
          {},
          html("strong", {}, headingFor(person, own)),
          listOf(own.map(({ title }) => title)),
          html("span", { class: "prize-row" }, ...pictures),
        );
        const kind = stickers ? "new-stickers" : "new-rewards";
        return html("li", { class: kind }, this.#faceOf(person), words);
      }),
    );
  }

  /**
   * @param {string} person
   * @param {Gain[]} gains
   */
  #prizesOf(person, gains) {
    const own = gains.flatMap(({ id, keys }) => (id === person ? keys : []));
    return this.#all.filter(({ key }) => own.includes(key));
  }

  /** @param {PersonView} person */
  #faceOf({ id, animal }) {
    return faceOf({ face: animal, colour: this.#colours.get(id) }, "glad");
  }

  /**
   * A tap brings the next prize, and Close or Escape puts all of this player's away.
   * @param {PersonView} person
   * @param {Prize[]} prizes
   */
  async #moment(person, prizes) {
    const colour = this.#colours.get(person.id);
    const heading = headingFor(person, prizes);
    const close = html("button", { class: "round", "aria-label": say("Close") }, icon("close"));
    const [stage, row] = ["prize", "prize-row"].map((name) => html("div", { class: name }));
    const top = html(
      "div",
      { class: "whose" },
      this.#faceOf(person),
      html("b", {}, heading),
      close,
    );
    const about = { class: "moment", role: "group", "aria-label": heading, "data-colour": colour };
    const panel = html("div", about, top, stage, row);

    const waiting = prizes.map((prize) => ({ ...prize, picture: pictureOf(prize, colour) }));
    let shownAt = 0;
    const skip = (/** @type {boolean} */ all) => {
      if (all) waiting.length = 0;
      if (!byId("again").matches(".asking")) stopSpeaking(); // The table's question is heard out.
      this.#wake();
    };
    panel.addEventListener("click", ({ target }) => {
      const closes = target instanceof Node && close.contains(target);
      if (closes || performance.now() - shownAt > DOUBLE_TAP_MS) skip(closes);
    });
    const onKey = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) skip(true);
    };
    addEventListener("keydown", onKey);
    byId("board").append(panel);
    keepPrivate(nameOf(person), nameOf({ ...person, name: "" }));
    announce(heading);
    speak(heading, { queued: true });

    while (!this.#stopped) {
      const prize = waiting.shift();
      if (!prize) break;
      const { title, text, picture } = prize;
      row.append(...stage.querySelectorAll(".prize-picture"));
      stage.replaceChildren(html("div", {}, picture), html("b", {}, title), html("p", {}, text));
      shownAt = performance.now();
      sound("sticker");
      speak(title, { queued: true });
      announce(title);
      announce(text);
      await this.#wait(SHOWN_MS, SPEECH_MS);
    }
    if (waiting.length) {
      const rest = { id: person.id, keys: waiting.map(({ key }) => key) };
      remember({ prizesOwed: [...prefs.prizesOwed, rest] });
    }
    removeEventListener("keydown", onKey);
    if (panel.contains(document.activeElement)) byId("banner").focus({ preventScroll: true });
    panel.remove();
  }

  /**
   * Wait for some time and then for the voice, unless woken first.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #wait(ms, forVoice = 0) {
    return new Promise((wake) => {
      this.#wake = wake;
      sleep(ms).then(async () => {
        for (let left = forVoice; left > 0 && window.speechSynthesis?.speaking; left -= 200)
          await sleep(200);
        wake();
      });
    });
  }
}

/**
 * @param {PersonView} person
 * @param {Prize[]} prizes
 */
function headingFor(person, prizes) {
  const who = { name: nameOf(person) };
  if (prizes.some((prize) => !prize.is_sticker)) return say("Something new for {name}!", who);
  return sayCount("A new sticker for {name}!", "New stickers for {name}!", prizes.length, who);
}

/**
 * @param {Prize} prize
 * @param {string | undefined} colour
 */
function pictureOf({ key, is_sticker }, colour) {
  const about = { class: "prize-picture", "data-prize": key };
  if (is_sticker) return html("img", { ...about, src: asset(`img/stickers/${key}.svg`), alt: "" });
  return html("span", { ...about, "data-colour": colour }, rewardPicture(key, colour));
}
