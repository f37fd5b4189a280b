/** The ladder of bots, and what its top rungs need. */

import { say } from "../../i18n/words.js";
import { html } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, figureOf, picture } from "../../ui/pictures.js";
import { colourOf, nameOf } from "./looks.js";

/** @import { PersonView } from "../../api/protocol" */

/**
 * @param {string} bot
 * @param {PersonView | undefined} player
 */
export function ladderItem(bot, player) {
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

/**
 * What a top rung still takes. A little player is told no figure.
 * @param {string} level
 * @param {PersonView} player
 */
function needs(level, player) {
  const { name: bot, skill } = facts.levels[level];
  const values = { bot, name: nameOf(player), skill: skill ?? 0 };
  if (!player.nearly_beaten.includes(level))
    return player.little
      ? say("The star for {bot} takes a win, and good choices.", values)
      : say("The star for {bot} takes a win, and good choices: a skill of {skill}.", values);
  return player.little
    ? say("{name} has won against {bot}! The star also takes good choices.", values)
    : say(
        "{name} has won against {bot}! The star also takes good choices: a skill of {skill}.",
        values,
      );
}

/** @param {PersonView} player Returns a sentence for each top rung that they have not earned. */
export const rungsAhead = (player) =>
  Object.keys(facts.levels)
    .filter((bot) => facts.levels[bot].skill && !player.beaten.includes(bot))
    .map((bot) => needs(bot, player));

/**
 * Lines of a game's story, if this person has won it and that is not yet a star.
 * @param {PersonView} player
 * @param {import("../play/viewer.js").Viewer} viewer
 */
export function linesAfterWin(player, viewer) {
  const colour = colourOf(player, viewer);
  if (!colour || !viewer.table.board.pegs[colour].every((peg) => peg[0] === "F")) return [];
  return player.nearly_beaten
    .filter((bot) => viewer.players.some((seat) => seat.bot === bot))
    .map((bot) =>
      html("li", {}, faceOf({ colour: "blue", face: bot }), html("span", {}, needs(bot, player))),
    );
}
