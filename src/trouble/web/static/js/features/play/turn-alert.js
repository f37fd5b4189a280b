/**
 * Telling a player whose page is in the background that it is their turn: by title and
 * notification.
 */

import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";

// Android has notifications only for a service worker.
const CAN_NOTIFY =
  isSecureContext && "Notification" in window && !/Android/.test(navigator.userAgent);

export class TurnAlert {
  #lastAlert = "";
  #justBegun = false;
  /** @type {Notification | undefined} */
  #notification;

  /** @param {import("./notice.js").Notice} notice */
  constructor(notice) {
    const boxes = [byId("notify", HTMLInputElement), byId("lobby-notify", HTMLInputElement)];
    for (const box of boxes) {
      box.closest("label")?.toggleAttribute("hidden", !CAN_NOTIFY);
      box.checked = CAN_NOTIFY && prefs.notify && Notification.permission === "granted";
      box.addEventListener("change", async () => {
        const wanted = box.checked;
        remember({ notify: wanted && (await Notification.requestPermission()) === "granted" });
        for (const each of boxes) each.checked = prefs.notify;
        if (wanted && !prefs.notify)
          notice.flash(say("This browser is set not to show notifications."));
      });
    }
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#notification?.close();
    });
  }

  /**
   * @param {import("./viewer.js").Viewer} viewer
   * @param {boolean} starting Whether the lobby has just turned into a game.
   */
  show({ table, you, may, shared }, starting) {
    const mine = may("pop") || may("move");
    // That the game has begun is no longer news once the turn has come, or the game is over.
    this.#justBegun ||= starting && you.seats.length > 0;
    this.#justBegun &&= document.hidden && !mine && Boolean(table.turn);
    const name = table.seats.find(({ colour }) => colour === table.turn)?.name ?? "";
    let news = this.#justBegun ? say("The game has begun!") : "";
    if (mine) news = shared ? say("{name}'s turn!", { name }) : say("Your turn!");
    const title = news ? say("{news} · Trouble", { news }) : "Trouble";
    if (document.title !== title) document.title = title;
    if (`${news} ${table.nudged}` === this.#lastAlert) return;
    this.#lastAlert = `${news} ${table.nudged}`;
    this.#notification?.close();
    if (!news || !document.hidden || !prefs.notify || !CAN_NOTIFY) return;
    try {
      this.#notification = new Notification(news, { body: "Trouble" });
      this.#notification.onclick = () => focus();
    } catch {
      // An Android tablet that passes for a computer throws here. It still has the title.
    }
  }
}
