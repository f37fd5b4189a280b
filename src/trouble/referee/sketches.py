"""A sketch is a board that someone is placing by hand. It need not be a legal position.

Whatever can be read from the notation is kept, so a mistake in a link loses no other peg. Saying
what is wrong with it is the ruling's job.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trouble.engine.core import RING, SIDE, is_waiting
from trouble.engine.errors import RulesError
from trouble.engine.formats.notation import fields_in, read_peg
from trouble.engine.messages import Language, Words, say
from trouble.engine.options import OPTIONS
from trouble.engine.pieces import COLOURS, HOME, POWERS, SPACE_OF, Colour, Place, find_place
from trouble.engine.rules import Rules, rules_code
from trouble.narration.rules import has_room_for_three_sixes
from trouble.table.views.build import printed_on_board
from trouble.table.views.shapes import BoardView


class Peg(NamedTuple):
    """A peg that is out of Home."""

    place: Place
    shielded: bool = False

    def __str__(self) -> str:
        return f"{self.place}*" if self.shielded else str(self.place)


@dataclass(frozen=True, slots=True)
class Space:
    """A Finish space has its own colour. A track space is as red counts it."""

    colour: Colour
    place: str


@dataclass(frozen=True, slots=True)
class Edit:
    """One change. A tap on a space takes away what is there, or else puts a peg there."""

    tap: Space | None = None
    shielded: bool = False
    switch: Colour | None = None  # It joins the game, or leaves it with its pegs.
    clear: bool = False  # Every peg goes Home, and the same colours play.
    turn: Colour | None = None
    popped: bool | None = None
    tries: Literal[0, 1, 2] | None = None
    sixes: Literal[0, 1, 2] | None = None


@dataclass(frozen=True, slots=True)
class SketchRequest:
    """Some notation, a form's options, the colour that a tap places, and perhaps a change."""

    position: str
    options: dict[str, str] = field(default_factory=dict)
    brush: Colour = "red"
    edit: Edit | None = None


@dataclass(frozen=True, slots=True)
class LabelledSpace(Space):
    """A space, and what a screen reader says of it."""

    label: str


@dataclass(frozen=True, slots=True)
class SketchView:
    """A count is None where it does not matter. `die` and `power` are faces in the text."""

    position: str
    board: BoardView
    turn: Colour
    popped: bool | None
    tries: int | None
    sixes: int | None
    die: str | None
    power: str | None
    spaces: list[LabelledSpace]


@dataclass(slots=True)
class Sketch:
    """The colours that play, each with its pegs, and the turn."""

    pegs: dict[Colour, list[Peg]]
    turn: Colour
    pops: int
    tries: int
    sixes: int
    done: list[Colour]

    def __str__(self) -> str:
        parts = [f"{c}={','.join(map(str, self.pegs[c]))}" for c in COLOURS if c in self.pegs]
        parts.append(f"turn={self.turn}")
        counts = {"pops": self.pops, "tries": self.tries, "sixes": self.sixes}
        parts += [f"{name}={n}" for name, n in counts.items() if n]
        if len(self.done) > 1:  # The pegs cannot tell who was in first.
            parts.append(f"done={','.join(self.done)}")
        return " ".join(parts)

    def finished(self, rules: Rules) -> list[Colour]:
        """The colours with every peg in Finish, in the order in which they got there."""
        return [
            colour
            for colour in dict.fromkeys([*self.done, *self.pegs])
            if sum(peg.place >= RING for peg in self.pegs.get(colour, ())) == rules.pegs
        ]

    def has_tries(self, rules: Rules) -> bool:
        """Whether the colour whose turn it is gets three tries."""
        own = sum({SPACE_OF[peg.place] for peg in self.pegs.get(self.turn, ())})
        return rules.empty_track == "three_tries" and is_waiting(rules_code(rules), own)

    def on(self, space: Space) -> list[tuple[Colour, Peg]]:
        """The pegs on a space. In a sketch there may be several."""
        return [
            (colour, peg)
            for colour, pegs in self.pegs.items()
            for place in [_counted_by(colour, space)]
            for peg in pegs
            if peg.place == place
        ]


