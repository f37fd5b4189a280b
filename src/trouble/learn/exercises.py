"""A choice set as a question, with all that a page needs to ask it and to explain any answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from trouble.engine import core
from trouble.engine.events import Popped
from trouble.engine.messages import Language, Words, say
from trouble.engine.pieces import COLOUR_NAMES, POWERS, Colour, Move, Power
from trouble.engine.position import Position, side_of
from trouble.engine.threats import PossibleBump, Way
from trouble.learn.outcomes import bumps_in, outcome
from trouble.learn.reasons import Point, dangers, points
from trouble.narration.board import read_board
from trouble.narration.pointing import why_not
from trouble.narration.words import Names
from trouble.table.types import about
from trouble.table.views import build
from trouble.table.views.event_views import EventDescriber
from trouble.table.views.shapes import BoardView, EventView, MoveView

AS_GOOD = 0.005  # A move whose chance is this close to the best one's is right too.
_MOST_FOR, _MOST_AGAINST = 2, 1  # Reasons that agree with the verdict, and that do not.


@dataclass(frozen=True, slots=True, kw_only=True)
class ThreatView:
    """`by`'s peg on `source` could bump `colour`'s on `place`. Each counts from its own Start."""

    colour: Colour
    place: str
    by: Colour
    source: str
    way: Way
    faces: list[int] = field(metadata=about("The faces of the die that would do it."))
    power: Power | None = field(
        metadata=about("The Power Die's face that they need. With none, a Boost may overshoot.")
    )
    poppers: list[Colour] = field(
        metadata=about("Who would pop it: `by`, or those whose 1 would bring `by` out.")
    )


@dataclass(frozen=True, slots=True, kw_only=True)
class Remark:
    """A true sentence or two about a move, beside the move that it is compared with."""

    text: str
    is_good: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What follows from one legal move."""

    source: str
    chance: float = field(metadata=about("That the mover's side wins after it, from 0 to 1."))
    is_best: bool = field(metadata=about("It is the best move, or as good."))
    verdict: str
    reasons: list[Remark] = field(
        metadata=about("Why, weightiest first, and then what can be said on the other side.")
    )
    events: list[EventView]
    board: BoardView
    threats: list[ThreatView] = field(metadata=about("To the mover's side, on `board`."))
    dangers: list[str] = field(metadata=about("`threats` in words, an item for each peg."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Exercise:
    """A popped position. `answers` are in the order of `moves`."""

    position: str
    question: str
    board: BoardView
    board_in_words: list[str]
    turn: Colour
    teams: bool
    pop: EventView
    moves: list[MoveView]
    stuck: dict[str, str]
    threats: list[ThreatView] = field(metadata=about("To the mover's side, before it moves."))
    best: str = field(metadata=about("The source of the move with the best chance."))
    answers: list[Answer]


def exercise(
    position: Position,
    chances: Mapping[Move, float],
    language: Language,
    names: Names = COLOUR_NAMES,
) -> Exercise:
    """The question of a popped position, given each legal move's chance. The mover is "you"."""
    colour, die, text = position.turn, position.die, language.text
    assert colour
    assert die
    describer = EventDescriber(position.rules, names, "normal", language)
    ranked = sorted(position.moves, key=lambda move: -chances[move])
    side = side_of(position, colour)
    question = say("{name} popped a {die}. Which move is best?", name=names[colour], die=die)
    return Exercise(
        position=str(position),
        question=text(question),
        board=build.board_view(position),
        board_in_words=[text(line) for line in read_board(position, names)],
        turn=colour,
        teams=position.rules.teams,
        pop=describer.event(Popped(colour, die, position.power)),
        moves=build.move_views(position, names, language),
        stuck={str(peg.source): text(why_not(peg, position, names)) for peg in position.stuck},
        threats=_threat_views(position, (t for t in bumps_in(position) if t.colour in side)),
        best=str(ranked[0]),
        answers=[_answer(position, move, ranked, chances, describer) for move in position.moves],
    )


def _answer(
    position: Position,
    move: Move,
    ranked: list[Move],
    chances: Mapping[Move, float],
    describer: EventDescriber,
) -> Answer:
    """A right move is compared with the best of the wrong ones, and a wrong one with the best."""
    names, text, played = describer.names, describer.language.text, outcome(position, move)
    wrong = [each for each in ranked if chances[ranked[0]] - chances[each] > AS_GOOD]
    is_best = move not in wrong
    rivals = wrong[:1] if is_best else ranked[:1]
    found = [point for rival in rivals for point in points(position, move, rival, names)]
    reasons = _reasons(found, is_best=is_best) if rivals else []
    return Answer(
        source=str(move),
        chance=round(chances[move], 4),
        is_best=is_best,
        verdict=text(_verdict(move, ranked, wrong)),
        reasons=[Remark(text=text(words), is_good=is_good) for words, is_good in reasons],
        events=describer.step(position, played.events),
        board=build.board_view(played.after),
        threats=_threat_views(position, played.threats),
        dangers=[text(words) for words in dangers(played, names)],
    )


def _verdict(move: Move, ranked: list[Move], wrong: list[Move]) -> Words:
    if len(ranked) == 1:
        return say("That is the only move.")
    if move in wrong:
        return say("There is a better move.")
    if move == ranked[0]:
        return say("That is the best move!")
    return say("That is about as good as the best move!")


def _reasons(found: list[Point], *, is_best: bool) -> list[tuple[Words, bool]]:
    agreeing = [p.words for p in found if (p.weight > 0) == is_best][:_MOST_FOR]
    others = [p.words for p in found if (p.weight > 0) != is_best][:_MOST_AGAINST]
    plain = (
        say("It wins more often in the long run.")
        if is_best
        else say("It wins less often in the long run.")
    )
    return [(w, is_best) for w in agreeing or [plain]] + [(w, not is_best) for w in others]


def _threat_views(position: Position, threats: Iterable[PossibleBump]) -> list[ThreatView]:
    """One view for each attacking peg and target, and another for what needs a power."""
    threats = list(threats)
    plain = {t._replace(steps=0) for t in threats if t.face == core.BLANK}
    groups: dict[tuple[object, ...], list[PossibleBump]] = {}
    for each in threats:
        if each.face == core.BLANK or each._replace(steps=0, face=core.BLANK) not in plain:
            key = each.colour, each.place, each.by, each.source, each.way, each.face
            groups.setdefault((*key, each.popper == each.by), []).append(each)
    return [
        ThreatView(
            colour=first.colour,
            place=str(first.place),
            by=first.by,
            source=str(first.source),
            way=first.way,
            faces=sorted({each.die for each in (first, *rest)}),
            power=POWERS[first.face] if first.face != core.BLANK else None,
            poppers=[c for c in position.colours if any(t.popper == c for t in (first, *rest))],
        )
        for first, *rest in groups.values()
    ]
