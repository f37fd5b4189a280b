// Runs before the first paint, so that a page never flashes the wrong theme.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.theme);
} catch (_) {
  // No theme has been chosen, or this browser has no storage.
}

// This file is in old JavaScript, so that a browser too old for the rest can still say so.
// Safari got <dialog> in 15.4, and Chrome got structuredClone in 98.
if (!window.HTMLDialogElement || !window.structuredClone)
  document.documentElement.setAttribute("data-too-old", "");
