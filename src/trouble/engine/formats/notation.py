"""Positions as one line of text. Reading is lenient; writing is canonical.

Its errors name fields and colours as they are typed, which is the same in every language.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from trouble.engine import core
from trouble.engine.bits import count
from trouble.engine.core import Board
from trouble.engine.errors import NotationError, PositionError
from trouble.engine.messages import all_of, one_of, say
from trouble.engine.pieces import (
    COLOUR_NAMES,
    COLOUR_WORDS,
    COLOURS,
    HOME,
    POWERS,
    SPACE_OF,
    Colour,
    Place,
    find_place,
    places_in,
    read_colour,
    read_power,
)
from trouble.engine.rules import Rules, rules_code
from trouble.engine.text import quoted
from trouble.engine.turn import POPS, SIXES_SHIFT, TRIES_SHIFT, Counters, legal, sixes, tries

_FIELDS = (*COLOURS, "turn", "pops", "tries", "sixes", "die", "power", "done")
_LONGEST = 2000
_EXAMPLE = "red=H,H,4,F4 blue=H,H,0,12 turn=red"


class Contents(NamedTuple):
    """A position's contents. `mover` indexes COLOURS, as do the bits of `playing`."""

    board: Board
    mover: int
    playing: int
    counters: Counters
    die: int
    power: int
    done: tuple[Colour, ...]
    over: bool


def ended(board: Board, playing: int, done: tuple[Colour, ...]) -> Contents:
    """A finished game, from a board that is seen from red."""
    return Contents(board, 0, playing, 0, 0, 0, done, True)


def seat_mask(colours: Iterable[Colour]) -> int:
    """One bit for each colour, from red."""
    return sum(1 << COLOURS.index(colour) for colour in colours)


def write(contents: Contents, rules: Rules) -> str:
    """The canonical notation."""
    parts = []
    for index, colour in enumerate(COLOURS):
        if contents.playing >> index & 1:
            own, shields = contents.board[(index - contents.mover) % 4], 0
            if contents.board[4]:
                shields = core.seen_from(contents.board, (index - contents.mover) % 4)[4]
            parts.append(f"{colour}={','.join(write_pegs(own, own & shields, rules.pegs))}")
    if not contents.over:
        parts.append(f"turn={COLOURS[contents.mover]}")
    if counters := contents.counters:
        counts = {"pops": counters & POPS, "tries": tries(counters), "sixes": sixes(counters)}
        parts += [f"{name}={number}" for name, number in counts.items() if number]
    if contents.die:
        parts.append(f"die={contents.die}")
        if rules.power_die:
            parts.append(f"power={POWERS[contents.power]}")
    if contents.done:
        parts.append(f"done={','.join(contents.done)}")
    return " ".join(parts)


@lru_cache(maxsize=4096)
def write_pegs(own: int, shield: int, pegs: int) -> tuple[str, ...]:
    """One colour's pegs in rising order, from its mask."""
    out = (f"{place}*" if SPACE_OF[place] & shield else str(place) for place in places_in(own))
    return ("H",) * (pegs - count(own)) + tuple(out)


def read(text: str, rules: Rules) -> Contents:
    """The contents that some notation describes, if they can exist."""
    fields = _split(text)
    colours = [colour for colour in COLOURS if colour in fields]
    board = _read_board(fields, rules)
    if len(colours) < 2:
        raise PositionError(say("A game needs at least two colours."))
    if rules.teams and len(colours) < 4:
        raise PositionError(say("Teams need all four colours."))
    code, playing = rules_code(rules), seat_mask(colours)
    finished = [c for c in colours if core.is_finished(code, board[COLOURS.index(c)])]
    done = _read_done(fields.get("done"), finished, code, playing)
    racing = [colour for colour in colours if colour not in done]
    turn = read_colour(fields["turn"]) if "turn" in fields else racing[0]
    if turn in done:
        raise PositionError(
            # Translators: {colour} is a colour's word or name. Treat it as a name, throughout.
            say("It cannot be {colour}'s turn: {colour} has finished.", colour=COLOUR_WORDS[turn])
        )
    if turn not in racing:
        raise PositionError(
            say("It cannot be {colour}'s turn: {colour} is not playing.", colour=COLOUR_WORDS[turn])
        )
    mover = COLOURS.index(turn)
    counters = _read_counters(fields, rules, board[mover])
    die, power = _read_pop(fields, rules)
    if core.is_over(code, playing, seat_mask(done)):
        if die:
            raise PositionError(say("The game is over, so no die can be waiting for a move."))
        return ended(board, playing, done)
    board = core.seen_from(board, mover)
    if die and not legal(code, board, counters, die, power):
        raise PositionError(
            # Translators: "die=" is typed in a position, so it stays in English.
            say(
                "die={die} cannot be waiting: {colour} has no legal move with it.",
                die=die,
                colour=COLOUR_WORDS[turn],
            )
        )
    return Contents(board, mover, playing, counters, die, power, done, False)


