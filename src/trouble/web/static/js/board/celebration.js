/** The win, on the board: the winners' animals rise over the dome, and their pegs dance. */

import { html, prefersReducedMotion } from "../ui/dom.js";
import { figureOf, use } from "../ui/pictures.js";
import { COLOURS } from "./geometry.js";
import { setMoodLater } from "./moods.js";

const CONFETTI_PIECES = 36;

/**
 * @param {import("./surface.js").Surface} surface
 * @param {string[]} winners
 * @param {boolean} withConfetti
 */
export function celebrate(surface, winners, withConfetti) {
  surface.element.querySelector(".champions")?.remove();
  for (const peg of surface.pegs) {
    const won = winners.includes(peg.colour);
    peg.element.classList.toggle("dancing", won);
    if (winners.length) setMoodLater(surface, peg, won ? "glad" : "calm");
  }
  if (!winners.length) return;
  const figures = winners.map((colour) => {
    const look = surface.lookOf(colour);
    const figure = figureOf(look);
    if (!look.outfit?.hat) figure.append(use("crown"));
    return html("span", {}, figure);
  });
  const attributes = { class: "champions", "data-mood": "glad", "aria-hidden": "true" };
  const champions = html("div", attributes, html("i", { class: "rays" }), ...figures);
  surface.element.append(champions);
  if (withConfetti) throwConfetti(champions);
}

/** @param {HTMLElement} parent It comes from the middle of this. */
export function throwConfetti(parent) {
  if (prefersReducedMotion() || document.hidden) return;
  for (let count = 0; count < CONFETTI_PIECES; count++) {
    const piece = html("i", { class: "confetti", "data-colour": COLOURS[count % 4] });
    parent.append(piece);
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
    piece.animate(flight, timing).onfinish = () => piece.remove();
  }
}
