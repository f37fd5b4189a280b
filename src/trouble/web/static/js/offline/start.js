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

const wanted = document.documentElement.lang;
const pages = await loadLanguage(wanted).catch(() => loadLanguage(lastLanguage()));
try {
  localStorage.spoken = document.documentElement.lang;
} catch {
  // This browser has no storage.
}
const { Shell } = await import("./shell.js");
new Shell(JSON.parse(site), pages, wanted, { worker, crashed });
