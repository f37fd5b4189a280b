"""Stickers. Each is for something that happened in one game, and its sentence says what."""

from itertools import groupby
from typing import NamedTuple

from trouble.engine.core import RING
from trouble.engine.events import Bumped, Moved, Popped
from trouble.engine.game import Game
from trouble.engine.messages import Words, say, say_as
from trouble.engine.pieces import Colour
from trouble.engine.position import Position, side_of
from trouble.engine.standing import progress


class Sticker(NamedTuple):
    """What a sticker is called, and what earns it."""

    title: Words
    text: Words


# Roughly in the order in which a child earns them.
STICKERS = {
    # Translators: this and the next nine are stickers. A title must suit a player of any gender.
    "finish": Sticker(say_as("sticker", "Safe at last"), say("Bring a peg into Finish.")),
    "bump": Sticker(say_as("sticker", "First bump"), say("Send another player's peg Home.")),
    "win": Sticker(say_as("sticker", "First win"), say("Win a game.")),
    "patience": Sticker(say_as("sticker", "Patience"), say("Have no move for six pops in a row.")),
    "sixes": Sticker(say_as("sticker", "Lucky sixes"), say("Pop three 6s in a row.")),
    "grit": Sticker(
        say_as("sticker", "Never gave up"), say("Be bumped three times, and play to the end.")
    ),
    "unbumped": Sticker(say_as("sticker", "Not a scratch"), say("Win without being bumped.")),
    "comeback": Sticker(say_as("sticker", "Great comeback"), say("Win from a whole lap behind.")),
    "warp": Sticker(say_as("sticker", "Whoosh"), say("Ride a warp across the board.")),
    "team": Sticker(say_as("sticker", "Teamwork"), say("Win with a partner.")),
}


def earned(game: Game, colour: Colour, *, has_partner: bool) -> set[str]:
    """The stickers that a colour's player has earned in a game that is over."""
    plies, side = list(game.history()), side_of(game.position, colour)
    pops = [
        (event.die, bool(ply.after.die))
        for ply in plies
        for event in ply.events
        if isinstance(event, Popped) and event.colour == colour
    ]
    moves = [e for e in game.events if isinstance(e, Moved) and e.colour == colour]
    bumps = [event for event in game.events if isinstance(event, Bumped)]
    won = colour in game.position.winners
    found = {
        "finish": any(move.source < RING <= move.target for move in moves),
        "bump": any(bump.by == colour and bump.colour not in side for bump in bumps),
        "win": won,
        "patience": _longest_run([not can_move for _, can_move in pops]) >= 6,
        "sixes": _longest_run([die == 6 for die, _ in pops]) >= 3,
        "grit": game.position.is_over and sum(bump.colour == colour for bump in bumps) >= 3,
        "unbumped": won and not any(bump.colour in side for bump in bumps),
        "comeback": won and any(_behind(ply.after, colour) >= RING for ply in plies),
        "warp": any(move.warped for move in moves),
        "team": won and has_partner,
    }
    return {name for name, happened in found.items() if happened}


def _longest_run(facts: list[bool]) -> int:
    return max((len(list(run)) for true, run in groupby(facts) if true), default=0)


def _behind(position: Position, colour: Colour) -> int:
    """The steps by which a colour's side trails the leader."""
    steps = {
        each: sum(progress(position, member) for member in side_of(position, each))
        for each in position.colours
    }
    return max(steps.values()) - steps[colour]
