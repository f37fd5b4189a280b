/** The worker. It starts Pyodide, and carries messages to and from `travel/worker.py`. */

import { RELEASE, ROOT } from "./site.js";
import { Store } from "./store.js";

const SHELL = 0;
const FOLDER = new URL("python/", RELEASE).href;
// The loader is fetched while the shell downloads the rest.
const loading = Promise.all([import(`${FOLDER}pyodide.js`), import(`${FOLDER}pyodide.asm.js`)]);
const tabs = new BroadcastChannel(`trouble:${ROOT.pathname}`);
/** @type {Map<string, {done: Promise<boolean>, supply: (files: ArrayBuffer[]) => void}>} */
const packs = new Map();
/** @type {{FS: any, sitePackages: string}} Where Python's files go. */
let python;
/** @type {any[][]} */
const waiting = [];
/** @type {(...request: any[]) => unknown} */
let hear = (...request) => waiting.push(request);

/** @type {(to: number, text: string) => void} */
const post = (to, text) => postMessage([to, text]);

/** @param {ArrayBuffer} pack A line of names and sizes, and then the files. */
function unpack(pack) {
  const { FS, sitePackages } = python;
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${sitePackages}/${name}`;
    FS.mkdirTree(path.replace(/[^/]+$/, ""));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {string} pack */
function need(pack) {
  const known = packs.get(pack);
  if (known) return known.done;
  /** @type {(files: ArrayBuffer[]) => void} */
  let supply = () => {};
  const done = new Promise((arrive) => {
    supply = arrive;
  }).then(([file]) => {
    if (file) unpack(file);
    else packs.delete(pack);
    return Boolean(file);
  });
  packs.set(pack, { done, supply });
  post(SHELL, JSON.stringify({ needs: pack }));
  return done;
}

/**
 * @param {any} store
 * @param {string} name
 * @param {string} given
 */
async function transact(store, name, given) {
  try {
    const result = await store[name](...JSON.parse(given));
    if (["append", "remove", "restore"].includes(name)) tabs.postMessage("");
    return JSON.stringify({ result });
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return JSON.stringify({ failed: full ? "full" : "blocked" });
  }
}

/**
 * @param {string[]} settings
 * @param {ArrayBuffer[]} files
 */
async function start([site, language, stamp], [wasm, stdlib, game, words]) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await loading;
  // Pyodide asks for its two large files by address, and we have them already.
  const held = new Map([
    [`${FOLDER}pyodide.asm.wasm`, wasm],
    [`${FOLDER}python_stdlib.zip`, stdlib],
  ]);
  self.fetch = async (address) => {
    const body = held.get(`${address}`);
    held.delete(`${address}`);
    return new Response(body, { headers: { "content-type": "application/wasm" } });
  };
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: JSON.parse(site).lock,
    fsInit: (/** @type {any} */ FS, /** @type {any} */ info) => {
      python = { FS, sitePackages: info.sitePackages };
      unpack(game);
    },
  });
  const store = new Store(stamp);
  const thread = {
    post,
    store: (/** @type {string} */ name, /** @type {string} */ given) =>
      transact(store, name, given),
    unpack: need,
  };
  const { Worker } = pyodide.pyimport("trouble.travel.worker");
  hear = Worker(thread, site, language, new Uint8Array(words)).hear.copy();
  post(SHELL, '{"ready":true}');
  for (const request of waiting) hear(...request);
}

tabs.onmessage = () => hear(SHELL, "sync", "[]", undefined);
self.onmessage = ({ data }) => {
  if (data.request) hear(...data.request, data.file && new Uint8Array(data.file));
  else if (data.pack) packs.get(data.pack)?.supply(data.files);
  else
    start(data.start, data.files).catch((error) => {
      console.error(error);
      post(SHELL, '{"broken":true}');
    });
};
