// The service worker of a server's site. It shows notices, and a page for when the server is off.
// It caches nothing. The server puts `self.site` above this.
//
// The travel edition's worker has a longer scope, so once it is installed its pages never come here.

{
  const worker = /** @type {any} */ (self);
  /** @type {{off: string, table: string, icon: string}} */
  const site = worker.site;
  const PAGE_MS = 12_000; // A tunnel to a computer that is asleep may never answer.

  /** @param {any} event */
  const pageFor = async (event) => {
    // A preloaded request is the browser's own, with the headers that the server's guards expect.
    const asked = (async () => (await event.preloadResponse) ?? fetch(event.request))();
    const isFile = /\/(api|app)\//.test(new URL(event.request.url).pathname); // It may be slow.
    const late = new Promise((done) => isFile || setTimeout(done, PAGE_MS));
    const response = await Promise.race([asked.catch(() => null), late]);
    // The server's own errors have a policy. Any other is from a proxy that cannot reach it.
    if (response && (response.status < 500 || response.headers.has("content-security-policy")))
      return response;
    return new Response(site.off, { headers: { "content-type": "text/html; charset=utf-8" } });
  };

  /** @param {string} game */
  const openTable = async (game) => {
    const address = new URL(site.table.replace("{game}", game), worker.registration.scope);
    /** @type {Array<{url: string, focus: () => Promise<unknown>}>} */
    const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const open = windows.find(({ url }) => new URL(url).pathname === address.pathname);
    return open ? open.focus() : worker.clients.openWindow(address.href);
  };

  worker.oninstall = () => worker.skipWaiting();

  worker.onactivate = (/** @type {any} */ event) =>
    event.waitUntil(worker.registration.navigationPreload?.enable());

  worker.onfetch = (/** @type {any} */ event) => {
    if (event.request.mode === "navigate") event.respondWith(pageFor(event));
  };

  // Every push must show something, or an iPhone takes the permission away.
  worker.onpush = (/** @type {any} */ event) => {
    const { game, title, body, language } = event.data.json();
    const options = { body, lang: language, icon: site.icon, tag: game, renotify: true };
    event.waitUntil(worker.registration.showNotification(title, { ...options, data: game }));
  };

  worker.onnotificationclick = (/** @type {any} */ event) => {
    event.notification.close();
    event.waitUntil(openTable(event.notification.data));
  };
}
