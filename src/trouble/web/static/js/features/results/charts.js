/** The charts of a finished game. */

import { listOf, locale, percent, say, sayCount } from "../../i18n/words.js";
import { html, svg, token } from "../../ui/dom.js";

/** @param {import("../../api/protocol").Standing} standing */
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
    // Translators: how often one number was popped, for a screen reader.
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
  // Turning points come close together, so each label moves left to clear the next.
  const labels = turningPoints.map(x);
  for (let index = labels.length - 2; index >= 0; index -= 1)
    labels[index] = Math.min(labels[index], labels[index + 1] - 14);
  const moments = turningPoints.flatMap((step, index) => [
    svg("path", { class: "turning", d: `M${labels[index]} 15L${x(step)} 22V178` }),
    svg("text", { x: labels[index], y: 12 }, `${index + 1}`),
  ]);
  const lines = Object.keys(chances[0]).flatMap((colour, index) => {
    const points = chances.map((all, step) => [x(step).toFixed(1), y(all[colour]).toFixed(1)]);
    // Each line has its colour's symbol once, at a different step from the others.
    const [left, top] = points[Math.floor((0.15 + index * 0.2) * points.length)].map(Number);
    const place = { x: left - 8, y: top - 8, width: 16, height: 16 };
    const sign = svg("use", { href: `#sign-${colour}`, ...place, "data-colour": colour });
    return [
      svg("polyline", { class: "chance", "data-colour": colour, points: points.join(" ") }),
      sign,
    ];
  });
  const label = say(
    "Each player's chance of winning, from the first pop to the last. The turning points follow.",
  );
  const frame = { class: "chart", viewBox: `0 0 ${width} 190`, role: "img", "aria-label": label };
  return svg("svg", frame, ...rules, ...moments, ...lines);
}

/**
 * How far the dice, a player's own choices and everyone else's moved their chance.
 * @param {string} colour
 * @param {number[]} changes Those three, each from -1 to 1.
 */
export function balanceChart(colour, ...changes) {
  // Translators: this and the next two are what moved a player's chance of winning.
  const causes = [say("The dice"), say("Own choices"), say("Others' choices")];
  const signed = new Intl.NumberFormat(locale(), {
    signDisplay: "exceptZero",
  });
  const longest = Math.max(...changes.map(Math.abs), 0.5);
  const rows = changes.flatMap((change, index) => {
    const bar = html("i", { class: change < 0 && "against" });
    bar.style.width = `${(50 * Math.abs(change)) / longest}%`;
    const figure = html("b", {}, signed.format(Math.round(100 * change)));
    return [html("dt", {}, causes[index]), html("dd", {}, html("span", {}, bar), figure)];
  });
  return html("dl", { class: "balance", "data-colour": colour }, ...rows);
}
