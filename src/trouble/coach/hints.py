"""The best move, and a reason for it in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from trouble.bots import scores
from trouble.bots.simple import moves_to_choose_from
from trouble.coach.values import chances, is_exact
from trouble.engine import core, turn
from trouble.engine.events import ExtraPop, ExtraPopReason
from trouble.engine.messages import Words, say, say_count
from trouble.engine.pieces import COLOURS, HOME, Colour, Move, Place
from trouble.engine.position import Position, raw, side_of
from trouble.narration.words import Names, together


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why. `exact` says that it comes from a solved table."""

    move: Move
    reason: Words
    exact: bool


class _Chaser(NamedTuple):
    """A pop that could bump a peg. `way` is how: by coming out, by a plain count, or by a warp."""

    die: int
    colour: Colour
    way: Literal["entering", "counting", "warping"]


def hint(position: Position, names: Names) -> Hint:
    """The move with the best chance of winning."""
    moves_to_choose_from(position)
    odds = chances(position)
    best = max(odds, key=odds.__getitem__)
    return Hint(best, reason(position, best, names), is_exact(position))


def reason(position: Position, move: Move, names: Names, rival: Move | None = None) -> Words:
    """The plainest true thing in a move's favour, against one other move or against them all."""
    rivals = [rival] if rival else [other for other in position.moves if other != move]
    if not rivals:
        # Translators: this and the reasons after it say why a move is good. They have no full stop.
        return say("It is the only move")
    for find in (_gains, _safety, _prospects):
        if found := next(find(position, move, rivals, names), None):
            return found
    return say("Leaves your pegs best placed for the next pop")


def _gains(position: Position, move: Move, rivals: list[Move], names: Names) -> Iterator[Words]:
    after = position.play(move)[0]
    if move.colour in after.done:
        yield (
            say("Wins the game") if move.colour in after.winners else say("Brings your last peg in")
        )
    if move.bumps:
        bumped = dict.fromkeys(bump.colour for bump in move.bumps)
        yield say("Bumps {names} back Home", names=together(bumped, names))
    if move.source == HOME:
        yield (
            say("Brings another peg into the race")
            if _out(position, move)
            else say("Gets a peg going")
        )
    if _goes_in(move) and not all(map(_goes_in, rivals)):
        yield say("Gets a peg safely into Finish")
    if _extra_pop(position, move) == "double_trouble" and not all(
        _extra_pop(position, other) for other in rivals
    ):
        yield say("Lands on Double Trouble, for another pop")
    if len(move.path) > 1 and move.target - move.path[-2] == core.RING // 2:
        yield say("Takes the warp, half way round the board")


def _safety(position: Position, move: Move, rivals: list[Move], names: Names) -> Iterator[Words]:
    before, after = _chasers(position, move.colour, move.source), _exposed(position, move)
    if len(after) < len(before):
        chaser = next((c for c in before if c.colour not in after), before[0])
        name = names[chaser.colour]
        if position.play(move)[0].shield(move.colour) == move.target:
            yield say("Shields your peg from {name}", name=name)
        elif chaser.way == "entering":
            yield say("Gets off {name}'s Start, before a peg comes out there", name=name)
        elif chaser.way == "counting":
            # Translators: {count} is a number of spaces.
            yield say_count(
                "Gets away from {name}, {count} behind you",
                "Gets away from {name}, {count} behind you",
                chaser.die,
                name=name,
            )
        else:
            yield say("Gets away from {name}, who could warp onto you", name=name)
    if move.source == 0 and HOME in position.pegs(move.colour):
        yield say("Clears Start for your next peg")
    if not after:
        for other in rivals:
            if risks := _exposed(position, other):
                yield say("Keeps out of {name}'s reach", name=names[risks[0]])


def _prospects(position: Position, move: Move, rivals: list[Move], names: Names) -> Iterator[Words]:
    after = position.play(move)[0]
    if move.source >= core.RING:
        yield say("Moves deeper into Finish, to make room")
    for colour, gap in _quarry(after, move.colour, move.target):
        # Translators: {count} is a number of spaces.
        yield say_count(
            "Lines up {count} behind {name}, ready to bump",
            "Lines up {count} behind {name}, ready to bump",
            gap,
            name=names[colour],
        )
    for other in rivals:
        for colour, _ in _quarry(after, move.colour, other.source):
            yield say("Keeps another peg behind {name}, ready to bump", name=names[colour])
    if _goes_in(move):
        yield say("Gets a peg safely into Finish")
    if move.source == max(place for place in position.pegs(move.colour) if place < core.RING):
        yield say("Brings your leading peg closer to Finish")


def _goes_in(move: Move) -> bool:
    return move.source < core.RING <= move.target


def _out(position: Position, move: Move) -> bool:
    return any(0 <= place < core.RING for place in position.pegs(move.colour))


def _extra_pop(position: Position, move: Move) -> ExtraPopReason | None:
    last = position.play(move)[1][-1]
    return last.reason if isinstance(last, ExtraPop) else None


def _exposed(position: Position, move: Move) -> list[Colour]:
    """Who could bump the moved peg, once for each face that would do it."""
    after = position.play(move)[0]
    return [chaser.colour for chaser in _chasers(after, move.colour, move.target)]


def _chasers(position: Position, colour: Colour, place: Place) -> list[_Chaser]:
    """The pops with which an opponent could bump the peg at this place."""
    if position.turn is None or not 0 <= place < core.RING:
        return []
    rules, board = raw(position)[:2]
    found = []
    for other in position.colours:
        theirs = core.seen_from(board, _seat(position.turn, other))
        space = core.to_seat(1 << place, _seat(colour, other))
        for die in range(1, 7):
            lost = other == position.turn and turn.is_lost(rules, raw(position).counters, die)
            if other == colour or lost or not scores.strikes(rules, theirs, die) & space:
                continue
            if space == core.START:
                found.append(_Chaser(die, other, "entering"))
            elif core.sources(rules, theirs, die, core.BLANK) & (space >> die):
                found.append(_Chaser(die, other, "counting"))
            else:
                found.append(_Chaser(die, other, "warping"))
    return sorted(found)


def _quarry(position: Position, colour: Colour, place: Place) -> list[tuple[Colour, int]]:
    """The opponents that the peg at this place could bump with one pop, and how far ahead."""
    found = []
    for other in position.colours:
        for peg in () if other in side_of(position, colour) else position.pegs(other):
            gap = (peg + core.SIDE * _seat(colour, other)) % core.RING - place
            chasers = _chasers(position, other, peg)
            if place >= 0 and _Chaser(gap, colour, "counting") in chasers:
                found.append((other, gap))
    return found


def _seat(origin: Colour, colour: Colour) -> int:
    return (COLOURS.index(colour) - COLOURS.index(origin)) % 4