_SPACES = (
    *(Space("red", str(step)) for step in range(RING)),
    *(Space(colour, str(place)) for colour in COLOURS for place in SPACE_OF if place >= RING),
)
_FIRST_PAIR: tuple[Colour, ...] = ("red", "blue")  # Who plays on a new board.
_LONGEST = 2000  # Far more than any board needs. The ruling refuses a longer text.


def sketch(request: SketchRequest, language: Language) -> SketchView:
    """The board that some notation describes, after the change if there is one."""
    fields = dict(reversed(fields_in(request.position[:_LONGEST])[1]))  # The first of a name wins.
    rules = _rules_near(request.options)
    drawn = _read(fields, rules)
    if request.edit:
        _change(drawn, request.edit, request.brush, rules)
    return SketchView(
        position=str(drawn),
        board=_board(drawn, rules),
        turn=drawn.turn,
        popped=None if rules.max_pops in (None, 1) else drawn.pops > 0,
        tries=drawn.tries if drawn.has_tries(rules) else None,
        sixes=drawn.sixes if _counts_sixes(rules) else None,
        die=next((face for face in "123456" if face == fields.get("die")), None),
        power=next((face for face in POWERS if face == fields.get("power")), None),
        spaces=[
            LabelledSpace(s.colour, s.place, language.text(_label(drawn, s, request.brush)))
            for s in _SPACES
        ],
    )


def _read(fields: Mapping[str, str], rules: Rules) -> Sketch:
    pegs = {colour: _read_pegs(fields[colour]) for colour in COLOURS if colour in fields}
    named = (colour for colour in COLOURS if colour == fields.get("turn"))
    texts = (fields.get(name, "") for name in ("pops", "tries", "sixes"))
    counts = (int(text) if text.isdecimal() else 0 for text in texts)
    pops, tries, sixes = counts
    done = [c for word in re.findall(r"\w+", fields.get("done", "")) for c in pegs if c == word]
    drawn = Sketch(pegs, "red", pops, tries, sixes, done)
    racing = (colour for colour in pegs if colour not in drawn.finished(rules))
    drawn.turn = next(named, next(racing, "red"))
    drawn.done = drawn.finished(rules) if len(drawn.finished(rules)) == 1 else done
    return drawn


def _read_pegs(text: str) -> list[Peg]:
    words = re.findall(r"[^\s,*]+\s*\*?", text)  # Spaces will do for commas here.
    read = map(read_peg, words)
    return [Peg(place, shielded) for place, shielded in read if place is not None and place != HOME]


def _rules_near(options: Mapping[str, str]) -> Rules:
    """The rules with every valid option applied. Two passes, since conflicts depend on order."""
    rules = Rules.edition()
    for name in [name for name in OPTIONS if name in options] * 2:
        with suppress(RulesError):
            rules = Rules.edition(**rules.options | {name: options[name]})
    return rules


def _counted_by(colour: Colour, space: Space) -> Place | None:
    """A space as a colour counts it, if that colour can stand there."""
    place = find_place(space.place)
    if place is None or place == HOME:
        return None
    if place >= RING:
        return place if colour == space.colour else None
    return Place((place + SIDE * (COLOURS.index(space.colour) - COLOURS.index(colour))) % RING)


def _change(drawn: Sketch, edit: Edit, brush: Colour, rules: Rules) -> None:
    before = list(drawn.pegs)
    if edit.tap:
        _tap(drawn, edit.tap, brush, shielded=edit.shielded)
    if edit.clear:
        drawn.pegs = {colour: [] for colour in drawn.pegs or _FIRST_PAIR}
        drawn.pops = drawn.tries = drawn.sixes = 0
    if edit.switch and not rules.teams and drawn.pegs.pop(edit.switch, None) is None:
        drawn.pegs[edit.switch] = []
    if edit.switch == drawn.turn and drawn.turn not in drawn.pegs:
        drawn.turn = next(iter(drawn.pegs), drawn.turn)
    if edit.turn:
        drawn.turn = edit.turn
        drawn.pegs.setdefault(edit.turn, [])
    if len(before) == 2 < len(drawn.pegs) and not edit.switch:
        _make_way(drawn, before)
    for colour in COLOURS if rules.teams else ():
        drawn.pegs.setdefault(colour, [])
    if not rules.power_die:
        drawn.pegs = {c: [Peg(peg.place) for peg in pegs] for c, pegs in drawn.pegs.items()}
    drawn.done = drawn.finished(rules)
    _recount(drawn, edit, rules)


