"""Makes the shipped puzzles. `docs/puzzles.md` describes how."""
