/** The menu, the settings, and the dialogs for the rules and the log. */

import { api, fileLinks, goTo, pageLink, takesGuests } from "../../api/index.js";
import { sound } from "../../audio/sound.js";
import { onNoVoice, speak, stopSpeaking } from "../../audio/speech.js";
import { paragraph, say } from "../../i18n/words.js";
import { byId, field, html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { connectThemePicker, offerEarnedThemes } from "../../ui/theme-picker.js";
import { ruleCard } from "../learn/rule-cards.js";
import { announce, isLogged, line } from "./log.js";
import { isIos } from "./notify-boxes.js";
import { looksOf } from "./seats.js";
import { TIMER_IS_ON } from "./timer.js";
import { TutorSwitches } from "./tutor.js";

const SWITCHES = /** @type {const} */ (["plainPegs", "speak", "autoMove", "letterKeys"]);

export class Menu {
  #settingsShown = "";
  /** Whether a timer would make this player's moves if they left. */
  #timerWouldPlay = false;
  /** @type {import("../../ui/pictures.js").Look[]} */
  #looks = [];
  #tutors;

  /**
   * @param {import("./table.js").Context} context
   * @param {() => void} changed Called when this device's settings have changed.
   */
  constructor({ game, command, notice }, changed) {
    const menu = byId("menu", HTMLDialogElement);
    /**
     * @param {string} id
     * @param {() => unknown} action
     */
    const item = (id, action) =>
      byId(id).addEventListener("click", async () => {
        menu.close();
        await Promise.resolve(action()).catch((error) => notice.flash(error.message));
      });
    const opens = (/** @type {string} */ id) => () => byId(id, HTMLDialogElement).showModal();
    for (const id of ["television", "lobby-television"])
      byId(id, HTMLAnchorElement).href = pageLink("television", { game });
    for (const link of document.querySelectorAll("a[data-arrange]"))
      link.setAttribute("href", pageLink("setup", { table: game }));
    item("close-table", async () => {
      const text = say("Your guests are told, and nobody else can join.");
      if (await question(say("Close the table?"), text, [["close", say("Close the table")]]))
        command("close");
    });
    byId("save", HTMLAnchorElement).href = fileLinks.record(game);
    item("open-menu", opens("menu"));
    byId("open-menu").addEventListener("click", () => byId("more").removeAttribute("open"));
    item("open-seats", opens("seating"));
    item("results-seats", opens("seating"));
    item("open-invitation", opens("inviting"));
    item("open-reactions", opens("reactions"));
    item("pause", () => command(byId("pause").dataset.command ?? "pause"));
    for (const id of ["open-rules", "lobby-read-rules"]) item(id, () => showRules(game));
    item("read-board", () => readBoard(game, notice, false));
    item("hear-board", () => readBoard(game, notice, true));
    item("open-log", () => showLog(game, this.#looks));
    item("end", async () => {
      const text = say("Places go to whoever has come furthest. This cannot be undone.");
      if (
        await question(
          say("End the game now?"),
          text,
          [["end", say("End the game")]],
          say("Keep playing"),
        )
      )
        command("end");
    });
    item("leave", async () => {
      const saved = say("It is saved, and waits for you on the home page.");
      const text = this.#timerWouldPlay ? paragraph([saved, TIMER_IS_ON]) : saved;
      if (await question(say("Leave the game?"), text, [["leave", say("Leave")]], say("Stay")))
        goTo(pageLink("home"));
    });
    byId("reactions").addEventListener("click", ({ target }) => {
      const said = target instanceof Element && target.closest("button")?.value;
      if (!said) return;
      const phrase = facts.phrases[said];
      command("react", phrase ? { emote: phrase.emote, phrase: said } : { emote: said });
    });
    const table = byId("table-settings", HTMLFormElement);
    table.addEventListener("change", () => {
      command("adjust", {
        pace: field(table, "pace").value,
        hints: field(table, "hints").checked,
        timer: Number(field(table, "timer").value),
      });
    });
    onNoVoice(() =>
      notice.append(say("This device has no voice for this language, so it cannot speak.")),
    );
    connectDeviceSettings(game, changed);
    this.#tutors = new TutorSwitches(command);
  }

  /** @param {import("./viewer.js").Viewer} viewer */
  show(viewer) {
    const { table, you, may } = viewer;
    this.#tutors.show(viewer);
    this.#looks = looksOf(table.seats);
    const settings = byId("table-settings", HTMLFormElement);
    settings.hidden = !may("adjust");
    byId("pause").hidden = !may("pause") && !may("resume");
    byId("end").hidden = !may("end");
    byId("close-table").hidden = !may("close");
    for (const link of document.querySelectorAll("a[data-arrange]"))
      link.toggleAttribute("hidden", !may("arrange"));
    // Translators: this button ends a pause.
    byId("pause-words").textContent = may("resume") ? say("Go on") : say("Pause");
    byId("pause").dataset.command = may("resume") ? "resume" : "pause";
    // A reaction is for people on other devices, so a game on one screen hides the button.
    const guests = table.seats.some(
      (seat) => seat.kind === "person" && !you.seats.includes(seat.colour),
    );
    byId("open-reactions").hidden = !guests || !may("react");
    const offer = (/** @type {string} */ name, /** @type {unknown} */ applies) =>
      byId("menu")
        .querySelector(`[name="${name}"]`)
        ?.closest("fieldset, .check")
        ?.toggleAttribute("hidden", !applies);
    offer(
      "timer",
      table.seats.some(({ kind }) => kind !== "bot"),
    );
    offer("autoMove", you.seats.length);
    offer("domeOnly", takesGuests && you.seats.length);
    this.#timerWouldPlay = guests && Boolean(table.timer && table.turn && you.seats.length);
    // Fill the form only on a change, or a bot's move would undo a tap that is still being sent.
    if (this.#settingsShown === `${table.pace} ${table.hints} ${table.timer}`) return;
    this.#settingsShown = `${table.pace} ${table.hints} ${table.timer}`;
    field(settings, "pace").value = table.pace;
    field(settings, "hints").checked = table.hints;
    field(settings, "timer").value = `${table.timer ?? 0}`;
  }
}

/**
 * @param {string} game
 * @param {() => void} changed
 */
function connectDeviceSettings(game, changed) {
  const form = byId("device-settings", HTMLFormElement);
  connectThemePicker();
  byId("more").addEventListener("toggle", async () => {
    if (!byId("more", HTMLDetailsElement).open) return;
    offerEarnedThemes((await api.family().catch(() => undefined))?.people ?? []);
  });
  byId("silent-switch").hidden = !isIos;
  field(form, "volume").value = `${prefs.volume}`;
  const fill = () => {
    for (const name of SWITCHES) field(form, name).checked = prefs[name];
    field(form, "domeOnly").checked = prefs.domeOnlyAt === game;
    byId("mute").setAttribute("aria-pressed", `${prefs.mute}`);
  };
  byId("mute").addEventListener("click", () => {
    remember({ mute: !prefs.mute });
    stopSpeaking();
    fill();
  });
  fill();
  byId("open-menu").addEventListener("click", fill);
  form.addEventListener("change", ({ target }) => {
    remember({ volume: Number(field(form, "volume").value) });
    for (const name of SWITCHES) remember({ [name]: field(form, name).checked });
    if (target === field(form, "domeOnly"))
      remember({ domeOnlyAt: field(form, "domeOnly").checked ? game : "" });
    if (target === field(form, "speak")) stopSpeaking();
    changed();
    if (target === field(form, "volume")) sound("yourTurn");
    if (target === field(form, "speak"))
      speak(say("I will say whose turn it is."), { asked: prefs.speak });
  });
}

/**
 * @param {string} title
 * @param {Node[]} content
 */
function showReading(title, content) {
  byId("reading-title").textContent = title;
  byId("reading-text").replaceChildren(...content);
  byId("reading", HTMLDialogElement).showModal();
  byId("reading-text").focus();
  byId("reading-text").scrollTop = 0;
}

/** @param {string} game */
async function showRules(game) {
  const [{ table }, lessons] = await Promise.all([api.details(game), api.lessonsOf(game)]);
  const open = new AbortController();
  byId("reading").addEventListener("close", () => open.abort(), { once: true });
  const sections = lessons.map((lesson) => ruleCard(lesson, table, open.signal));
  const ahead = table.seats.flatMap((seat) =>
    seat.head_start ? [html("p", {}, seat.head_start.text)] : [],
  );
  showReading(table.title, [...ahead, ...sections]);
}

/**
 * @param {string} game
 * @param {import("./notice.js").Notice} notice
 * @param {boolean} asked Whether to speak with the voice off, which would talk over a screen
 *   reader.
 */
async function readBoard(game, notice, asked) {
  const { board, table } = await api.details(game);
  const seat = table.seats.find(({ colour }) => colour === table.turn);
  const [name, die] = [seat?.name, table.moves.length && table.last_pop?.die];
  const sentences = [...board];
  if (name && die)
    sentences.push(say("It is {name}'s turn, and the die shows {die}.", { name, die }));
  else if (name) sentences.push(say("It is {name}'s turn.", { name }));
  for (const sentence of sentences) announce(sentence);
  speak(paragraph(sentences), { asked });
  notice.flash(paragraph(sentences), { quietly: true });
}

/**
 * @param {string} game
 * @param {import("../../ui/pictures.js").Look[]} looks
 */
async function showLog(game, looks) {
  const { frames } = await api.results(game);
  const lines = frames
    .flatMap((frame) => frame.events.filter(isLogged))
    .map((event) => line(event, looks, "p"));
  showReading(
    say("What has happened"),
    lines.length ? lines : [html("p", {}, say("Nothing yet."))],
  );
  byId("reading-text").lastElementChild?.scrollIntoView();
}
