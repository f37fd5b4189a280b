/** The win, on the board: the winners' animals rise over the dome, and their pegs dance. */

import { html, prefersReducedMotion } from "../ui/dom.js";
import { figureOf, use } from "../ui/pictures.js";
import { COLOURS } from "./geometry.js";
import { feelSoon } from "./moods.js";

const SCRAPS = 36;

/**
 * @param {import("./surface.js").Board} board
 * @param {string[]} winners None puts the board back as it was.
 * @param {boolean} fresh Whether the win has only just happened on this screen.
 */
export function celebrate(board, winners, fresh = false) {
  board.element.querySelector(".champions")?.remove();
  for (const peg of board.pegs) {
    const won = winners.includes(peg.colour);
    peg.element.classList.toggle("dancing", won);
    if (winners.length) feelSoon(peg, won ? "glad" : "calm");
  }
  if (!winners.length) return;
  const figures = winners.map((colour) => {
    const figure = figureOf(board.lookOf(colour));
    figure.append(use("crown"));
    return html("span", {}, figure);
  });
  const stage = { class: "champions", "data-mood": "glad", "aria-hidden": "true" };
  const champions = html("div", stage, html("i", { class: "rays" }), ...figures);
  board.element.append(champions);
  if (fresh && !prefersReducedMotion() && !document.hidden) confetti(champions);
}

/** @param {HTMLElement} parent */
function confetti(parent) {
  for (let count = 0; count < SCRAPS; count++) {
    const scrap = html("i", { class: "confetti", "data-colour": COLOURS[count % 4] });
    parent.append(scrap);
    const [x, y] = [Math.random() * 90 - 45, -10 - Math.random() * 35];
    const turn = Math.random() * 900 - 450;
    const flight = [
      { transform: "none", opacity: 1, easing: "ease-out" },
      {
        transform: `translate(${x * 0.8}vmin, ${y}vmin) rotate(${turn}deg)`,
        offset: 0.3,
        easing: "ease-in",
      },
      { opacity: 1, offset: 0.85 },
      { transform: `translate(${x}vmin, 45vmin) rotate(${turn * 3}deg)`, opacity: 0 },
    ];
    const timing = { duration: 2000 + Math.random() * 1400, delay: Math.random() * 500 };
    scrap.animate(flight, timing).onfinish = () => scrap.remove();
  }
}
