"""The names of places. Each use has its own messages, so that a language can inflect them."""

from functools import cache

from trouble.engine.core import RING
from trouble.engine.messages import Words, say_as
from trouble.engine.pieces import HOME, Place


@cache
def place_name(place: Place) -> Words:
    """A place away from Home, in a list: "Start", "step 12" or "Finish 2"."""
    if place >= RING:
        # Translators: one of the four spaces of Finish, in a list of where the pegs are.
        return say_as("place", "Finish {number}", number=finish_number(place))
    if place == 0:
        return say_as("place", "Start")
    # Translators: a space of the track, counted from the colour's own Start.
    return say_as("place", "step {number}", number=place)


@cache
def on_place(place: Place) -> Words:
    """Where a peg stands, after "on"."""
    if place >= RING:
        # Translators: the places with this context fill "on {place}". Inflect them to suit.
        return say_as("on a place", "Finish {number}", number=finish_number(place))
    if place == 0:
        return say_as("on a place", "Start")
    return say_as("on a place", "step {number}", number=place)


@cache
def from_place(source: Place) -> Words:
    """Where a move begins, in "from {source} to {target}"."""
    if source >= RING:
        # Translators: the places with this context fill "from {source}". Inflect them to suit.
        return say_as("from a place", "Finish {number}", number=finish_number(source))
    if source == HOME:
        return say_as("from a place", "Home")
    if source == 0:
        return say_as("from a place", "Start")
    return say_as("from a place", "step {number}", number=source)


@cache
def to_place(source: Place, target: Place) -> Words:
    """Where a move ends, in "from {source} to {target}"."""
    if target >= RING:
        # Translators: the places with this context fill "to {target}". Inflect them to suit.
        return say_as("to a place", "Finish {number}", number=finish_number(target))
    if target == 0:
        return say_as("to a place", "Start")
    if source > 0:
        # Translators: the 17 of "from step 12 to 17". Say "step" again if that reads better.
        return say_as("to a place", "{number}", number=target)
    return say_as("to a place", "step {number}", number=target)


def finish_number(place: Place) -> int:
    """Which space of Finish this is, from 1."""
    return place - RING + 1
