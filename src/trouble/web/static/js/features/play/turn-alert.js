/**
 * Telling a player whose page is in the background that it is their turn: by its title, and where
 * the server can send no notice, as on its own computer, by a notification from the page itself.
 */

import { say } from "../../i18n/words.js";
import { prefs, remember } from "../../ui/prefs.js";
import { isIos, offerNotices, REFUSED } from "./notify-boxes.js";

// A phone or a tablet stops a page in the background, and lets only a service worker notify.
const CAN_NOTIFY =
  isSecureContext &&
  "Notification" in window &&
  !(isIos || /Android/.test(navigator.userAgent) || document.getElementById("push"));

export class TurnAlert {
  #lastAlert = "";
  #justBegun = false;
  /** @type {Notification | undefined} */
  #notification;

  constructor() {
    if (!CAN_NOTIFY) return;
    const isOn = prefs.notify && Notification.permission === "granted";
    offerNotices(isOn, say("This works only while the page is open."), async (wanted) => {
      if (wanted && (await Notification.requestPermission()) !== "granted")
        throw new Error(REFUSED);
      remember({ notify: wanted });
    });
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