def fields_in(text: str) -> tuple[str, list[tuple[str, str]]]:
    """Whatever comes before the first field, and each field's name and value, all unchecked."""
    stray, *rest = re.split(r"(?<![^\s,])([a-z]+)\s*=", text.lower())
    values = (value.strip().rstrip(",").strip() for value in rest[1::2])
    return stray.strip(), list(zip(rest[::2], values, strict=True))


def read_peg(word: str) -> tuple[Place | None, bool]:
    """The place that a word names, if any, and whether it is marked with a shield."""
    return find_place(word.strip().removesuffix("*")), word.strip().endswith("*")


def _split(text: str) -> dict[str, str]:
    if not isinstance(text, str) or not text.strip():
        raise NotationError(
            say("A position is a line of text such as: {example}", example=_EXAMPLE)
        )
    if len(text) > _LONGEST:
        raise NotationError(say("That is far too long to be a position."))
    stray, given = fields_in(text)
    if stray:
        raise NotationError(
            say(
                "Cannot read {given}. Write it like: {example}",
                given=quoted(stray),
                example=_EXAMPLE,
            )
        )
    fields: dict[str, str] = {}
    for name, value in given:
        if name not in _FIELDS:
            raise NotationError(
                # Translators: {given} is what was typed, and {choices} are English words to type.
                say(
                    "There is no field {given}. Choose {choices}.",
                    given=quoted(name),
                    choices=one_of(_FIELDS),
                )
            )
        if name in fields:
            raise PositionError(say("{field} is given twice.", field=name))
        fields[name] = value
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
                    # Translators: a place is as it is typed, such as 12 or F1.
                    say(
                        "Two pegs are on one space: {colour}'s {place} is {other}'s {other_place}.",
                        colour=COLOUR_WORDS[COLOURS[other]],
                        place=str(place),
                        other=COLOUR_WORDS[colour],
                        other_place=theirs,
                    )
                )
    return masks[0], masks[1], masks[2], masks[3], shields


def _read_pegs(colour: Colour, text: str, rules: Rules) -> tuple[int, int]:
    words = [word.strip() for word in text.split(",")] if text else []
    mask = shield = 0
    for word in words:
        name = word.removesuffix("*").strip()
        place, shielded = read_peg(word)
        if place is None and name.isascii() and name.isdecimal():
            raise PositionError(
                say(
                    "{colour} cannot be on step {step}: "
                    "the track ends at 27, and Finish is F1 to F4.",
                    colour=COLOUR_NAMES[colour],
                    step=name[:12],
                )
            )
        if place is None:
            raise NotationError(
                say(
                    "Cannot read {colour}'s peg {given}. "
                    "Use H, 0 to 27 or F1 to F4, with commas between pegs.",
                    colour=COLOUR_WORDS[colour],
                    given=quoted(word),
                )
            )
        space = 0 if place == HOME else SPACE_OF[place]
        if mask & space:
            raise PositionError(
                say(
                    "Two pegs are on one space: {colour}'s {place}.",
                    colour=COLOUR_WORDS[colour],
                    place=str(place),
                )
            )
        mask |= space
        if shielded:
            _check_shield(colour, space, shield, rules)
            shield = space
    if len(words) > rules.pegs:
        raise PositionError(
            say(
                "{colour} has too many pegs: {given}, and these rules give {pegs}.",
                colour=COLOUR_NAMES[colour],
                given=len(words),
                pegs=rules.pegs,
            )
        )
    return mask, shield


