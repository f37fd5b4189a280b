"""A legal move as a picture card: the one thing about it that matters most, in a word or two."""

from typing import Literal, NamedTuple

from trouble.engine.core import RING
from trouble.engine.events import ExtraPop, Moved
from trouble.engine.messages import Words, all_of, say
from trouble.engine.pieces import HOME, Move
from trouble.engine.position import Position
from trouble.narration.words import Names, players

Shows = Literal["bump", "finish", "out", "warp", "double", "shield", "hop"]


class Card(NamedTuple):
    """Which picture a move gets, and the words under it."""

    shows: Shows
    words: Words


def card(position: Position, move: Move, names: Names) -> Card:
    """The card of a legal move."""
    if move.bumps:
        bumped = players((bump.colour for bump in move.bumps), names)
        # Translators: this file's words go on small cards: two short lines, about 18 letters.
        return Card("bump", say("Bump {names}", names=all_of(bumped)))
    if move.target >= RING:
        return Card("finish", say("Go deeper") if move.source >= RING else say("Into Finish"))
    if move.source == HOME:
        return Card("out", say("Come out"))
    moved, *_, last = position.play(move)[1]
    assert isinstance(moved, Moved)
    if moved.warped:
        return Card("warp", say("Warp ahead") if move.target > move.source else say("Warp back"))
    if isinstance(last, ExtraPop) and last.reason == "double_trouble":
        return Card("double", say("Pop again"))
    shielded = moved.shielded and position.shield(move.colour) != move.source
    return Card("shield" if shielded else "hop", _which(position, move))


def _which(position: Position, move: Move) -> Words:
    racing = [place for place in position.pegs(move.colour) if 0 <= place < RING]
    if len(racing) == 1:
        return say("Hop along")
    if move.source == racing[-1]:
        # Translators: the peg that is furthest round the track.
        return say("Front peg")
    return say("Back peg") if move.source == racing[0] else say("Middle peg")
