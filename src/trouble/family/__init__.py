"""Players, and what they have earned."""
