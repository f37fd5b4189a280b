/** A table's "Notify me" boxes, where the server can send notices with the page closed. */

import { api, gameOfPage } from "../../api/index.js";
import { explain, isIos, offerNotices, REFUSED } from "../../features/play/notify-boxes.js";
import { say } from "../../i18n/words.js";
import { hadNotices, registration } from "./install.js";

const IS_ON = say(
  "You get a notification when others are waiting for you, even with this page closed.",
);
const CANNOT = say("Trouble cannot send notifications to this browser.");

/** @param {ArrayBuffer | null} bytes */
const asText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll("+", "-")
    .replace(/[/]/g, "_")
    .replaceAll("=", "");

/** @param {PushManager} manager */
async function offer(manager) {
  // An iPhone subscribes only within a tap, so whatever takes the network comes first.
  const key = await api.pushKey();
  let own = await manager.getSubscription();
  const isOn = await hadNotices;

  const unsubscribe = async () => {
    const old = own;
    if (!old) return;
    // Either step is enough: a server drops a subscription that its service says has gone.
    const stopping = api.stopNotices({ endpoint: old.endpoint });
    await Promise.any([stopping, old.unsubscribe()]).catch(() => stopping);
  };
  const subscribe = async () => {
    // One that the server no longer has may be dead, or made with another server's key.
    await own?.unsubscribe().catch(() => {});
    own = await manager
      .subscribe({ userVisibleOnly: true, applicationServerKey: key })
      .catch(() => {
        throw new Error(Notification.permission === "granted" ? CANNOT : REFUSED);
      });
    const [p256dh, auth] = [asText(own.getKey("p256dh")), asText(own.getKey("auth"))];
    await api.startNotices({ endpoint: own.endpoint, p256dh, auth, push_key: key });
  };
  offerNotices(isOn && Notification.permission === "granted", IS_ON, (wanted) =>
    wanted ? subscribe() : unsubscribe(),
  );
}

/** @param {ServiceWorkerRegistration} worker */
async function closeNotices(worker) {
  if (document.hidden) return;
  for (const shown of await worker.getNotifications({ tag: gameOfPage() })) shown.close();
}

const worker = await registration;
if (worker?.pushManager && "Notification" in window) {
  const start = () => offer(worker.pushManager).catch(() => setTimeout(start, 5000));
  start();
  closeNotices(worker);
  document.addEventListener("visibilitychange", () => closeNotices(worker));
} else if (worker && isIos && !matchMedia("(display-mode: standalone)").matches) {
  explain(
    say(
      "To be told when it is your turn, tap Share and then “Add to Home Screen”, and open Trouble from there. It needs iOS 16.4 or newer.",
    ),
  );
}
