/** Starts the shell: starts Python's worker, and loads the messages before any module uses them. */

import { download, expanded, RELEASE } from "./site.js";

/** @param {string} code */
async function loadLanguage(code) {
  const words = new URL(`static/words/${code}.js`, RELEASE).href;
  const pages = await expanded(await download(`pages/${code}`)).json();
  await import(words);
  document.documentElement.lang = code;
  return pages;
}

/** The language last loaded, for when the wanted one cannot be downloaded. */
function lastLanguage() {
  try {
    return localStorage.spoken ?? "en";
  } catch {
    return "en";
  }
}

const site = document.getElementById("site")?.textContent ?? "";
const worker = new Worker(new URL("thread.js", import.meta.url), { type: "module" });
const crashed = new Promise((done) => worker.addEventListener("error", done));
worker.postMessage({ site });

async function start() {
  const about = JSON.parse(site);
  const wanted = document.documentElement.lang;
  let pages;
  for (const code of new Set([wanted, lastLanguage(), ...Object.keys(about.languages)]))
    pages ??= await loadLanguage(code).catch(() => undefined);
  const shell = pages && (await import("./shell.js").catch(() => undefined));
  if (!shell) return document.getElementById("start")?.dispatchEvent(new Event("error"));
  try {
    localStorage.spoken = document.documentElement.lang;
  } catch {
    // This browser has no storage.
  }
  new shell.Shell(about, pages, wanted, { worker, crashed });
}

await start();
