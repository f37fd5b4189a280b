"""The best move, and a reason for it in plain words."""

from collections.abc import Callable
from dataclasses import dataclass

from trouble.bots.simple import moves_to_choose_from
from trouble.coach.claims import Kind, claim
from trouble.coach.values import chances, is_exact
from trouble.engine.messages import Words, say, say_count
from trouble.engine.pieces import Move
from trouble.engine.position import Position
from trouble.narration.words import Names, together

# Each takes the players that its claim is about, and the claim's number.
_WORDING: dict[Kind, Callable[[Words, int], Words]] = {
    # Translators: this and the reasons after it say why a move is good. They have no full stop.
    "only_move": lambda *_: say("It is the only move"),
    "wins": lambda *_: say("Wins the game"),
    "last_peg": lambda *_: say("Brings your last peg in"),
    # Translators: {names} is one player or two, whose pegs this move would bump.
    "bumps": lambda who, _: say("Bumps {names} back Home", names=who),
    "bumps_leader": lambda who, _: say("Bumps {name}'s leading peg back Home", name=who),
    "first_out": lambda *_: say("Gets a peg going"),
    "another_out": lambda *_: say("Brings another peg into the race"),
    "into_finish": lambda *_: say("Gets a peg safely into Finish"),
    "double_trouble": lambda *_: say("Lands on Double Trouble, for another pop"),
    "warps_forward": lambda *_: say("Takes the warp forward, half way round the board"),
    "avoids_warp": lambda *_: say("Avoids a warp that would carry you back"),
    "shields": lambda who, _: say("Shields your peg from {name}", name=who),
    "off_their_start": lambda who, _: say(
        "Gets off {name}'s Start, before a peg comes out there", name=who
    ),
    # Translators: {count} is a number of spaces.
    "gets_away": lambda who, spaces: say_count(
        "Gets away from {name}, {count} behind you",
        "Gets away from {name}, {count} behind you",
        spaces,
        name=who,
    ),
    "escapes_warp": lambda who, _: say("Gets away from {name}, who could warp onto you", name=who),
    "clears_start": lambda *_: say("Clears Start for your next peg"),
    "out_of_reach": lambda who, _: say("Leaves none of your pegs in {name}'s reach", name=who),
    "all_safe": lambda *_: say("Leaves none of your pegs in anyone's reach"),
    "fewest_in_reach": lambda _, pegs: say_count(
        "Leaves only {count} of your pegs where it could be bumped",
        "Leaves only {count} of your pegs where they could be bumped",
        pegs,
    ),
    "deeper": lambda *_: say("Moves deeper into Finish, to make room"),
    # Translators: {count} is a number of spaces.
    "lines_up": lambda who, spaces: say_count(
        "Lines up {count} behind {name}, ready to bump",
        "Lines up {count} behind {name}, ready to bump",
        spaces,
        name=who,
    ),
    "stays_behind": lambda who, _: say("Keeps another peg behind {name}, ready to bump", name=who),
    "leader_on": lambda *_: say("Brings your leading peg closer to Finish"),
    "plain": lambda *_: say("Looks best for the race ahead"),
}


@dataclass(frozen=True, slots=True)
class Hint:
    """A move and why. `exact` says that it comes from a solved table."""

    move: Move
    reason: Words
    exact: bool


def hint(position: Position, names: Names) -> Hint:
    """The move with the best chance of winning."""
    moves_to_choose_from(position)
    odds = chances(position)
    best = max(odds, key=odds.__getitem__)
    return Hint(best, reason(position, best, names), is_exact(position))


def reason(position: Position, move: Move, names: Names, rival: Move | None = None) -> Words:
    """What sets the best move apart from one other move, or from them all."""
    rivals = [rival] if rival else [other for other in position.moves if other != move]
    kind, colours, number = claim(position, move, rivals)
    return _WORDING[kind](together(colours, names), number)
