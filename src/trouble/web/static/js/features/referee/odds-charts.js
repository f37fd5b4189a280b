/** The pictures of a finding. Each has its figures as text, and none relies on colour. */

import { locale, say } from "../../i18n/words.js";
import { html, svg } from "../../ui/dom.js";

/** @import { Bar, Finding } from "../../api/protocol" */

/** @type {Record<string, string>} The colours of players and of a trial's arms, by a bar's key. */
const PEGS = { 1: "red", 2: "green", 3: "yellow", 4: "blue", A: "red", B: "blue" };
/** @type {Record<string, string>} The tips' pictures. */
const TIPS = { out: "out", bump: "bump", spread: "hole", behind: "shield", rush: "finish" };

/** @param {number} value */
const number = (value) => value.toLocaleString(locale(), { maximumFractionDigits: 1 });

/** @param {Bar} bar */
function figureOf({ value, margin }) {
  const within = margin && html("small", {}, ` ±\u00a0${number(Math.max(margin, 0.1))}`);
  return html("b", { class: "figure" }, margin === null ? "?" : number(value), within || null);
}

/**
 * A board of a hundred holes, with a peg for each win. Wins beyond luck's share are stars.
 * @param {Bar} bar
 * @param {Finding} finding
 */
export function hundredPegs(bar, { baseline }) {
  const wins = bar.margin === null ? 0 : Math.round(bar.value);
  const byLuck = bar.verdict === "more" ? Math.round(baseline ?? 0) : wins;
  const holes = Array.from({ length: 100 }, (_, n) => {
    const transform = `translate(${(n % 10) * 100} ${900 - Math.floor(n / 10) * 100})`;
    if (n >= wins) return svg("circle", { class: "empty", r: 20, transform });
    if (n >= byLuck) return svg("use", { href: "#picture-star", transform });
    return svg("use", { href: "#face-plain", transform: `${transform} scale(1.2)` });
  });
  const board = { viewBox: "-90 -90 1080 1080", "aria-hidden": "true", "data-colour": "blue" };
  return html(
    "li",
    { class: "hundred" },
    svg("svg", board, ...holes),
    html("b", {}, bar.label),
    figureOf(bar),
    html("small", { class: "quiet" }, bar.note),
  );
}

/**
 * A bar in a groove, with its margin and the baseline. It is striped where it could be luck.
 * @param {Bar} bar
 * @param {Finding} finding
 * @param {number} longest The value that fills a groove.
 */
export function lane(bar, { baseline }, longest) {
  /** @type {(name: string, from: number, to: number) => HTMLElement} */
  const span = (name, from, to) => {
    const [left, right] = [from, to].map((at) => Math.min(Math.max(at / longest, 0), 1) * 100);
    const made = html("span", { class: name });
    Object.assign(made.style, { left: `${left}%`, width: `${right - left}%` });
    return made;
  };
  const { key, value, margin, verdict } = bar;
  const isGood = verdict === (key in TIPS ? "more" : "less"); // More wins, or fewer minutes.
  const colour = PEGS[key] ?? (verdict === "same" ? "blue" : isGood ? "green" : "red");
  const says = bar.says || (margin !== null && baseline !== null && inWords(verdict));
  return html(
    "li",
    { class: "lane", "data-colour": colour, "data-verdict": verdict },
    key in PEGS ? badge(key) : key in TIPS && picture(TIPS[key]),
    html("b", { class: "name" }, bar.label),
    figureOf(bar),
    html(
      "span",
      { class: "groove", "aria-hidden": "true" },
      margin !== null && span(verdict === "same" ? "fill unsure" : "fill", 0, value),
      margin !== null && span("whisker", value - margin, value + margin),
      baseline !== null && span("baseline", baseline, baseline),
    ),
    (bar.note || says) && html("small", { class: "quiet" }, bar.note, " ", html("b", {}, says)),
  );
}

/** @param {Bar["verdict"]} verdict */
const inWords = (verdict) =>
  ({
    more: say("More than an even share"),
    less: say("Less than an even share"),
    same: say("About an even share"),
  })[verdict];

/** @param {string} key Returns a peg that bears it. */
export function badge(key) {
  const look = { class: "token", "data-colour": PEGS[key], translate: "no" };
  return html("span", { ...look, "aria-hidden": "true" }, key);
}

/** @param {string} name */
function picture(name) {
  const box = { class: "picture", viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  return svg("svg", box, svg("use", { href: `#picture-${name}` }));
}

/** @param {Finding} finding Returns what the figures count, and what the dashed line stands for. */
export function captionOf({ key, unit, baseline, baseline_label: label, bars }) {
  const isKnown = baseline !== null && bars.every(({ margin }) => margin !== null);
  const line = isKnown && say("{label}: {value}", { label, value: number(baseline) });
  const hasStars = bars.some(({ verdict }) => verdict === "more");
  const legend =
    key === "luck"
      ? hasStars && html("span", {}, picture("star"), say("Extra wins from choosing well"))
      : line && html("span", { class: "baseline-key" }, line);
  return [html("b", {}, unit), " ", legend || ""];
}
