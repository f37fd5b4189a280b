"""A league, in which every bot plays every other. `run` has `play_league`."""
