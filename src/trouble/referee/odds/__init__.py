"""Answers that come from playing many games: luck, going first, the tips and a game's length."""
