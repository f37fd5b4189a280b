"""The rules, positions, games and records. Standard library only."""
