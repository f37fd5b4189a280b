/** The shelf: each player's games, wins, bots and stickers. */

import { api } from "../../api/index.js";
import { say, sayCount } from "../../i18n/words.js";
import { runAction } from "../../ui/action.js";
import { byId, html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, icon, picture } from "../../ui/pictures.js";
import { prefs, remember } from "../../ui/prefs.js";
import { question } from "../../ui/question.js";
import { isPlayer, ladderGame, lookOf, nameFor, occupantOf } from "../setup/seat-plan.js";
import { start } from "../setup/start-game.js";

/** @import { Player } from "../../api/protocol" */

/** @param {Player} player */
const seatOf = (player) => ({ ...occupantOf(player), colour: player.colour });

/** @param {Player | undefined} player */
function show(player) {
  const problem = byId("problem");
  byId("challenge").onclick = () => runAction(problem, () => start(ladderGame(player)));
  byId("remove").onclick = () => runAction(problem, async () => player && remove(player));
  byId("nobody").hidden = Boolean(player);
  for (const id of ["owner", "challenge", "remove"]) byId(id).hidden = !player;
  byId("ladder").replaceChildren(
    ...Object.keys(facts.levels).map((bot) => ladderItem(bot, player)),
  );
  for (const item of byId("stickers").querySelectorAll("li")) {
    const earned = player?.stickers.includes(item.dataset.sticker ?? "");
    item.classList.toggle("earned", Boolean(earned));
    // Translators: said of a sticker. "Not yet" is said of a sticker, or of a bot to beat.
    item.querySelector(".unseen")?.replaceChildren(earned ? say("Earned") : say("Not yet"));
  }
  if (!player) return;
  const { games, wins } = player;
  byId("owner").replaceChildren(
    figureOf(lookOf(seatOf(player))),
    html("h2", {}, html("bdi", {}, nameFor(seatOf(player)))),
    html("p", {}, picture("sixes"), sayCount("{count} game", "{count} games", games)),
    html("p", {}, picture("cup"), sayCount("{count} win", "{count} wins", wins)),
  );
  byId("challenge").replaceChildren(
    icon("play"),
    say("Play against {bot}", { bot: facts.levels[player.next_bot].name }),
    faceOf({ colour: "blue", face: player.next_bot }),
  );
}

/**
 * @param {string} bot
 * @param {Player | undefined} player
 */
function ladderItem(bot, player) {
  const beaten = player?.beaten.includes(bot);
  const next = !beaten && bot === (player?.next_bot ?? "gentle");
  const figure = figureOf({ colour: "blue", face: bot });
  figure.dataset.mood = beaten ? "glad" : "calm";
  return html(
    "li",
    { class: beaten ? "beaten" : next && "next" },
    figure,
    html(
      "span",
      {},
      html("b", {}, facts.levels[bot].name),
      // Translators: you have won against this bot.
      html("span", { class: "unseen" }, beaten ? say("Beaten") : say("Not yet")),
      beaten && picture("star"),
    ),
  );
}

/** Fetch this device's players, and show the first. */
export async function loadShelf() {
  const all = await api.listPlayers().finally(() => byId("shelf").classList.remove("waiting"));
  byId("players").hidden = all.length < 2;
  byId("players").replaceChildren(
    ...all.map((player, index) => {
      const radio = html("input", { type: "radio", name: "player", checked: !index });
      radio.addEventListener("change", () => show(player));
      const seat = seatOf(player);
      const face = html("span", {}, faceOf(lookOf(seat)), html("bdi", {}, nameFor(seat)));
      return html("label", { class: "choice" }, radio, face);
    }),
  );
  show(all[0]);
}

/** @param {Player} player */
async function remove(player) {
  const text = say("Their wins and stickers go for good: {name}", {
    name: nameFor(seatOf(player)),
  });
  const title = say("Remove this player?");
  if (!(await question(title, text, [["remove", say("Remove")]], say("Keep this player")))) return;
  await api.removePlayer(player.key);
  // Forget any set-up that has them, or Play would seat them again.
  if (prefs.lastSetUp?.request.seats.some((seat) => isPlayer(seat, player)))
    remember({ lastSetUp: null });
  if (isPlayer({ kind: "person", name: prefs.name }, player)) remember({ name: "" });
  await loadShelf();
  byId("shelf-title").focus();
}
