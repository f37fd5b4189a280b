// Runs before the first paint, so that a page never flashes the wrong theme.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.theme);
} catch {
  // No theme has been chosen, or this browser keeps nothing.
}
