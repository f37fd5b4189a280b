/** The travel edition's part of the front page: working offline, and installing. */

import { say } from "../i18n/words.js";
import { shell } from "../offline/asking.js";
import { byId } from "../ui/dom.js";

const READINESS = {
  saving: say("Getting ready to play with no network…"),
  ready: say("Ready to play with no network."),
  interrupted: say("Not ready to play with no network yet. The download goes on when it can."),
  full: say("This device is too full to keep Trouble for playing with no network."),
  insecure: say("At this address, Trouble needs the network. Only an https address works without."),
  refused: say("This browser will not keep Trouble for playing with no network."),
};
const ON_IOS = say(
  "To add Trouble to your home screen, tap Share and then “Add to Home Screen”. Open it there once, with the network. It keeps its own games: a backup can bring these along.",
);
const ELSEWHERE = say(
  "To add Trouble to your home screen, open the browser's menu, and choose “Install” or “Add to Home screen”.",
);
const { offline } = shell;

async function draw() {
  byId("offline").dataset.state = offline.readiness;
  const words = byId("offline-words");
  if (words.textContent !== READINESS[offline.readiness])
    words.textContent = READINESS[offline.readiness];
  byId("update").hidden = !offline.hasUpdate;
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  byId("adding").hidden = parent.matchMedia("(display-mode: standalone)").matches;
  byId("add").hidden = !offline.invitation;
  byId("how-to-add").hidden = Boolean(offline.invitation);
  byId("how-to-add").textContent = ios ? ON_IOS : ELSEWHERE;
  byId("temporary").hidden = Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

offline.onChange = draw;
draw();

byId("add").addEventListener("click", async () => {
  const { invitation } = offline;
  offline.invitation = null;
  await invitation?.prompt();
  draw();
});
