"""The editions side by side: their options, and what each allows for one pop."""

from collections.abc import Mapping

from trouble.engine.messages import ENGLISH, Language, Words, say
from trouble.engine.options import OPTIONS
from trouble.engine.pieces import COLOUR_NAMES, Place
from trouble.engine.position import Position, under_rules
from trouble.engine.rules import EDITIONS, Rules
from trouble.narration.board import read_pop, read_stuck
from trouble.narration.rules import edition_titles

SAME_EVERYWHERE = say("Every edition rules the same here.")


def differences() -> Mapping[Words, Mapping[str, Words]]:
    """For each option that the editions disagree on, its label and its value in each."""
    editions = {name: Rules.edition(name).options for name in EDITIONS}
    rows = {
        option.label: {
            name: value.words
            for name, settings in editions.items()
            if (value := option.value(settings[option.name]))
        }
        for option in OPTIONS.values()
    }
    return {label: row for label, row in rows.items() if len(set(row.values())) > 1}


def elsewhere(
    position: Position,
    die: int,
    power: str | None,
    language: Language = ENGLISH,
    *,
    again: bool = False,
    points: bool = False,
) -> list[tuple[str, list[str]]]:
    """The editions that would rule differently on a pop, with what they would allow.

    `again` says that it is not the turn's first pop, which only some editions count. `points`
    is as for `read_pop`.
    """
    here = _outcomes(position, die, power)
    movable = {move.source for move in position.pop(die, power)[0].moves}
    groups: dict[tuple[Words, ...], list[str]] = {}
    for name in EDITIONS:
        other = _under(position, name, again=again)
        face = (power or "blank") if other.rules.power_die else None
        if _outcomes(other, die, face) != here:
            groups.setdefault(_contrast(other, die, face, movable, points=points), []).append(name)
    return [
        (language.text(_titles(names)), [language.text(line) for line in lines])
        for lines, names in groups.items()
    ]


def _titles(names: list[str]) -> Words:
    # Translators: this fills "In {editions}:".
    return say("every edition") if len(names) == len(EDITIONS) else edition_titles(names)


def _under(position: Position, edition: str, *, again: bool) -> Position:
    """The same pegs at the same table, under another edition."""
    own = position.rules
    rules = Rules.edition(edition, pegs=own.pegs, teams=own.teams, play_on=own.play_on)
    # If these rules do not count pops, each 6 in a run was at least one.
    pops = min(max(position.pops, position.sixes, int(again)), (rules.max_pops or 1) - 1)
    return under_rules(position, rules, pops)


def _outcomes(position: Position, die: int, power: str | None) -> list[object]:
    """Where a pop can lead, without the parts that only some editions count."""
    popped = position.pop(die, power)[0]
    ends = [popped.play(move)[0] for move in popped.moves] or [popped]
    return [
        (
            end.turn,
            [(end.pegs(c), end.shield(c) if power == "shield" else None) for c in end.colours],
        )
        for end in ends
    ]


def _contrast(
    position: Position, die: int, power: str | None, movable: set[Place], *, points: bool
) -> tuple[Words, ...]:
    """The moves in another edition, and what stops the pegs that could move in ours."""
    labels, reasons = read_pop(position, die, power, COLOUR_NAMES, points=points)
    stuck = [peg for peg in position.pop(die, power)[0].stuck if peg.source in movable]
    lost = read_stuck(stuck, position, COLOUR_NAMES, points=points)
    return (*labels.values(), *lost) if labels else tuple(reasons)
