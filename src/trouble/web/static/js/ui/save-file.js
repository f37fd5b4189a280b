/** Handing the reader a file that the page has made. */

import { html } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
}
