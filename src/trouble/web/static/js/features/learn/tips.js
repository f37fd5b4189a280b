/** Tips that explain each thing once on a device, when it first happens. */

import { speak } from "../../audio/speech.js";
import { say } from "../../i18n/words.js";
import { byId, html, sleep } from "../../ui/dom.js";
import { picture } from "../../ui/pictures.js";
import { prefs, remember } from "../../ui/prefs.js";

/** @import { EventView } from "../../api/protocol" */

const READING_MS = 2600;

/**
 * A tip describes only what has just happened, so it is true under any rules.
 * @type {Array<[string, string, (event: EventView) => unknown, string]>} Key, picture, test and
 *   text.
 */
const TIPS = [
  [
    "waiting",
    "home",
    (e) => e.reason === "needs_six",
    say("Pegs wait at Home for the right number."),
  ],
  [
    "out",
    "out",
    (e) => e.kind === "moved" && e.source === "H",
    say("Out of Home! Now race once round the board."),
  ],
  ["warp", "warp", (e) => e.warped, say("Land on a swirl, and you zoom to its other end.")],
  [
    "finish",
    "finish",
    (e) => e.target?.[0] === "F",
    say("Safe in Finish! Bring all your pegs in."),
  ],
  ["shield", "shield", (e) => e.shielded, say("Nobody can bump a peg that has the shield.")],
  [
    "bump",
    "bump",
    (e) => e.kind === "bumped",
    say("Bump! A peg that is landed on goes back Home."),
  ],
  ["six", "double", (e) => e.reason === "six", say("That 6 earns another pop.")],
  ["double", "double", (e) => e.reason === "double_trouble", say("That space earns another pop.")],
  [
    "exact",
    "finish",
    (e) => e.reason === "overshoot",
    say("Getting into Finish takes just the right number."),
  ],
];

/**
 * @param {EventView} event
 * @param {boolean} wait Whether to settle only when a child has had time to hear the tip.
 */
export async function showTip(event, wait) {
  const found = TIPS.find(([key, , happened]) => happened(event) && !prefs.explained.includes(key));
  if (!found || !event.ms) return;
  const [key, name, , text] = found;
  remember({ explained: [...prefs.explained, key] });
  const tip = html("span", {}, picture(name, event.by ?? event.colour ?? "red"), text);
  byId("tip").replaceChildren(tip);
  setTimeout(() => tip.remove(), 3 * READING_MS);
  speak(text, { queued: true });
  if (wait) await sleep(READING_MS);
}
