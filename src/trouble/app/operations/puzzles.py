"""The shipped puzzles: one by its id, the next for a person, today's, and how a person is doing."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial
from random import Random

from trouble.app import families
from trouble.app.operation import Call, operation
from trouble.engine.messages import Language, say
from trouble.engine.rules import Rules
from trouble.engine.text import quoted
from trouble.family.people import now_ms
from trouble.learn.exercises import Exercise, exercise
from trouble.learn.next_puzzle import Standing, choose, of_the_day, standing
from trouble.learn.puzzles import LEVELS, Puzzle, shipped
from trouble.learn.themes import THEMES, Theme
from trouble.narration.rules import rules_title
from trouble.table.refusal import Refusal
from trouble.table.types import about


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleView:
    """A puzzle. Just one of its answers is right."""

    id: str
    edition: str
    edition_title: str
    theme: Theme
    theme_title: str
    level: int = field(metadata=about("From 1 to 3."))
    level_title: str
    exact: bool = field(metadata=about("Its chances come from a solved table."))
    exercise: Exercise


@dataclass(frozen=True, slots=True, kw_only=True)
class ThemeProgress:
    """How many of a theme's puzzles a person has solved."""

    key: Theme
    title: str
    total: int
    solved: int


@dataclass(frozen=True, slots=True, kw_only=True)
class PuzzleProgress:
    """How a person is doing at the puzzles."""

    themes: list[ThemeProgress]
    due: int = field(metadata=about("Missed puzzles that have come round again."))
    level: int = field(metadata=about("Of the puzzles that they are set now, from 1 to 3."))
    level_title: str


@operation("GET", "/app/puzzles/{id}", brief=True)
async def puzzle(call: Call, id: str) -> PuzzleView:
    """The puzzle that a link names."""
    if (found := (await call.jobs.run(shipped)).get(id.lower())) is None:
        raise Refusal("unknown", say("There is no puzzle at this link."))
    return await _shown(call, found)


@operation("GET", "/app/next-puzzle", brief=True)
async def next_puzzle(call: Call, person: str = "", theme: str = "", after: str = "") -> PuzzleView:
    """A puzzle that suits a person, if one is given. It is never the puzzle `after`."""
    wanted = next((key for key in THEMES if key == theme), None)
    if theme and not wanted:
        raise Refusal("unknown", say("There are no puzzles about {name}.", name=quoted(theme)))
    puzzles, own = await _standing(call, person)
    return await _shown(call, choose(puzzles, own, wanted, after, Random()))


@operation("GET", "/app/daily-puzzle", brief=True)
async def daily_puzzle(call: Call, day: str) -> PuzzleView:
    """Everyone's puzzle for a day, which is the device's date as YYYY-MM-DD."""
    try:
        today = date.fromisoformat(day)
    except ValueError:
        words = say("It cannot hold {value} there.", value=quoted(day))
        raise Refusal("malformed", words) from None
    return await _shown(call, of_the_day(await call.jobs.run(shipped), today))


@operation("GET", "/app/puzzle-progress")
async def puzzle_progress(call: Call, person: str = "") -> PuzzleProgress:
    """The themes, and what a person has solved of each."""
    puzzles, own = await _standing(call, person)
    themes = [
        ThemeProgress(
            key=key,
            title=call.language.text(title),
            total=sum(each.theme == key for each in puzzles.values()),
            solved=sum(puzzles[each].theme == key for each in own.solved),
        )
        for key, title in THEMES.items()
    ]
    title = call.language.text(LEVELS[own.level])
    return PuzzleProgress(themes=themes, due=len(own.due), level=own.level, level_title=title)


async def _standing(call: Call, person: str) -> tuple[dict[str, Puzzle], Standing]:
    puzzles, attempts = await call.jobs.run(shipped), await families.attempts_of(call, person)
    return puzzles, await call.jobs.run(partial(standing, puzzles, attempts, now_ms()))


async def _shown(call: Call, found: Puzzle) -> PuzzleView:
    return await call.jobs.run(partial(_view, found, call.language))


def _view(found: Puzzle, language: Language) -> PuzzleView:
    return PuzzleView(
        id=found.id,
        edition=found.edition,
        edition_title=language.text(rules_title(Rules.edition(found.edition))),
        theme=found.theme,
        theme_title=language.text(THEMES[found.theme]),
        level=found.level,
        level_title=language.text(LEVELS[found.level]),
        exact=found.is_exact,
        exercise=exercise(found.position, found.chances, language),
    )
