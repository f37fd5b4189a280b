/** The bar that runs down while a table's timer does. */

import { byId } from "../lib/dom.js";

/** @type {import("../protocol").TableView | undefined} The state that the bar last started from. */
let running;

/** @param {import("../protocol").TableView} table */
export function showTimer(table) {
  const { timer = 0, waited, turn, seats, paused, version } = table;
  const bar = byId("timer");
  const waiting = seats.some(({ colour, bot }) => colour === turn && !bot);
  bar.hidden = !timer || !waiting || paused;
  if (bar.hidden || running === table || (running?.version === version && waited == null)) return;
  running = table;
  for (const animation of bar.getAnimations()) animation.cancel();
  const timing = {
    duration: timer * 1000,
    delay: -(waited ?? 0) * 1000,
    easing: `steps(${timer})`,
  };
  bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { ...timing, fill: "forwards" });
}
