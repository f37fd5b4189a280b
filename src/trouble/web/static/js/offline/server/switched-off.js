/** Part of the page that says that the server is off. It asks again until the server answers. */

const RETRY_MS = 4000;
const ANSWER_MS = 10_000;
const part = (/** @type {string} */ id) =>
  /** @type {HTMLAnchorElement} */ (document.getElementById(id));
let timer = 0;

async function retry() {
  clearTimeout(timer);
  part("no-server").hidden = !navigator.onLine;
  part("no-network").hidden = navigator.onLine;
  if (document.hidden) return;
  const stop = new AbortController();
  setTimeout(() => stop.abort(), ANSWER_MS);
  const answer = await fetch(location.href, { cache: "no-store", signal: stop.signal }).catch(
    () => null,
  );
  // The same test as the service worker's.
  if (answer && (answer.status < 500 || answer.headers.has("content-security-policy")))
    return location.reload();
  clearTimeout(timer);
  timer = setTimeout(retry, RETRY_MS);
}

for (const change of ["online", "offline", "visibilitychange"]) addEventListener(change, retry);
retry();

navigator.serviceWorker.getRegistration(part("travel").href).then((found) => {
  part("travel").hidden = found?.scope !== part("travel").href;
});

export {};
