"""The referee's pages, and the answers that they fetch."""

import asyncio
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from trouble import coach
from trouble.coach.values import is_exact
from trouble.engine.errors import TroubleError
from trouble.engine.messages import ENGLISH
from trouble.engine.options import option_text
from trouble.engine.position import Position, before_pop
from trouble.engine.rules import EDITIONS, Rules, nearest_edition
from trouble.engine.text import quoted
from trouble.narration import comparison
from trouble.narration.events import sentence
from trouble.narration.finder import FINDER, FIRST
from trouble.narration.questions import QUESTIONS, answers
from trouble.narration.rules import rule_sections, rules_title
from trouble.narration.words import COLOUR_NAMES
from trouble.server import examples
from trouble.server.http.pages import render
from trouble.table import views
from trouble.table.refusal import Refusal
from trouble.table.shapes import Frame

router = APIRouter(include_in_schema=False)
_NOT_OPTIONS = ("edition", "position", "die", "power", "fbclid", "gclid")


def _rules_in(request: Request) -> Rules:
    """The rules in a link: `edition`, and any options by name. Messengers add their own fields."""
    query = request.query_params
    options = {k: v for k, v in query.items() if k not in _NOT_OPTIONS and not k.startswith("utm_")}
    return Rules.edition(query.get("edition", "classic"), **options)


@router.get("/referee")
async def finder(request: Request, at: str = FIRST) -> HTMLResponse:
    found = at if at in EDITIONS else None
    ask = FINDER.get(at, FINDER[FIRST])
    return render(request, "referee/finder.html", ask=ask, found=found, first=ask is FINDER[FIRST])


@router.get("/referee/rules")
async def rules_page(request: Request) -> HTMLResponse:
    problem = ""
    try:
        rules = _rules_in(request)
    except TroubleError as error:
        asked = request.query_params.get("edition", "")
        rules = Rules.edition(asked if asked in EDITIONS else "classic")
        problem = f"{error} These are the rules without your changes."
    edition, changes = nearest_edition(rules)
    sections = [(section, examples.picture(section.key, rules)) for section in rule_sections(rules)]
    return render(
        request,
        "referee/rules.html",
        title=rules_title(rules),
        edition=edition,
        options=rules.options,
        chosen=rules.options | (dict(request.query_params) if problem else {}),
        link=urlencode({"edition": edition} | {k: option_text(v) for k, v in changes.items()}),
        sections=sections,
        differences=comparison.differences(),
        problem=problem,
    )


@router.get("/referee/questions")
async def questions(request: Request, edition: str = "classic") -> HTMLResponse:
    listed = [(key, question.title, answers(question)) for key, question in QUESTIONS.items()]
    edition = edition if edition in EDITIONS else "classic"
    return render(request, "referee/questions.html", questions=listed, edition=edition)


@router.get("/referee/position")
async def position_page(request: Request) -> HTMLResponse:
    return render(request, "referee/position.html")


@router.get("/dome")
async def dome(request: Request) -> HTMLResponse:
    return render(request, "referee/dome.html")


@router.get("/app/examples/{key}", response_model_exclude_defaults=True)
async def example(request: Request, key: str) -> list[Frame]:
    if key not in QUESTIONS:
        raise Refusal("unknown", f"There is no question {quoted(key)}.")
    return examples.film(
        QUESTIONS[key], Rules.edition(request.query_params.get("edition", "classic"))
    )


@router.get("/app/ruling")
async def ruling(
    request: Request, position: str = "", die: str = "", power: str = ""
) -> dict[str, Any]:
    """A position that is half built is normal here, so a problem is an answer and not an error."""
    try:
        given = Position.parse(position, _rules_in(request))
        if die not in ("", *"123456"):
            raise Refusal("illegal", f"The die shows 1 to 6, not {quoted(die)}.")
        face = (power or given.power or "blank") if given.rules.power_die else None
        return await asyncio.to_thread(_ruling, before_pop(given), int(die or given.die or 6), face)
    except TroubleError as error:
        return {"problem": str(error)}


def _ruling(position: Position, die: int, power: str | None) -> dict[str, Any]:
    popped, events = position.pop(die, power)
    labels, reasons = comparison.ruling(position, die, power)
    chances = coach.chances(popped) if len(popped.moves) > 1 else {}
    chance_of = {str(move): chance for move, chance in chances.items()}
    moves = [
        asdict(move) | {"label": labels[move.source], "chance": chance_of.get(move.source)}
        for move in views.move_views(popped, COLOUR_NAMES, ENGLISH)
    ]
    how = "exact" if chances and is_exact(popped) else "the coach's estimates"
    return {
        "position": str(position),
        "headline": sentence(events[0], position.rules, COLOUR_NAMES),
        "moves": sorted(moves, key=lambda move: -(move["chance"] or 0)),
        "note": f"The best move is first. The chances of winning are {how}." if chances else "",
        "reasons": reasons,
        "elsewhere": comparison.elsewhere(position, die, power)
        or [(comparison.SAME_EVERYWHERE, [])],
    }
