/** Taps as small hands make them. Every page loads this, so a control need only take clicks. */

const TAPPABLE = "button, a[href], label, summary, [type=checkbox], [type=radio], .board";
// A browser sends no click beyond these two, or while another finger is on the glass.
const CLICK_SLIDE_PX = 8;
const CLICK_HOLD_MS = 450;
// We allow this much.
const SLIDE_PX = 48;
const SLIDE_WHILE_SCROLLING_PX = 26;
const HOLD_MS = 2000;
// A dialog that opens or closes this soon after a tap was that tap's doing.
const CAUSED_MS = 1500;
const DOUBLE_TAP_MS = 450;

/**
 * A finger on the glass. It is `resting` if another has come and gone meanwhile.
 * @typedef {{x: number, y: number, began: number, zoom?: number, slid: number,
 *   scrolled: boolean, crowded: boolean, resting: boolean}} Finger
 */

/** @type {Map<number, Finger>} */
const fingers = new Map();
const watching = { capture: true, passive: true };

/** @param {TouchEvent} event */
function touch({ changedTouches, touches, timeStamp }) {
  const down = [...touches].map(({ identifier }) => identifier);
  // A touch whose element has been redrawn ends without telling the window.
  for (const id of fingers.keys()) if (!down.includes(id)) fingers.delete(id);
  for (const { identifier, clientX: x, clientY: y } of changedTouches) {
    const unmoved = { slid: 0, scrolled: false, crowded: false, resting: false };
    fingers.set(identifier, { x, y, began: timeStamp, zoom: visualViewport?.scale, ...unmoved });
  }
  if (touches.length > 1) for (const finger of fingers.values()) finger.crowded = true;
}

/** @param {TouchEvent} event */
function slide({ changedTouches }) {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const finger = fingers.get(identifier);
    if (finger)
      finger.slid = Math.max(finger.slid, Math.hypot(clientX - finger.x, clientY - finger.y));
  }
}

/** @param {TouchEvent} event Makes the click that the browser would leave out. */
function lift(event) {
  slide(event);
  for (const { identifier, target } of event.changedTouches) {
    const finger = fingers.get(identifier);
    if (!finger) continue;
    fingers.delete(identifier);
    for (const other of fingers.values()) other.resting ||= other.began < finger.began;
    const held = event.timeStamp - finger.began;
    const isPlain = !finger.crowded && finger.slid <= CLICK_SLIDE_PX && held <= CLICK_HOLD_MS;
    const control = target instanceof Element && target.isConnected && target.closest(TAPPABLE);
    if (isPlain || !control || control.matches(":disabled") || !isTap(finger, held)) continue;
    if (event.cancelable) event.preventDefault(); // Some browsers allow more, and would click too.
    const at = { clientX: finger.x, clientY: finger.y };
    target.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...at }),
    );
  }
}

/** @type {(finger: Finger, held: number) => boolean} Not a scroll, a pinch or a thumb at rest. */
const isTap = ({ slid, scrolled, resting, zoom }, held) =>
  slid <= (scrolled ? SLIDE_WHILE_SCROLLING_PX : SLIDE_PX) &&
  held <= HOLD_MS &&
  !resting &&
  Math.abs((visualViewport?.scale ?? 1) - (zoom ?? 1)) < 0.05;

addEventListener("touchstart", touch, watching);
addEventListener("touchmove", slide, watching);
addEventListener("touchend", lift, { capture: true, passive: false });
addEventListener(
  "scroll",
  () => {
    for (const finger of fingers.values()) finger.scrolled = true;
  },
  watching,
);

/** It lies under the finger for a moment, so that a double tap cannot hit what the first one showed. */
const cover = Object.assign(document.createElement("span"), { className: "tap-cover" });
let lastTap = { x: 0, y: 0, at: -CAUSED_MS };
let uncovering = 0;

function keepCovered() {
  clearTimeout(uncovering);
  uncovering = setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

addEventListener(
  "click",
  ({ clientX: x, clientY: y, detail }) => {
    lastTap = { x, y, at: detail ? performance.now() : -CAUSED_MS }; // A key's click has no detail.
  },
  true,
);
for (const type of ["pointerdown", "pointerup"]) cover.addEventListener(type, keepCovered);
cover.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays.

new MutationObserver((changes) => {
  const dialogs = changes.map(({ target }) => target).filter((t) => t instanceof HTMLDialogElement);
  if (!dialogs.length || performance.now() - lastTap.at > CAUSED_MS) return;
  const top = dialogs.filter(({ open }) => open).at(-1) ?? document.querySelector("dialog[open]");
  Object.assign(cover.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  (top ?? document.body).append(cover);
  keepCovered();
}).observe(document.body, { attributeFilter: ["open"], subtree: true });

// A key that is held down must not answer the question that it opened, either.
addEventListener("keydown", (event) => {
  const { repeat, key, target } = event;
  if (repeat && key === "Enter" && target instanceof HTMLButtonElement && target.closest("dialog"))
    event.preventDefault();
});
