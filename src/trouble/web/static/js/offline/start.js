/** The shell's first steps: to set Python going, and to load messages before any are said. */

import { download, expanded, RELEASE } from "./site.js";

/** @param {string} code */
async function speak(code) {
  const words = new URL(`static/words/${code}.js`, RELEASE).href;
  const pages = await expanded(await download(`pages/${code}`)).json();
  await import(words);
  document.documentElement.lang = code;
  return pages;
}

/** With no network, a language that was never downloaded gives way to the one that was. */
function lastSpoken() {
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
const pages = await speak(wanted).catch(() => speak(lastSpoken()));
try {
  localStorage.spoken = document.documentElement.lang;
} catch {
  // Nor will it keep the files.
}
const { Shell } = await import("./shell.js");
new Shell(JSON.parse(site), pages, wanted, { worker, crashed });
