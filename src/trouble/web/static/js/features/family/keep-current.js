/** Keeping a page that is left open up to date, without changing anything under a finger. */

const EVERY_MS = 4000;
const SETTLE_MS = 600;

/**
 * @param {(isFree: () => boolean) => Promise<unknown>} refresh Draws only if `isFree()` by then.
 */
export function keepCurrent(refresh) {
  let touched = -SETTLE_MS;
  let isPressed = false;
  for (const type of ["pointerdown", "pointerup", "pointercancel"])
    addEventListener(type, ({ timeStamp }) => {
      [touched, isPressed] = [timeStamp, type === "pointerdown"];
    });
  const isFree = () =>
    // A release is not always reported, as after a long press that opens the browser's menu.
    performance.now() - touched > (isPressed ? EVERY_MS : SETTLE_MS) &&
    !document.hidden &&
    !document.querySelector("dialog[open]");
  const next = async () => {
    if (isFree()) await refresh(isFree).catch(() => {}); // What is on screen stays, until next time.
    setTimeout(next, EVERY_MS);
  };
  setTimeout(next, EVERY_MS);
}

/** @param {HTMLElement} buttons They have just changed meaning, so a tap on its way is ignored. */
export function settle(buttons) {
  buttons.style.pointerEvents = "none";
  setTimeout(() => buttons.style.removeProperty("pointer-events"), SETTLE_MS);
}
