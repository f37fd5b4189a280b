"""The lessons: their list, with those that a person has finished, and one to play."""

from dataclasses import dataclass
from functools import partial

from trouble.app import families
from trouble.app.operation import Call, operation
from trouble.engine.messages import say
from trouble.learn.lesson_views import LessonView, lesson_view
from trouble.learn.lessons import LESSONS
from trouble.table.refusal import Refusal


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedLesson:
    """A lesson in the list. `picture` is a name for `ui/pictures.js`."""

    key: str
    title: str
    picture: str
    done: bool


@operation("GET", "/app/lessons")
async def lessons(call: Call, person: str = "") -> list[ListedLesson]:
    """Every lesson, in order."""
    done = {each.task for each in await families.attempts_of(call, person) if each.solved}
    return [
        ListedLesson(
            key=key,
            title=call.language.text(course.title),
            picture=course.picture,
            done=f"lesson-{key}" in done,
        )
        for key, course in LESSONS.items()
    ]


@operation("GET", "/app/lessons/{key}", brief=True)
async def lesson(call: Call, key: str) -> LessonView:
    """The lesson that a link names."""
    if key not in LESSONS:
        raise Refusal("unknown", say("There is no lesson at this link."))
    return await call.jobs.run(partial(lesson_view, key, call.language))
