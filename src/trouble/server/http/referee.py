"""The referee's pages, and the answers that they fetch."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from trouble.engine.messages import say
from trouble.engine.rules import EDITIONS, Rules
from trouble.engine.text import quoted
from trouble.referee.examples import film
from trouble.referee.finder import FINDER, FIRST
from trouble.referee.links import edition_in
from trouble.referee.questions import QUESTIONS, answers
from trouble.referee.rulings import NoRuling, Ruling, ruling_for
from trouble.referee.sheets import sheet
from trouble.server.http.languages import language_of
from trouble.server.http.pages import render
from trouble.table.refusal import Refusal
from trouble.table.shapes import Frame

router = APIRouter(include_in_schema=False)


@router.get("/referee")
async def finder(request: Request, at: str = FIRST) -> HTMLResponse:
    found = at if at in EDITIONS else None
    ask = FINDER.get(at, FINDER[FIRST])
    return render(request, "referee/finder.html", ask=ask, found=found, first=ask is FINDER[FIRST])


@router.get("/referee/rules")
async def rules_page(request: Request) -> HTMLResponse:
    asked = sheet(request.query_params, language_of(request))
    return render(request, "referee/rules.html", **asked._asdict())


@router.get("/referee/questions")
async def questions(request: Request) -> HTMLResponse:
    edition = edition_in(request.query_params)
    listed = [(key, question, answers(question, edition)) for key, question in QUESTIONS.items()]
    return render(request, "referee/questions.html", questions=listed, edition=edition)


@router.get("/referee/position")
async def position_page(request: Request) -> HTMLResponse:
    return render(request, "referee/position.html")


@router.get("/dome")
async def dome(request: Request) -> HTMLResponse:
    return render(request, "referee/dome.html")


@router.get("/app/examples/{key}", response_model_exclude_defaults=True)
async def example(request: Request, key: str, edition: str = "classic") -> list[Frame]:
    if key not in QUESTIONS:
        raise Refusal("unknown", say("There is no question {name}.", name=quoted(key)))
    return film(QUESTIONS[key], Rules.edition(edition), language_of(request))


@router.get("/app/ruling")
async def ruling(request: Request) -> Ruling | NoRuling:
    return await asyncio.to_thread(ruling_for, request.query_params, language_of(request))
