/** The end of a game. */

import { speak } from "../audio/speech.js";
import { ask } from "../lib/api.js";
import { button, byId, html, prefersStillness, token } from "../lib/dom.js";
import { nameOf } from "../lib/seats.js";
import { winsOf } from "../table/panel.js";
import { diceChart } from "./charts.js";
import { review } from "./review.js";

/** @import { Results, TableView, You } from "../protocol" */

const PLACES = ["1st", "2nd", "3rd", "4th"];
let shown = "";

/**
 * @param {string} game
 * @param {TableView} table
 * @param {You} you
 */
export async function showResults(game, table, you) {
  const playing = you.host || you.seats.length > 0;
  byId("rematch").hidden = !playing;
  byId("play-on").hidden = !playing || !table.can_play_on;
  const key = `${table.round} ${table.position} ${table.options.play_on}`;
  if (key === shown) return;
  shown = key;
  const round = `?round=${table.round}`;
  byId("replay", HTMLAnchorElement).href = `/g/${game}/replay${round}`;
  byId("download", HTMLAnchorElement).href = `/api/games/${game}/record${round}`;
  for (const id of ["places", "story", "dice-charts"]) byId(id).replaceChildren();
  byId("headline").textContent = "Game over";
  byId("review").textContent = "The coach is looking back over the game…";
  try {
    /** @type {Results} */
    const results = await ask(`/api/games/${game}/results${round}`);
    if (key !== shown) return;
    draw(results, table);
    const lookBack = await review(game, table, results.frames);
    if (key === shown) byId("review").replaceChildren(...lookBack);
  } catch (error) {
    shown = "";
    const again = button("Try again", () => showResults(game, table, you));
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
          table.round > 1 ? winsOf(seat) : !rank && "Well played",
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
