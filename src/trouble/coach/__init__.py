"""The coach: win chances, hints and reviews."""

from trouble.coach.values import chances

__all__ = ["chances"]
