/** The menu, the settings, and the things to read. */

import { sound } from "../audio/sound.js";
import { speak } from "../audio/speech.js";
import { ask } from "../lib/api.js";
import { byId, field, html } from "../lib/dom.js";
import { prefs, remember } from "../lib/prefs.js";
import { question } from "../lib/question.js";
import { announce, line, worthLogging } from "./log.js";
import { flash } from "./notice.js";

/** @import { Details, Results, TableView, You } from "../protocol" */

const SWITCHES = /** @type {const} */ (["mute", "speak", "autoMove", "domeOnly", "letterKeys"]);

/**
 * @param {string} game
 * @param {import("./controls.js").Command} command
 */
export function connectMenu(game, command) {
  const menu = byId("menu", HTMLDialogElement);
  /**
   * @param {string} id
   * @param {() => unknown} action
   */
  const item = (id, action) =>
    byId(id).addEventListener("click", async () => {
      menu.close();
      await Promise.resolve(action()).catch((error) => flash(error.message));
    });
  const opens = (/** @type {string} */ id) => () => byId(id, HTMLDialogElement).showModal();
  item("open-menu", opens("menu"));
  item("open-seats", opens("seating"));
  item("results-seats", opens("seating"));
  item("open-invitation", opens("inviting"));
  item("open-reactions", opens("reactions"));
  item("pause", () => command(byId("pause").dataset.command ?? "pause"));
  item("open-rules", () => showRules(game));
  item("read-board", () => readBoard(game));
  item("open-log", () => showLog(game));
  item("end", async () => {
    const text = "Places go to whoever has come furthest. This cannot be undone.";
    if (await question("End the game now?", text, [["end", "End the game"]], "Keep playing"))
      command("end");
  });
  item("leave", async () => {
    const text = "It is saved, and waits for you on the home page.";
    if (await question("Leave the game?", text, [["leave", "Leave"]], "Stay")) location.assign("/");
  });
  byId("reactions").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && target.value)
      command("react", { emote: target.value });
  });
  const table = byId("table-settings", HTMLFormElement);
  table.addEventListener("change", () => {
    command("adjust", { pace: field(table, "pace").value, hints: field(table, "hints").checked });
  });
  connectDeviceSettings();
}

let settingsShown = "";

/**
 * @param {TableView} table
 * @param {You} you
 */
export function showMenu(table, you) {
  const playing = you.host || you.seats.length > 0;
  const settings = byId("table-settings", HTMLFormElement);
  settings.hidden = byId("pause").hidden = !playing;
  byId("end").hidden = !you.host;
  byId("pause").textContent = table.paused ? "Go on" : "Pause";
  byId("pause").dataset.command = table.paused ? "resume" : "pause";
  const guests = table.seats.some(
    (seat) => seat.kind === "person" && !you.seats.includes(seat.colour),
  );
  byId("open-reactions").hidden = !guests || !you.seats.length;
  // Only on a change, or a bot's move would undo a tap that is still on its way.
  if (settingsShown === `${table.pace} ${table.hints}`) return;
  settingsShown = `${table.pace} ${table.hints}`;
  field(settings, "pace").value = table.pace;
  field(settings, "hints").checked = table.hints;
}

function connectDeviceSettings() {
  const form = byId("device-settings", HTMLFormElement);
  const apply = () => {
    const page = byId("table");
    page.classList.toggle("dome-only", prefs.domeOnly && page.dataset.view !== "tv");
  };
  field(form, "theme").value = prefs.theme;
  field(form, "volume").value = `${prefs.volume}`;
  for (const name of SWITCHES) field(form, name).checked = prefs[name];
  apply();
  form.addEventListener("change", ({ target }) => {
    remember({ theme: field(form, "theme").value, volume: Number(field(form, "volume").value) });
    for (const name of SWITCHES) remember({ [name]: field(form, name).checked });
    apply();
    if (target === field(form, "volume")) sound.yourTurn();
    if (target === field(form, "speak")) speak("I will say whose turn it is.");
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
  /** @type {Details} */
  const { table, rules } = await ask(`/api/games/${game}`);
  const sections = rules.flatMap(({ title, lines }) => [
    html("h3", {}, title),
    html(
      "ul",
      {},
      ...lines.map(({ text, mark }) =>
        html("li", {}, `${text} `, mark && html("span", { class: "mark" }, mark)),
      ),
    ),
  ]);
  showReading(table.title, sections);
}

/** @param {string} game */
async function readBoard(game) {
  /** @type {Details} */
  const { board, table } = await ask(`/api/games/${game}`);
  const seat = table.seats.find(({ colour }) => colour === table.turn);
  const die = table.moves.length ? `, and the die shows ${table.last_pop?.die}` : "";
  const sentences = [...board, ...(seat ? [`It is ${seat.name}’s turn${die}.`] : [])];
  for (const sentence of sentences) announce(sentence);
  speak(sentences.join(" "));
  flash(sentences.join(" "), { quietly: true });
}

/** @param {string} game */
async function showLog(game) {
  /** @type {Results} */
  const { frames } = await ask(`/api/games/${game}/results`);
  const lines = frames
    .flatMap((frame) => frame.events.filter(worthLogging))
    .map((event) => line(event, "p"));
  showReading("What has happened", lines.length ? lines : [html("p", {}, "Nothing yet.")]);
  byId("reading-text").lastElementChild?.scrollIntoView();
}