def _make_way(drawn: Sketch, pair: list[Colour]) -> None:
    """A colour that was only in the game to make up a pair leaves when another is placed."""
    if unused := [colour for colour in pair if colour in _FIRST_PAIR and not drawn.pegs[colour]]:
        del drawn.pegs[unused[-1]]
        drawn.turn = drawn.turn if drawn.turn in drawn.pegs else next(iter(drawn.pegs))


def _recount(drawn: Sketch, edit: Edit, rules: Rules) -> None:
    """Set a count, and make the others agree with it and with the rules."""
    if edit.popped is not None:
        drawn.pops, drawn.sixes = (max(drawn.pops, 1), drawn.sixes) if edit.popped else (0, 0)
    if edit.tries is not None:  # A miss ends a run of sixes, and a 6 a run of misses.
        drawn.tries, drawn.sixes = edit.tries, 0 if edit.tries else drawn.sixes
    if edit.sixes is not None:
        drawn.sixes, drawn.tries = edit.sixes, 0 if edit.sixes else drawn.tries
        drawn.pops = min(drawn.pops, 1)  # The page's checkbox can only say 0 or 1.
    if not drawn.has_tries(rules):
        drawn.tries = 0
    if not _counts_sixes(rules):
        drawn.sixes = 0
    drawn.pops = min(max(drawn.pops, drawn.sixes), (rules.max_pops or 1) - 1)


def _counts_sixes(rules: Rules) -> bool:
    return rules.third_six == "lost" and has_room_for_three_sixes(rules)


def _tap(drawn: Sketch, space: Space, brush: Colour, *, shielded: bool) -> None:
    there = drawn.on(space)
    for owner, peg in there:
        drawn.pegs[owner].remove(peg)
    colour = space.colour if _counted_by(brush, space) is None else brush
    place = _counted_by(colour, space)
    if there or place is None:
        return
    pegs = drawn.pegs.setdefault(colour, [])
    shielded = shielded and place < RING
    if shielded:  # A colour has one shield, and it is on the track.
        pegs[:] = [Peg(peg.place) for peg in pegs]
    pegs.append(Peg(place, shielded))


def _board(drawn: Sketch, rules: Rules) -> BoardView:
    return BoardView(
        pegs={
            colour: [str(HOME)] * (rules.pegs - len(pegs)) + [str(peg.place) for peg in pegs]
            for colour, pegs in drawn.pegs.items()
        },
        shields={c: str(p.place) for c, pegs in drawn.pegs.items() for p in pegs if p.shielded},
        **printed_on_board(rules),
    )


# A colour changes its form in other languages, so each has its own messages.
_STEPS: dict[Colour, Callable[[int], Words]] = {
    # Translators: a screen reader's name for a space, counted from red's Start.
    "red": lambda number: say("red step {number}", number=number),
    "green": lambda number: say("green step {number}", number=number),
    "blue": lambda number: say("blue step {number}", number=number),
    "yellow": lambda number: say("yellow step {number}", number=number),
}
_FINISHES: dict[Colour, Callable[[int], Words]] = {
    "red": lambda number: say("red Finish {number}", number=number),
    "green": lambda number: say("green Finish {number}", number=number),
    "blue": lambda number: say("blue Finish {number}", number=number),
    "yellow": lambda number: say("yellow Finish {number}", number=number),
}
_PEGS = {
    "red": say("red peg"),
    "green": say("green peg"),
    "blue": say("blue peg"),
    "yellow": say("yellow peg"),
}


def _label(drawn: Sketch, space: Space, brush: Colour) -> Words:
    place = _counted_by(space.colour, space)
    assert place is not None
    if place >= RING:
        name = _FINISHES[space.colour](place - RING + 1)
    else:
        name = _STEPS[brush](_counted_by(brush, space) or 0)
    for colour, _ in drawn.on(space):
        return say("{space}: {peg}", space=name, peg=_PEGS[colour])
    return say("{space}: empty", space=name)
