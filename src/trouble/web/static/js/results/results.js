/** The end of a game. */

import { speak } from "../audio/speech.js";
import { games, links } from "../backend/index.js";
import { button, byId, html, prefersStillness, token } from "../lib/dom.js";
import { nameOf } from "../lib/seats.js";
import { say, sayAs } from "../lib/words.js";
import { winsOf } from "../table/panel.js";
import { diceChart } from "./charts.js";
import { review } from "./review.js";

/** @import { Results, TableView } from "../protocol" */

const PLACES = [
  sayAs("place", "1st"),
  sayAs("place", "2nd"),
  sayAs("place", "3rd"),
  sayAs("place", "4th"),
];
let shown = "";

/**
 * @param {string} game
 * @param {import("../table/scene.js").Scene} scene
 */
export async function showResults(game, scene) {
  const { table, may } = scene;
  byId("rematch").hidden = !may("rematch");
  byId("play-on").hidden = !may("play_on");
  const key = `${table.round} ${table.position} ${table.options.play_on}`;
  if (key === shown) return;
  shown = key;
  byId("replay", HTMLAnchorElement).href = links.replay(game, table.round);
  byId("download", HTMLAnchorElement).href = links.record(game, table.round);
  for (const id of ["places", "story", "dice-charts"]) byId(id).replaceChildren();
  byId("headline").textContent = say("Game over");
  byId("review").textContent = say("The coach is looking back over the game…");
  try {
    const results = await games.results(game, table.round);
    if (key !== shown) return;
    draw(results, table);
    const lookBack = await review(game, table, results.frames);
    if (key === shown) byId("review").replaceChildren(...lookBack);
  } catch (error) {
    shown = "";
    const again = button(say("Try again"), () => showResults(game, scene));
    byId("review").replaceChildren(
      html("p", {}, error instanceof Error ? error.message : ""),
      again,
    );
  }
}

/**
 * @param {Results} results
 * @param {TableView} table
 */
function draw({ headline, standings, story }, table) {
  byId("headline").textContent = headline;
  speak(headline);
  const places = standings.flatMap(({ colour, rank }) =>
    table.seats
      .filter((seat) => seat.colour === colour)
      .map((seat) => {
        const place = html("b", {}, rank ? PLACES[rank - 1] : "");
        const step = html(
          "span",
          { class: "step" },
          place,
          table.round > 1 ? winsOf(seat) : !rank && say("Well played"),
        );
        return html(
          "li",
          { "data-colour": colour, "data-rank": rank },
          token(colour),
          html("strong", {}, nameOf(seat)),
          step,
        );
      }),
  );
  byId("places").replaceChildren(...places);
  byId("story").replaceChildren(
    ...story.map(({ colour, title, text }) =>
      html("li", {}, token(colour), html("span", {}, html("strong", {}, title), text)),
    ),
  );
  byId("dice-charts").replaceChildren(
    ...standings.filter(({ faces }) => faces.some(Boolean)).map(diceChart),
  );
}

export function confetti() {
  for (let count = 0; count < 70 && !prefersStillness(); count++) {
    const colour = ["red", "green", "blue", "yellow"][count % 4];
    const scrap = html("i", { class: "confetti", "data-colour": colour });
    scrap.style.left = `${Math.random() * 96}%`;
    document.body.append(scrap);
    const fall = { transform: `translateY(105vh) rotate(${Math.random() * 1400 - 700}deg)` };
    const timing = {
      duration: 1800 + Math.random() * 1600,
      delay: Math.random() * 700,
      easing: "ease-in",
    };
    scrap.animate([fall], timing).onfinish = () => scrap.remove();
  }
}
