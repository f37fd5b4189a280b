/** A cup after a game that counted for it. A table loads this and its styles only then. */

import { say } from "../../i18n/words.js";
import { byId, html, sleep } from "../../ui/dom.js";
import { icon } from "../../ui/pictures.js";
import { announce } from "../play/log.js";
import { asset, ceremony, goalOf, isNews, newsOf, proclaim, standings } from "./cup.js";

/** @import { CupView } from "../../api/protocol" */

const WIN_MS = 1800; // The winner has the board first.
const STANDINGS_MS = 6000;
const CEREMONY_MS = 14000;
const DOUBLE_TAP_MS = 600;

const styles = html("link", { rel: "stylesheet", href: asset("css/cup.css") });
export const hasStyles = new Promise((done) => {
  styles.onload = () => done(true);
  styles.onerror = () => done(false);
});
document.head.append(styles);

/** @param {CupView} cup Returns its card, for above the story. */
export function cardOf(cup) {
  return html(
    "section",
    { class: "card stack cup-card" },
    html("h3", {}, say("Family cup")),
    standings(cup),
    html("p", {}, html("b", {}, cup.won_at ? newsOf(cup) : goalOf(cup.length))),
    html(
      "p",
      { class: "quiet" },
      cup.won_at ? say("The trophy is on your shelf.") : say("Play again for the next star."),
    ),
  );
}

/**
 * Show on the board what this device has not shown yet, one cup after another.
 * @param {CupView[]} cups
 * @param {Promise<unknown>} turn Ends when the board is free.
 * @param {AbortSignal} signal Says that the next game has begun.
 */
export async function present(cups, turn, signal) {
  if (!cups.some(isNews)) return;
  await Promise.all([turn, sleep(WIN_MS)]);
  for (const cup of cups) {
    while (document.hidden && !signal.aborted) await sleep(WIN_MS);
    if (!signal.aborted && isNews(cup)) await moment(cup, signal);
  }
}

/**
 * It lasts for a while, or until a tap or Escape.
 * @param {CupView} cup
 * @param {AbortSignal} signal
 */
async function moment(cup, signal) {
  const close = html("button", { class: "round", "aria-label": say("Close") }, icon("close"));
  const parts = cup.won_at
    ? [ceremony(cup)]
    : [html("b", {}, newsOf(cup)), standings(cup, cup.latest_winners)];
  const about = { class: "cup-moment", role: "group", "aria-label": say("Family cup") };
  const panel = html("div", about, ...parts, close);
  byId("board").append(panel);
  proclaim(cup);
  announce(newsOf(cup));
  const [shownAt, listeners] = [performance.now(), new AbortController()];
  await new Promise((end) => {
    const until = { signal: listeners.signal };
    setTimeout(end, cup.won_at ? CEREMONY_MS : STANDINGS_MS);
    signal.addEventListener("abort", end, until);
    close.onclick = end;
    panel.onclick = () => performance.now() - shownAt > DOUBLE_TAP_MS && end(null);
    const isFree = () => !document.querySelector("dialog[open]");
    addEventListener("keydown", ({ key }) => key === "Escape" && isFree() && end(null), until);
  });
  listeners.abort();
  if (panel.contains(document.activeElement)) byId("banner").focus({ preventScroll: true });
  panel.remove();
}
