"""What the referee's pages ask while they are open."""

from functools import partial

from trouble.app.operation import Call, operation
from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.referee import links, sketches
from trouble.referee.examples import film
from trouble.referee.questions import QUESTIONS
from trouble.referee.rulings import NoRuling, Ruling, ruling_for
from trouble.referee.search import search
from trouble.table.refusal import Refusal
from trouble.table.views.shapes import Frame


@operation("POST", "/app/examples/{question}", brief=True)
async def example(call: Call, question: str, query: dict[str, str]) -> list[Frame]:
    """The example that the page of questions plays, under the rules that a link names."""
    if question not in QUESTIONS:
        raise Refusal("unknown", say("There is no question {name}.", name=quoted(question)))
    return film(QUESTIONS[question], links.rules_in(query), call.language)


@operation("GET", "/app/questions")
async def find_questions(call: Call, words: str = "") -> list[str]:
    """The few questions that best fit someone's own words, best first."""
    return await call.jobs.run(partial(search, words, call.language))


@operation("POST", "/app/link")
async def read_link(call: Call, query: dict[str, str], own: str = "") -> links.LinkView:
    """What a link asks for. `own` names the fields that only its page has, between commas."""
    return links.read_link(query, own.split(",") if own else ()).view(call.language)


@operation("POST", "/app/ruling")
async def ruling(call: Call, query: dict[str, str]) -> Ruling | NoRuling:
    """The ruling on a link's position and pop, under the rules that it names."""
    return await call.jobs.run(partial(ruling_for, query, call.language))


@operation("POST", "/app/sketch")
async def sketch(call: Call, request: sketches.SketchRequest) -> sketches.SketchView:
    """The referee's board, after a tap or some typed notation has changed it."""
    return sketches.sketch(request, call.language)
