"""Positions as one line of text. Reading is lenient; writing is canonical."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from trouble.engine import core
from trouble.engine.bits import count
from trouble.engine.core import Board
from trouble.engine.errors import NotationError, PositionError
from trouble.engine.pieces import (
    COLOURS,
    HOME,
    POWERS,
    SPACE_OF,
    Colour,
    find_place,
    places_in,
    read_colour,
    read_power,
)
from trouble.engine.rules import Rules, rules_code
from trouble.engine.text import listed, quoted

_FIELDS = (*COLOURS, "turn", "pops", "die", "power", "done")
_LONGEST = 2000
_EXAMPLE = "red=H,H,4,F4 blue=H,H,0,12 turn=red"


class State(NamedTuple):
    """A position's contents. `mover` indexes COLOURS, as do the bits of `playing`."""

    board: Board
    mover: int
    playing: int
    pops: int
    die: int
    power: int
    done: tuple[Colour, ...]
    over: bool


def ended(board: Board, playing: int, done: tuple[Colour, ...]) -> State:
    """A finished game, from a board that is seen from red."""
    return State(board, 0, playing, 0, 0, 0, done, True)


def seat_mask(colours: Iterable[Colour]) -> int:
    """One bit for each colour, from red."""
    return sum(1 << COLOURS.index(colour) for colour in colours)


def write(state: State, rules: Rules) -> str:
    """The canonical notation."""
    parts = []
    for index, colour in enumerate(COLOURS):
        if state.playing >> index & 1:
            own, _, _, _, shields = core.seen_from(state.board, (index - state.mover) % 4)
            parts.append(f"{colour}={','.join(write_pegs(own, own & shields, rules.pegs))}")
    if not state.over:
        parts.append(f"turn={COLOURS[state.mover]}")
    if state.pops:
        parts.append(f"pops={state.pops}")
    if state.die:
        parts.append(f"die={state.die}")
        if rules.power_die:
            parts.append(f"power={POWERS[state.power]}")
    if state.done:
        parts.append(f"done={','.join(state.done)}")
    return " ".join(parts)


@lru_cache(maxsize=4096)
def write_pegs(own: int, shield: int, pegs: int) -> tuple[str, ...]:
    """One colour's pegs in rising order, from its mask."""
    out = (f"{place}*" if SPACE_OF[place] & shield else str(place) for place in places_in(own))
    return ("H",) * (pegs - count(own)) + tuple(out)


def read(text: str, rules: Rules) -> State:
    """The state that some notation describes, if it can exist."""
    fields = _split(text)
    colours = [colour for colour in COLOURS if colour in fields]
    board = _read_board(fields, rules)
    if len(colours) < 2:
        raise PositionError("A game needs at least two colours.")
    if rules.teams and len(colours) < 4:
        raise PositionError("Teams need all four colours.")
    code, playing = rules_code(rules), seat_mask(colours)
    finished = [c for c in colours if core.is_finished(code, board[COLOURS.index(c)])]
    done = _read_done(fields.get("done"), finished, code, playing)
    racing = [colour for colour in colours if colour not in done]
    turn = read_colour(fields["turn"]) if "turn" in fields else racing[0]
    if turn not in racing:
        why = "has finished" if turn in done else "is not playing"
        raise PositionError(f"It cannot be {turn}'s turn: {turn} {why}.")
    pops = _read_pops(fields.get("pops", "0"), rules)
    die, power = _read_pop(fields, rules)
    if core.is_over(code, playing, seat_mask(done)):
        if die:
            raise PositionError("The game is over, so no die can be waiting for a move.")
        return ended(board, playing, done)
    mover = COLOURS.index(turn)
    board = core.seen_from(board, mover)
    if die and not core.sources(code, board, die, power):
        raise PositionError(f"die={die} cannot be waiting: {turn} has no legal move with it.")
    return State(board, mover, playing, pops, die, power, done, False)


def _split(text: str) -> dict[str, str]:
    if not isinstance(text, str) or not text.strip():
        raise NotationError(f"A position is a line of text such as: {_EXAMPLE}")
    if len(text) > _LONGEST:
        raise NotationError("That is far too long to be a position.")
    stray, *rest = re.split(r"(?<![^\s,])([a-z]+)\s*=", text.lower())
    if stray.strip():
        raise NotationError(f"Cannot read {quoted(stray.strip())}. Write it like: {_EXAMPLE}")
    fields: dict[str, str] = {}
    for name, value in zip(rest[::2], rest[1::2], strict=True):
        if name not in _FIELDS:
            raise NotationError(f"There is no field {quoted(name)}. Choose {listed(_FIELDS)}.")
        if name in fields:
            raise PositionError(f"{name} is given twice.")
        fields[name] = value.strip().rstrip(",").strip()
    return fields


