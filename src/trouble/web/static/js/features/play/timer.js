/** The bar that runs down while a table's timer does. */

import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";

/** @import { TableView } from "../../api/protocol" */

export const TIMER_IS_ON = say("The timer is on. When it runs out, a bot moves for you.");

/** @param {TableView} table The timer stops while every player is away, or one who has yet to pop. */
export const timerRuns = ({ timer, timer_waits, seats }) =>
  Boolean(timer) && !timer_waits && seats.some(({ kind, away }) => kind === "person" && !away);

export class TimerBar {
  /** @type {TableView | undefined} The state that the bar last started from. */
  #startedAt;

  /** @param {TableView} table */
  show(table) {
    const { timer = 0, waited, turn, seats, paused, version } = table;
    const bar = byId("timer");
    const waiting = seats.some(({ colour, bot }) => colour === turn && !bot);
    bar.hidden = !timerRuns(table) || !waiting || paused;
    if (bar.hidden) this.#startedAt = undefined;
    if (
      bar.hidden ||
      this.#startedAt === table ||
      (this.#startedAt?.version === version && waited == null)
    )
      return;
    this.#startedAt = table;
    for (const animation of bar.getAnimations()) animation.cancel();
    const timing = {
      duration: timer * 1000,
      delay: -(waited ?? 0) * 1000,
      easing: `steps(${timer})`,
    };
    bar.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, { ...timing, fill: "forwards" });
  }
}
