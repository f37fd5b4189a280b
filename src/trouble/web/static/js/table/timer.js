/** The bar that runs down while a table's timer does. */

import { byId } from "../lib/dom.js";

let running = "";

/** @param {import("../protocol").TableView} table */
export function showTimer({ timer, turn, seats, paused, version }) {
  const bar = byId("timer");
  const waiting = seats.some(({ colour, bot }) => colour === turn && !bot);
  bar.hidden = !timer || !waiting || paused;
  if (bar.hidden || running === `${version}`) return;
  running = `${version}`;
  for (const animation of bar.getAnimations()) animation.cancel();
  const timing = { duration: (timer ?? 0) * 1000, easing: `steps(${timer})` };
  bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { ...timing, fill: "forwards" });
}
