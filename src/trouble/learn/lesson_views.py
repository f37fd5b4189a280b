"""A lesson as its page plays it. The engine plays every step, and the chances are stored."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from trouble.engine.messages import Language
from trouble.engine.pieces import COLOUR_NAMES, Colour, Move
from trouble.engine.position import Position
from trouble.learn.exercises import Exercise, exercise
from trouble.learn.lessons import LESSONS, POSITIONS_FILE, RULES, Choice, Course, Pop
from trouble.narration.board import read_board
from trouble.narration.pointing import why_not
from trouble.table.types import about
from trouble.table.views import build
from trouble.table.views.event_views import EventDescriber
from trouble.table.views.shapes import BoardView, Frame


@dataclass(frozen=True, slots=True, kw_only=True)
class PopStep:
    """A planned pop, with what is said before it, before its move, and afterwards."""

    kind: Literal["pop"]
    before: str
    choose: str
    after: str
    turn: Colour
    board: BoardView
    board_in_words: list[str]
    popped: Frame
    stuck: dict[str, str]
    moved: list[Frame] = field(metadata=about("What follows each of `popped`'s moves."))


@dataclass(frozen=True, slots=True, kw_only=True)
class ChoiceStep:
    """An exercise, with what is said before and after it."""

    kind: Literal["choice"]
    prompt: str
    moral: str
    exercise: Exercise


@dataclass(frozen=True, slots=True, kw_only=True)
class LessonView:
    """A whole lesson."""

    key: str
    title: str
    steps: list[PopStep | ChoiceStep]
    ending: str
    following: str | None = field(metadata=about("The key of the next lesson."))


def lesson_view(key: str, language: Language) -> LessonView:
    """One of `LESSONS`, in a language."""
    course, keys = LESSONS[key], list(LESSONS)
    return LessonView(
        key=key,
        title=language.text(course.title),
        steps=[
            _pop(step, position, language)
            if isinstance(step, Pop)
            else _choice(step, position, language)
            for step, position in positions(course)
        ],
        ending=language.text(course.ending),
        following=next(iter(keys[keys.index(key) + 1 :]), None),
    )


def positions(course: Course) -> Iterator[tuple[Pop | Choice, Position]]:
    """Each step, with the position that it begins from."""
    position = Position.start(RULES)
    for step in course.steps:
        text = _stored()[step.key]["position"] if isinstance(step, Choice) else step.position
        position = Position.parse(text, RULES) if text else position
        yield step, position
        if isinstance(step, Pop):
            position = position.pop(step.die)[0]
            position = position.play(position.moves[0])[0] if position.moves else position


def stored_chances(step: Choice, position: Position) -> dict[Move, float]:
    """Each move's exact chance of winning."""
    return {move: _stored()[step.key]["chances"][str(move)] for move in position.moves}


@cache
def _stored() -> Any:
    return json.loads(POSITIONS_FILE.read_text("utf-8"))


def _choice(step: Choice, position: Position, language: Language) -> ChoiceStep:
    return ChoiceStep(
        kind="choice",
        prompt=language.text(step.prompt),
        moral=language.text(step.moral),
        exercise=exercise(position, stored_chances(step, position), language),
    )


def _pop(step: Pop, position: Position, language: Language) -> PopStep:
    assert position.turn
    # At the slow pace, the voice counts each hop.
    describer, text = EventDescriber(RULES, COLOUR_NAMES, "slow", language), language.text
    popped, events = position.pop(step.die)
    return PopStep(
        kind="pop",
        before=text(step.before),
        choose=text(step.choose),
        after=text(step.after),
        turn=position.turn,
        board=build.board_view(position),
        board_in_words=[text(line) for line in read_board(position, COLOUR_NAMES)],
        popped=build.frame(describer, popped, events, position),
        stuck={str(peg.source): text(why_not(peg, popped, COLOUR_NAMES)) for peg in popped.stuck},
        moved=[build.frame(describer, *popped.play(move), popped) for move in popped.moves],
    )
