"""The puzzles' file. It is a package of its own, so that a browser can download it when needed."""
