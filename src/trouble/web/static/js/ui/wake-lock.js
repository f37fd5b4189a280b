/** Keeping the screen on between turns. Plain-HTTP pages have no wake lock. */

export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const ask = async () => {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  // WebKit refuses the first request unless it comes from a touch.
  for (const moment of ["visibilitychange", "click", "keydown"])
    document.addEventListener(moment, ask, { capture: true });
  ask();
}
