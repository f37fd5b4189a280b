/** The "Notify me" box, in the lobby and in the menu. It is hidden until something can notify. */

import { say } from "../../i18n/words.js";
import { byId } from "../../ui/dom.js";

const IDS = ["notify", "lobby-notify"];
export const REFUSED = say("This browser is set not to show notifications.");
// An iPad says that it is a Mac.
export const isIos =
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** @param {string} words Shown under each box, or in its place. */
export function explain(words) {
  for (const id of IDS) byId(`${id}-note`).textContent = words;
}

/**
 * @param {boolean} isOn
 * @param {string} promise What is said while it is on.
 * @param {(wanted: boolean) => Promise<unknown>} change Fails with a message that is fit to show.
 */
export function offerNotices(isOn, promise, change) {
  const boxes = IDS.map((id) => byId(id, HTMLInputElement));
  let [wanted, isChanging] = [isOn, false];
  const draw = (problem = "") => {
    for (const box of boxes) box.checked = isOn;
    explain(problem || (isOn ? promise : ""));
  };
  /** A tap that comes during a change is followed once that is done. */
  const follow = async () => {
    let problem = "";
    isChanging = true;
    try {
      while (isOn !== wanted) {
        await change(!isOn);
        isOn = !isOn;
      }
    } catch (error) {
      problem = error instanceof Error ? error.message : `${error}`;
    }
    isChanging = false;
    draw(problem);
  };
  for (const box of boxes) {
    box.closest("label")?.removeAttribute("hidden");
    box.addEventListener("change", () => {
      wanted = box.checked;
      if (!isChanging) follow();
    });
  }
  draw();
}
