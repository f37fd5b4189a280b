/** Calling a player whose page is in the background: by its title, and by a notification. */

import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";
import { prefs, remember } from "../../ui/prefs.js";
import { flash } from "./notice.js";

/** @import { Viewer } from "./viewer.js" */

// Android has notifications only for a service worker.
const possible =
  isSecureContext && "Notification" in window && !/Android/.test(navigator.userAgent);
const boxes = [byId("notify", HTMLInputElement), byId("lobby-notify", HTMLInputElement)];
let called = "";
let begun = false;
/** @type {Notification | undefined} */
let notification;

/**
 * @param {Viewer} viewer
 * @param {boolean} starting Whether the lobby has just turned into a game.
 */
export function call({ table, you, may, shared }, starting) {
  const mine = may("pop") || may("move");
  // That the game has begun is no longer news once the turn has come, or the game is over.
  begun ||= starting && you.seats.length > 0;
  begun &&= document.hidden && !mine && Boolean(table.turn);
  const name = table.seats.find(({ colour }) => colour === table.turn)?.name ?? "";
  let news = begun ? say("The game has begun!") : "";
  if (mine) news = shared ? say("{name}'s turn!", { name }) : say("Your turn!");
  const title = news ? say("{news} · Trouble", { news }) : "Trouble";
  if (document.title !== title) document.title = title;
  if (`${news} ${table.nudged}` === called) return;
  called = `${news} ${table.nudged}`;
  notification?.close();
  if (news && document.hidden && prefs.notify && possible) notify(news);
}

/** @param {string} text */
function notify(text) {
  try {
    notification = new Notification(text, { body: "Trouble" });
    notification.onclick = () => focus();
  } catch {
    // An Android tablet may pass for a computer. The title still calls, and the game must go on.
  }
}

/** @param {boolean} on */
function setNotify(on) {
  remember({ notify: on });
  for (const box of boxes) box.checked = on;
}

for (const box of boxes) {
  box.closest("label")?.toggleAttribute("hidden", !possible);
  box.checked = possible && prefs.notify && Notification.permission === "granted";
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    setNotify(wanted && (await Notification.requestPermission()) === "granted");
    if (wanted && !prefs.notify) flash(say("This browser is set not to show notifications."));
  });
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) notification?.close();
});
