/** The shell's first step. Its messages must be here before any module that says one. */

import { download, RELEASE } from "./site.js";

/** @param {string} code */
async function speak(code) {
  const words = new URL(`static/words/${code}.js`, RELEASE).href;
  const pages = JSON.parse(new TextDecoder().decode(await download(`pages/${code}`)));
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

const wanted = document.documentElement.lang;
const pages = await speak(wanted).catch(() => speak(lastSpoken()));
try {
  localStorage.spoken = document.documentElement.lang;
} catch {
  // Nor will it keep the files.
}
const { Shell } = await import("./shell.js");
new Shell(pages, wanted);
