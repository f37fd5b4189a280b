"""A ruling: every legal move for one pop, best first, and what other editions say."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trouble.coach.values import chances, is_exact
from trouble.engine.errors import IllegalMoveError, TroubleError, words_of
from trouble.engine.formats.notation import fields_in
from trouble.engine.messages import Language, Words, paragraph, say
from trouble.engine.pieces import COLOUR_NAMES
from trouble.engine.position import Position
from trouble.engine.text import quoted
from trouble.narration import remarks
from trouble.narration.board import read_pop
from trouble.narration.events import sentence
from trouble.narration.rules import rules_title
from trouble.referee.comparison import SAME_EVERYWHERE, elsewhere
from trouble.referee.links import read_link
from trouble.table.views.build import move_views
from trouble.table.views.shapes import MoveView


@dataclass(slots=True, kw_only=True)
class RankedMove(MoveView):
    """A legal move and its chance of winning, which is None when it is the only move."""

    chance: float | None


@dataclass(frozen=True, slots=True)
class Ruling:
    """`reasons` say why nothing else moves. `elsewhere` pairs editions with what they allow."""

    position: str  # Where play goes on from: after the pop, if there is one.
    rules: str
    headline: str
    moves: list[RankedMove]
    for_place: bool  # Somebody has won, so each chance is of the best place that is left.
    note: str
    reasons: list[str]
    elsewhere: list[tuple[str, list[str]]]


@dataclass(frozen=True, slots=True)
class NoRuling:
    """Why there is no ruling. It is not an error, since a half-placed board is normal here."""

    problem: str


def ruling_for(query: Mapping[str, str], language: Language) -> Ruling | NoRuling:
    """The ruling on a link's `position`, `die` and `power`, under the rules that it names.

    A face may be in the position's text instead. With no die, nobody has popped yet.
    """
    link = read_link(query)
    if link.wrong:
        return NoRuling(language.text(link.wrong))
    text, typed = _without_pop(link.fields.get("position", ""))
    die, power = (link.fields.get(name) or typed.get(name, "") for name in ("die", "power"))
    try:
        position = Position.parse(text, link.rules)
        if die not in ("", *"123456"):
            raise IllegalMoveError(say("The die shows 1 to 6, not {value}.", value=quoted(die)))
        if not die:
            found = _before_any_pop(position, link.edition, language)
        else:
            face = (power or "blank") if link.rules.power_die else typed.get("power")
            again = "again" in link.fields
            found = ruling(position, int(die), face, language, edition=link.edition, again=again)
    except TroubleError as error:
        return NoRuling(language.text(words_of(error)))
    return replace(found, rules=link.name or found.rules)


def _without_pop(text: str) -> tuple[str, dict[str, str]]:
    """Notation without its faces, which it allows only if they leave a move; and those faces."""
    stray, fields = fields_in(text)
    faces = {name: value for name, value in fields if name in ("die", "power")}
    rest = (f"{name}={value}" for name, value in fields if name not in faces)
    return " ".join([stray, *rest]), faces


def _before_any_pop(position: Position, edition: str, language: Language) -> Ruling:
    if not position.turn:
        raise IllegalMoveError(say("The game is already over in this position."))
    return Ruling(
        position=str(position),
        rules=language.text(rules_title(position.rules, edition)),
        headline=language.text(say("{name} is about to pop.", name=COLOUR_NAMES[position.turn])),
        moves=[],
        for_place=False,
        note=language.text(say("Pick what the die shows, to see every legal move.")),
        reasons=[],
        elsewhere=[],
    )


def ruling(
    position: Position,
    die: int,
    power: str | None,
    language: Language,
    *,
    edition: str | None = None,
    again: bool = False,
) -> Ruling:
    """The ruling on one pop. It asks the coach, and so loads NumPy, only if there is a choice."""
    popped = position.pop(die, power)[0]
    labels, reasons = read_pop(position, die, power, COLOUR_NAMES, points=True)
    nothing = None if popped.moves else say("There is no move.")
    odds = chances(popped) if len(popped.moves) > 1 else {}
    moves = [
        RankedMove(
            source=view.source,
            target=view.target,
            path=view.path,
            bumps=view.bumps,
            label=language.text(labels[view.source]),
            shows=view.shows,
            brief=view.brief,
            chance=odds.get(move),
        )
        for move, view in zip(popped.moves, move_views(popped, COLOUR_NAMES, language), strict=True)
    ]
    return Ruling(
        position=str(popped),
        rules=language.text(rules_title(position.rules, edition)),
        headline=language.text(paragraph(headline(position, die, power), nothing)),
        moves=sorted(moves, key=lambda move: -(move.chance or 0)),
        for_place=bool(position.winners),
        note=language.text(_note(popped)) if odds else "",
        reasons=[language.text(reason) for reason in reasons],
        elsewhere=elsewhere(position, die, power, language, again=again, points=True)
        or [(language.text(SAME_EVERYWHERE), [])],
    )


def headline(position: Position, die: int, power: str | None) -> Words:
    """The pop, and what its Power Die does here."""
    events = position.pop(die, power)[1]
    popped = sentence(events[0], position.rules, COLOUR_NAMES)
    return paragraph(popped, remarks.of_power(position, events))


def _note(popped: Position) -> Words:
    if is_exact(popped):
        return say("The best move is first. The chances are exact.")
    return say("The best move is first. The chances are the coach's estimates.")
