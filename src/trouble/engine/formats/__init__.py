"""Positions and games as text, as files and as pictures."""
