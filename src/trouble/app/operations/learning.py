"""What a person has learnt: their attempts at puzzles and lessons, and their skill."""

from dataclasses import dataclass, field

from trouble.app import families
from trouble.app.operation import Call, operation
from trouble.app.operations.family import edit, person_in
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.family import choices
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.family.practice import MOST_TASKS, Practice, Times
from trouble.learn import skill
from trouble.learn.attempts import TASK
from trouble.learn.themes import THEMES
from trouble.table.types import about

_TREND = 30  # Games.


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """A kind of mistake, which is also a theme of puzzles, and how often it was made lately."""

    theme: str
    title: str
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillView:
    """A person's skill. It has no `trend` until they have made the `needed` choices."""

    choices: int = field(metadata=about("How many the figure is taken over."))
    needed: int
    trend: list[float] = field(metadata=about("After each of their latest games. The last is now."))
    plays_like: str | None
    mistake: Mistake | None
    is_working: bool = field(metadata=about("The coach has games of theirs still to go through."))


@operation("GET", "/app/family/people/{person}/skill")
async def skill_of(call: Call, person: str) -> SkillView | None:
    """What a person's choices show. A little player is shown nothing."""
    family = await families.load(call)
    if (own := person_in(family, person)).little:
        return None
    history = choices.histories(family.people, family.tables.values())[own.id]
    games = choices.judged_in(history)
    trend, found = skill.trend(games, _TREND), skill.commonest_mistake(games)
    mistake = None
    if trend and found:
        mistake = Mistake(
            theme=found[0], title=call.language.text(THEMES[found[0]]), count=found[1]
        )
    return SkillView(
        choices=min(sum(len(game.lost) for game in games), skill.LATEST),
        needed=skill.LEAST,
        trend=trend,
        plays_like=skill.plays_like(games) if trend else None,
        mistake=mistake,
        is_working=bool(choices.waiting(history, set(await call.store.games_of(call.devices)))),
    )


@operation("POST", "/app/family/people/{person}/attempts")
async def record_attempt(call: Call, person: str, task: str, solved: bool) -> None:
    """Keep a person's answer to a puzzle, or that they have finished the task `lesson-KEY`."""

    def record(family: Family) -> None:
        own = person_in(family, person).id
        old = family.practice.get(own, Practice(id=own))
        times: Times = {task: (now_ms(),)}
        new = old.plus(Practice(id=own, solved=times) if solved else Practice(id=own, missed=times))
        if not TASK.fullmatch(task) or max(len(new.solved), len(new.missed)) > MOST_TASKS:
            raise TroubleError(say("It cannot hold {value} there.", value=quoted(task)))
        family.practice[own] = new

    await edit(call, record)
