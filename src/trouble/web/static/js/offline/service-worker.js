// Serves one release of the travel edition from the cache. The builder puts `self.site` above this.
//
// A file is kept under its digest, and is checked against it. So an update downloads only what has
// changed, goes on from where it was interrupted, and cannot disturb the release that is in use.
// Until the cache is whole, pages come from the host, which may have a newer release and not ours.

const worker = /** @type {any} */ (self);
/** @type {{entry: string, lost: string, pages: string[], shared: Record<string, string>, languages: Record<string, Record<string, string>>}} */
const site = worker.site;
const SCOPE = new URL(worker.registration.scope);
const CACHE = `trouble:${SCOPE.pathname}`;
const LANGUAGE = `${SCOPE}?language`;
/** @type {Record<string, string>} */
const DIGESTS = Object.assign({}, site.shared, ...Object.values(site.languages));
const AT_ONCE = 6;
const HOST_MS = 15_000;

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

/** Whether this release can run with no network, in some language. */
async function isWhole() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  const has = (/** @type {Record<string, string>} */ files) =>
    Object.values(files).every((digest) => kept.has(keyOf(digest)));
  return has(site.shared) && Object.values(site.languages).some(has);
}

/** @param {string} url A page's. */
async function entryFor(url) {
  const headers = { "content-type": "text/html; charset=utf-8" };
  if (await isWhole().catch(() => false)) return new Response(site.entry, { headers });
  const signal = AbortSignal.timeout(HOST_MS);
  const fresh = await fetch(url, { cache: "no-cache", redirect: "manual", signal }).catch(() => {});
  if (fresh?.ok || fresh?.type === "opaqueredirect") return fresh;
  return new Response(site.lost, { headers });
}

/** An update waits until it is fully cached, unless no release ever was: then it mends the site. */
async function install() {
  if (!worker.registration.active) return; // A first install caches later, when asked.
  if (await caches.match(LANGUAGE, { cacheName: CACHE })) await cacheAll();
  else worker.skipWaiting();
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

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([worker.clients.claim(), dropOtherReleases()]));

worker.onmessage = (/** @type {any} */ event) =>
  event.waitUntil(handleMessage(event.data).then((answer) => event.ports[0].postMessage(answer)));

worker.onfetch = (/** @type {any} */ event) => {
  const { url, mode } = event.request;
  const digest = DIGESTS[pathOf(url) ?? ""];
  if (mode === "navigate" && site.pages.includes(pageAt(url) ?? "")) {
    event.respondWith(entryFor(url));
  } else if (typeof digest === "string") {
    const kept = caches.match(keyOf(digest), { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(kept.then((found) => found ?? fetch(event.request)));
  }
};