def _check_shield(colour: Colour, space: int, earlier: int, rules: Rules) -> None:
    if not rules.power_die:
        raise PositionError(say("A shield needs the Power Die, which these rules do not have."))
    if not space & core.TRACK:
        raise PositionError(
            say("{colour}'s shield must be on a peg on the track.", colour=COLOUR_NAMES[colour])
        )
    if earlier:
        raise PositionError(
            say("{colour} has two shields, and a colour has only one.", colour=COLOUR_NAMES[colour])
        )


def _read_done(
    text: str | None, finished: list[Colour], code: int, playing: int
) -> tuple[Colour, ...]:
    done = finished if text is None else [read_colour(word) for word in text.split(",") if text]
    if done and not finished:
        # Translators: done, tries, sixes, pops, max_pops, power and die are typed: keep them.
        raise PositionError(say("done disagrees with the pegs, which show nobody finished."))
    if sorted(done) != sorted(finished):
        raise PositionError(
            say(
                "done disagrees with the pegs. Finished: {colours}.",
                colours=all_of(map(COLOUR_WORDS.__getitem__, finished)),
            )
        )
    if text is None and len(done) > 1 and _could_finish(done, code, playing, any_order=True):
        raise NotationError(
            say("Say who finished first, as in done={colours}.", colours=",".join(finished))
        )
    if not _could_finish(done, code, playing, any_order=False):
        raise PositionError(
            say(
                "The game would have ended before {colour} finished.", colour=COLOUR_WORDS[done[-1]]
            )
        )
    return tuple(done)


def _could_finish(done: list[Colour], code: int, playing: int, *, any_order: bool) -> bool:
    lasts = done if any_order else done[-1:]
    return not done or any(
        not core.is_over(code, playing, seat_mask(done) & ~seat_mask([last])) for last in lasts
    )


def _read_number(name: str, text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise NotationError(
            say("{field} must be a whole number, not {given}.", field=name, given=quoted(text))
        )
    return int(text)


def _read_counters(fields: dict[str, str], rules: Rules, own: core.Spaces) -> Counters:
    pops = _read_pops(fields.get("pops", "0"), rules)
    misses, run = (_read_number(name, fields.get(name, "0")) for name in ("tries", "sixes"))
    if misses and rules.empty_track != "three_tries":
        raise PositionError(say("tries is counted only under rules with three tries."))
    if run and rules.third_six != "lost":
        raise PositionError(say("sixes is counted only under rules that lose a third 6."))
    for name, number in (("tries", misses), ("sixes", run)):
        if number > 2:
            raise PositionError(
                say(
                    "{field}={number} cannot be: the third ends the turn.",
                    field=name,
                    number=number,
                )
            )
    if misses and not core.is_waiting(rules_code(rules), own):
        raise PositionError(say("tries is counted only for a colour with no peg that could move."))
    if misses and run:
        raise PositionError(say("tries and sixes cannot go together: a miss ends a run of sixes."))
    if rules.max_pops is not None and run > pops:
        raise PositionError(say("sixes cannot be more than pops: each 6 is one of the pops."))
    return pops | misses << TRIES_SHIFT | run << SIXES_SHIFT


def _read_pops(text: str, rules: Rules) -> int:
    pops = _read_number("pops", text)
    if pops and rules.max_pops is None:
        raise PositionError(say("pops is counted only under rules with max_pops."))
    if rules.max_pops is not None and pops >= rules.max_pops:
        raise PositionError(
            say(
                "pops={pops} cannot be: with max_pops={most} the turn ends.",
                pops=pops,
                most=rules.max_pops,
            )
        )
    return pops


def _read_pop(fields: dict[str, str], rules: Rules) -> tuple[int, int]:
    if "power" in fields and not rules.power_die:
        raise PositionError(say("power needs the Power Die, which these rules do not have."))
    if "die" not in fields:
        if "power" in fields:
            raise PositionError(say("power needs a die to go with it."))
        return 0, core.BLANK
    die = _read_number("die", fields["die"])
    if not 1 <= die <= 6:
        raise PositionError(say("The die shows 1 to 6, not {given}.", given=die))
    if not rules.power_die:
        return die, core.BLANK
    if "power" not in fields:
        raise PositionError(
            say("With the Power Die, die needs a power too: {choices}.", choices=one_of(POWERS))
        )
    return die, POWERS.index(read_power(fields["power"], NotationError))
