/** The two charts of a finished game. */

import { html, svg, token } from "../lib/dom.js";
import { listOf, percent, say, sayCount } from "../lib/words.js";

/** @param {import("../protocol").Standing} standing */
export function diceChart({ colour, name, faces, fair }) {
  const top = Math.max(...faces, fair[1], 1);
  const y = (/** @type {number} */ count) => 100 - (count / top) * 82;
  const bars = faces.flatMap((count, index) => {
    const x = 20 + index * 40;
    return [
      svg("rect", {
        class: "count",
        x: x - 11,
        y: y(count),
        width: 22,
        height: 100 - y(count),
        rx: 3,
      }),
      svg("text", { x, y: y(count) - 4 }, `${count}`),
      // Translators: under a bar that counts one face of the die, as in "6s". The number alone will do.
      svg("text", { x, y: 117, "font-weight": "bold" }, say("{face}s", { face: index + 1 })),
    ];
  });
  const counts = faces.map((count, index) =>
    sayCount("{count} of face {face}", "{count} of face {face}", count, { face: index + 1 }),
  );
  const values = { counts: listOf(counts), least: fair[0], most: fair[1] };
  const label = say("{counts}. Fair dice give {least} to {most} of each.", values);
  const band = svg("rect", {
    class: "fair",
    y: y(fair[1]),
    width: 240,
    height: y(fair[0]) - y(fair[1]),
    rx: 4,
  });
  const pops = faces.reduce((sum, count) => sum + count, 0);
  return html(
    "figure",
    { "data-colour": colour },
    html(
      "figcaption",
      {},
      token(colour),
      sayCount("{name}: {count} pop", "{name}: {count} pops", pops, { name }),
    ),
    svg(
      "svg",
      { class: "chart", viewBox: "0 0 240 122", role: "img", "aria-label": label },
      band,
      ...bars,
    ),
  );
}

/**
 * @param {Array<Record<string, number>>} chances Each colour's chance of winning, step by step.
 * @param {number[]} turningPoints
 * @param {number} width In pixels, so that the lettering keeps its size.
 */
export function chanceChart(chances, turningPoints, width) {
  const x = (/** @type {number} */ step) =>
    40 + (step / Math.max(chances.length - 1, 1)) * (width - 62);
  const y = (/** @type {number} */ chance) => 178 - chance * 156;
  const rules = [0, 0.5, 1].flatMap((chance) => [
    svg("path", { class: "rule", d: `M40 ${y(chance)}H${width - 22}` }),
    svg("text", { x: 18, y: y(chance) + 4 }, percent(chance)),
  ]);
  const moments = turningPoints.flatMap((step, index) => [
    svg("path", { class: "turning", d: `M${x(step)} 18V178` }),
    svg("text", { x: x(step), y: 13 }, `${index + 1}`),
  ]);
  const lines = Object.keys(chances[0]).flatMap((colour, index) => {
    const points = chances.map((all, step) => [x(step).toFixed(1), y(all[colour]).toFixed(1)]);
    // Each line wears its symbol at a few places, staggered so that two seldom meet.
    const signs = [0.1, 0.55].map((part) => {
      const [left, top] = points[Math.floor((part + index * 0.1) * points.length)].map(Number);
      return svg("use", {
        href: `#sign-${colour}`,
        x: left - 8,
        y: top - 8,
        width: 16,
        height: 16,
        "data-colour": colour,
      });
    });
    return [
      svg("polyline", { class: "chance", "data-colour": colour, points: points.join(" ") }),
      ...signs,
    ];
  });
  const label = say(
    "Each player’s chance of winning, from the first pop to the last. The turning points follow.",
  );
  const frame = { class: "chart", viewBox: `0 0 ${width} 190`, role: "img", "aria-label": label };
  return svg("svg", frame, ...rules, ...moments, ...lines);
}