def _read_board(fields: dict[str, str], rules: Rules) -> Board:
    masks, shields = [0, 0, 0, 0], 0
    for index, colour in enumerate(COLOURS):
        masks[index], shield = _read_pegs(colour, fields.get(colour, ""), rules)
        shields |= core.from_seat(shield, index)
        for other in range(index):
            for place in places_in(core.from_seat(masks[index], index - other) & masks[other]):
                theirs = (place - core.SIDE * (index - other)) % core.RING
                raise PositionError(
                    f"Two pegs are on one space: {COLOURS[other]}'s {place} is {colour}'s {theirs}."
                )
    return masks[0], masks[1], masks[2], masks[3], shields


def _read_pegs(colour: Colour, text: str, rules: Rules) -> tuple[int, int]:
    words = [word.strip() for word in text.split(",")] if text else []
    mask = shield = 0
    for word in words:
        name = word.removesuffix("*").strip()
        place = find_place(name)
        if place is None and name.isascii() and name.isdecimal():
            raise PositionError(
                f"{colour.title()} cannot be on step {name[:12]}: "
                "the track ends at 27, and Finish is F1 to F4."
            )
        if place is None:
            raise NotationError(
                f"Cannot read {colour}'s peg {quoted(word)}. "
                "Use H, 0 to 27 or F1 to F4, with commas between pegs."
            )
        space = 0 if place == HOME else SPACE_OF[place]
        if mask & space:
            raise PositionError(f"Two {colour} pegs are on one space, {place}.")
        mask |= space
        if word.endswith("*"):
            _check_shield(colour, space, shield, rules)
            shield = space
    if len(words) > rules.pegs:
        raise PositionError(
            f"{colour.title()} has too many pegs: {len(words)}, and these rules give {rules.pegs}."
        )
    return mask, shield


def _check_shield(colour: Colour, space: int, earlier: int, rules: Rules) -> None:
    if not rules.power_die:
        raise PositionError("A shield needs the Power Die, which these rules do not have.")
    if not space & core.TRACK:
        raise PositionError(f"{colour.title()}'s shield must be on a peg on the track.")
    if earlier:
        raise PositionError(f"{colour.title()} has two shields, and a colour has only one.")


def _read_done(
    text: str | None, finished: list[Colour], code: int, playing: int
) -> tuple[Colour, ...]:
    done = finished if text is None else [read_colour(word) for word in text.split(",") if text]
    if sorted(done) != sorted(finished):
        truth = listed(finished, "and") or "nobody"
        raise PositionError(f"done disagrees with the pegs, which show {truth} finished.")
    if text is None and len(done) > 1 and _could_finish(done, code, playing, any_order=True):
        raise NotationError(f"Say who finished first, as in done={','.join(finished)}.")
    if not _could_finish(done, code, playing, any_order=False):
        raise PositionError(f"The game would have ended before {done[-1]} finished.")
    return tuple(done)


def _could_finish(done: list[Colour], code: int, playing: int, *, any_order: bool) -> bool:
    lasts = done if any_order else done[-1:]
    return not done or any(
        not core.is_over(code, playing, seat_mask(done) & ~seat_mask([last])) for last in lasts
    )


def _read_number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise NotationError(f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def _read_pops(text: str, rules: Rules) -> int:
    pops = _read_number("pops", text)
    if pops and rules.max_pops is None:
        raise PositionError("pops is counted only under rules with max_pops.")
    if rules.max_pops is not None and pops >= rules.max_pops:
        raise PositionError(f"pops={pops} cannot be: with max_pops={rules.max_pops} the turn ends.")
    return pops


def _read_pop(fields: dict[str, str], rules: Rules) -> tuple[int, int]:
    if "power" in fields and not rules.power_die:
        raise PositionError("power needs the Power Die, which these rules do not have.")
    if "die" not in fields:
        if "power" in fields:
            raise PositionError("power needs a die to go with it.")
        return 0, core.BLANK
    die = _read_number("die", fields["die"])
    if not 1 <= die <= 6:
        raise PositionError(f"The die shows 1 to 6, not {die}.")
    if not rules.power_die:
        return die, core.BLANK
    if "power" not in fields:
        raise PositionError(f"With the Power Die, die needs a power too: {listed(POWERS)}.")
    return die, POWERS.index(read_power(fields["power"], NotationError))
