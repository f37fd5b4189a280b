// Serves one release of the travel edition from the cache. The builder puts `self.site` above this.
//
// A file is kept under its digest, and is checked against it. So an update downloads only what has
// changed, goes on from where it was interrupted, and cannot disturb the release that is in use.

const worker = /** @type {any} */ (self);
/** @type {{entry: string, pages: string[], shared: Record<string, string>, languages: Record<string, Record<string, string>>}} */
const site = worker.site;
const SCOPE = new URL(worker.registration.scope);
const CACHE = `trouble:${SCOPE.pathname}`;
const LANGUAGE = `${SCOPE}?language`;
/** @type {Record<string, string>} */
const DIGESTS = Object.assign({}, site.shared, ...Object.values(site.languages));
const AT_ONCE = 6;

/** @param {string} digest */
const keyOf = (digest) => `${SCOPE}?${encodeURIComponent(digest)}`;

/**
 * @param {Cache} cache
 * @param {string} path
 */
async function save(cache, path) {
  const integrity = DIGESTS[path];
  if (await cache.match(keyOf(integrity))) return;
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  await cache.put(keyOf(integrity), new Response(await response.blob(), { headers }));
}

/** @param {string} [language] The last one that a page named, by default. */
async function cacheAll(language) {
  const cache = await caches.open(CACHE);
  const code = language ?? (await (await cache.match(LANGUAGE))?.text()) ?? "";
  const paths = Object.keys({ ...site.languages[code], ...site.shared });
  const saveSome = async () => {
    for (let path = paths.pop(); path; path = paths.pop()) await save(cache, path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, saveSome));
  if (language) await cache.put(LANGUAGE, new Response(language));
}

async function dropOtherReleases() {
  const cache = await caches.open(CACHE);
  const own = new Set([LANGUAGE, ...Object.values(DIGESTS).map(keyOf)]);
  for (const request of await cache.keys())
    if (!own.has(request.url) && !worker.registration.installing) await cache.delete(request);
}

/** Another tab may be in a game, and needs its own release's files. */
async function hasOneTab() {
  /** @type {Array<{url: string, frameType: string}>} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter(({ url }) => site.pages.includes(pageAt(url) ?? ""));
  return ours.filter(({ frameType }) => frameType !== "nested").length < 2;
}

/** @param {string} url Some hosts leave `.html` out. */
function pageAt(url) {
  const path = pathOf(url);
  return path === "" ? "index" : path?.replace(/\.html$/, "");
}

/** @param {string} url */
function pathOf(url) {
  const [whole] = url.split(/[?#]/);
  return whole.startsWith(SCOPE.href) ? whole.slice(SCOPE.href.length) : undefined;
}

/** @param {{language: string, takeOver: boolean}} message */
async function handleMessage({ language, takeOver }) {
  try {
    await cacheAll(language);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "full" : error instanceof TypeError ? "interrupted" : "refused";
  }
  if (!takeOver) return "ready";
  if (!(await hasOneTab())) return "refused";
  worker.skipWaiting();
  return "ready";
}

// An update installs only once it is fully cached. A first install caches later, when asked.
worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(worker.registration.active && cacheAll());

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), dropOtherReleases()]));

worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(handleMessage(event.data).then((answer) => event.ports[0].postMessage(answer)));

worker.onfetch = (/** @type {any} */ event) => {
  const { url, mode } = event.request;
  const digest = DIGESTS[pathOf(url) ?? ""];
  if (mode === "navigate" && site.pages.includes(pageAt(url) ?? "")) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(site.entry, { headers }));
  } else if (typeof digest === "string") {
    const kept = caches.match(keyOf(digest), { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(kept.then((found) => found ?? fetch(event.request)));
  }
};
