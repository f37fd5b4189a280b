/**
 * Python's memory just after its imports. Starting from it skips them, which is most of a start.
 * It is made on the device, as it would double the download. Without one, Python starts as usual.
 */

import { RELEASE, ROOT } from "./site.js";

const CACHE = `trouble-python:${ROOT.pathname}`;

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function keptSnapshot() {
  try {
    return await (await caches.match(RELEASE, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined; // This page has no cache.
  }
}

/** @param {BodyInit} [snapshot] It replaces any release's. With none, the cache is emptied. */
export async function keepSnapshot(snapshot) {
  try {
    await caches.delete(CACHE);
    if (snapshot) await (await caches.open(CACHE)).put(RELEASE, new Response(snapshot));
  } catch {
    // There is no cache, or no room.
  }
}
