"""Learning to play well: puzzles, lessons and the skill figure."""
