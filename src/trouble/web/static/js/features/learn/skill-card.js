/** A person's skill: the figure, its trend, whom they play like, and what to practise. */

import { pageLink } from "../../api/index.js";
import { paragraph, say, sayCount } from "../../i18n/words.js";
import { html, svg } from "../../ui/dom.js";
import { facts } from "../../ui/facts.js";
import { faceOf, icon } from "../../ui/pictures.js";
import { rungsAhead } from "../family/ladder.js";
import { lookOfPerson } from "../family/looks.js";

/** @import { PersonView, SkillView } from "../../api/protocol" */

const LEFT_OUT = say("Moves made with a hint, or with the tutor on, do not count.");

/** @param {number} figure Bad luck in a few choices can take it below random. */
const shown = (figure) => Math.max(Math.round(figure), 0);

/**
 * @param {PersonView} person
 * @param {SkillView} skill
 */
export function skillParts(person, skill) {
  const { choices, needed, trend, plays_like: bot, mistake } = skill;
  if (!bot)
    return [
      html("progress", { max: needed, value: choices, "aria-labelledby": "skill-count" }),
      html(
        "p",
        { id: "skill-count" },
        say("Your skill shows after {needed} choices of your own. So far: {count}.", {
          needed,
          count: choices,
        }),
      ),
      html("p", { class: "quiet" }, paragraph([say("Play a game to its end."), LEFT_OUT])),
    ];
  const figures = trend.map(shown);
  const now = figures[figures.length - 1];
  const over = sayCount(
    "It is taken from your last {count} choice, and the luck of the die is left out.",
    "It is taken from your last {count} choices, and the luck of the die is left out.",
    choices,
  );
  return [
    scale(person, now),
    html(
      "p",
      { class: "like" },
      faceOf({ colour: "blue", face: bot }, "glad"),
      html("span", {}, say("You play most like {bot}.", { bot: facts.levels[bot].name })),
    ),
    ...(figures.length > 1 ? [trendOf(figures)] : []),
    ...(mistake ? [practice(mistake)] : []),
    ...[paragraph([over, LEFT_OUT]), ...rungsAhead(person)].map((words) =>
      html("p", { class: "quiet" }, words),
    ),
  ];
}

/**
 * The person's face, on a track from random to perfect.
 * @param {PersonView} person
 * @param {number} figure
 */
function scale(person, figure) {
  const marker = html(
    "span",
    { class: "marker" },
    html("b", { id: "skill-figure" }, `${figure}`),
    faceOf(lookOfPerson(person), "glad"),
  );
  const ends = [say("0: any move at all"), say("100: perfect")];
  const made = html(
    "div",
    { class: "scale" },
    html("div", { class: "run" }, marker),
    html("div", { class: "ends quiet" }, ...ends.map((words) => html("span", {}, words))),
  );
  made.style.setProperty("--share", `${figure / 100}`);
  return made;
}

/** @param {number[]} figures After each game, oldest first. */
function trendOf(figures) {
  const low = Math.max(Math.min(...figures) - 10, 0);
  const high = Math.min(Math.max(...figures) + 10, 100);
  const places = figures.map((figure, index) => [
    6 + (288 * index) / (figures.length - 1),
    6 + (58 * (high - figure)) / (high - low),
  ]);
  const caption = sayCount(
    "{count} game ago it was {before}. Now it is {now}.",
    "{count} games ago it was {before}. Now it is {now}.",
    figures.length - 1,
    { before: figures[0], now: figures[figures.length - 1] },
  );
  const [cx, cy] = places[places.length - 1];
  const chart = svg(
    "svg",
    { viewBox: "0 0 300 70", "aria-hidden": "true" },
    svg("polygon", { points: `6,70 ${places.join(" ")} 294,70` }),
    svg("polyline", { points: places.join(" ") }),
    svg("circle", { cx, cy, r: 5 }),
  );
  return html("figure", { class: "trend" }, chart, html("figcaption", {}, caption));
}

/** @param {NonNullable<SkillView["mistake"]>} mistake */
function practice({ theme, title, count }) {
  const words = sayCount(
    "Your commonest kind of slip, made {count} time lately:",
    "Your commonest kind of slip, made {count} times lately:",
    count,
  );
  const href = pageLink("puzzle", { theme });
  const label = say("Practise: {theme}", { theme: title });
  return html(
    "div",
    { class: "stack" },
    html("p", {}, words),
    html("a", { id: "practise", class: "button primary", href }, icon("play"), label),
  );
}
