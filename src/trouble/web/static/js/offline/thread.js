/** The worker. It starts Pyodide, and carries messages to and from `travel/worker.py`. */

import { download, expanded, RELEASE, ROOT } from "./site.js";
import { keepSnapshot, keptSnapshot } from "./snapshots.js";
import { Store } from "./store.js";
import { avoidWebKitCrash } from "./webkit.js";

const SHELL = 0;
const FOLDER = new URL("python/", RELEASE).href;
const NEEDED_FIRST = ["wasm", "stdlib", "game"];
const TELL_EVERY_MS = 300;
const tabs = new BroadcastChannel(`trouble:${ROOT.pathname}`);
/** @type {Map<string, {done: Promise<boolean>, supply: (file: Blob | null) => void}>} */
const packs = new Map();
/** @type {{FS: any, sitePackages: string}} Where Python's files go. */
let python;
/** @type {{site: string, pyodide: Promise<any>}} It begins before the language is settled. */
let booting;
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
  /** @type {(file: Blob | null) => void} */
  let supply = () => {};
  const done = new Promise((arrive) => {
    supply = arrive;
  }).then(async (file) => {
    if (file) unpack(await expanded(file).arrayBuffer());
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
    const wrote = ["append", "leave", "restore", "writeRecords"].includes(name);
    if (wrote) tabs.postMessage("");
    return JSON.stringify({ result, wrote });
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return JSON.stringify({ failed: full ? "full" : "blocked" });
  }
}

/** @param {Record<string, number>} sizes */
function downloadFirst(sizes) {
  const whole = NEEDED_FIRST.reduce((sum, pack) => sum + sizes[pack], 0);
  let [bytes, told] = [0, performance.now()];
  /** @param {number} more */
  const arrived = (more) => {
    bytes += more;
    if (bytes < whole && performance.now() - told < TELL_EVERY_MS) return;
    told = performance.now();
    post(SHELL, JSON.stringify({ share: bytes / whole }));
  };
  return Promise.all(NEEDED_FIRST.map((pack) => download(`python/${pack}`, arrived)));
}

/** @param {string} site Gives Pyodide with our code imported, or nothing if the network failed. */
async function boot(site) {
  const { sizes, lock } = JSON.parse(site);
  avoidWebKitCrash();
  const parts = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
    downloadFirst(sizes),
    keptSnapshot(),
  ]).catch(() => null);
  if (!parts) return null;
  const [{ loadPyodide }, { default: createPyodideModule }, [wasm, stdlib, game], snapshot] = parts;
  // Pyodide asks for its two large files by address, and we have them already.
  const real = self.fetch;
  self.fetch = async (address, options) => {
    if (`${address}`.endsWith(".wasm")) return expanded(wasm, "application/wasm");
    return `${address}`.endsWith(".zip") ? expanded(stdlib) : real(address, options);
  };
  const ours = expanded(game).arrayBuffer();
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    createPyodideModule,
    lockFileContents: lock,
    async fsInit(/** @type {any} */ FS, /** @type {any} */ { sitePackages }) {
      python = { FS, sitePackages };
      unpack(await ours);
    },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  self.fetch = real;
  if (!snapshot) {
    pyodide.runPython("import trouble.travel.worker");
    keepSnapshot(pyodide.makeMemorySnapshot());
  }
  return pyodide;
}

/** @param {{language: string, stamp: string}} settings */
async function start({ language, stamp }) {
  const words = download(`python/words/${language}`).catch(() => null);
  const [pyodide, catalogue] = await Promise.all([booting.pyodide, words]);
  if (!pyodide || !catalogue) return post(SHELL, '{"lost":true}');
  const store = new Store(stamp);
  const thread = { post, store: transact.bind(null, store), unpack: need };
  const messages = new Uint8Array(await expanded(catalogue).arrayBuffer());
  const { Worker } = pyodide.pyimport("trouble.travel.worker");
  hear = Worker(thread, booting.site, language, messages).hear.copy();
  post(SHELL, '{"ready":true}');
  for (const request of waiting.splice(0)) hear(...request);
}

tabs.onmessage = () => hear(SHELL, "sync", "[]", undefined);
self.onmessage = ({ data }) => {
  if (data.request) hear(...data.request, data.file && new Uint8Array(data.file));
  else if (data.pack) packs.get(data.pack)?.supply(data.file);
  else if (data.site) booting = { site: data.site, pyodide: boot(data.site) };
  else
    start(data).catch((error) => {
      console.error(error);
      keepSnapshot(); // It may be the cause.
      post(SHELL, '{"broken":true}');
    });
};
