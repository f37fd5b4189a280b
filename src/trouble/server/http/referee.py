"""The referee's pages, and the answers that they fetch."""

import asyncio

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from trouble.referee.pages import VALUES, example_of
from trouble.referee.rulings import NoRuling, Ruling, ruling_for
from trouble.server.http.languages import language_of
from trouble.server.http.pages import render
from trouble.table.views.shapes import Frame

router = APIRouter(include_in_schema=False)


@router.get("/referee")
async def finder(request: Request) -> HTMLResponse:
    return _from_query(request, "finder")


@router.get("/referee/rules")
async def rules_page(request: Request) -> HTMLResponse:
    return _from_query(request, "rules")


@router.get("/referee/questions")
async def questions(request: Request) -> HTMLResponse:
    return _from_query(request, "questions")


def _from_query(request: Request, name: str) -> HTMLResponse:
    values = VALUES[name](request.query_params, language_of(request))
    return render(request, f"referee/{name}.html", **values)


@router.get("/referee/position")
async def position_page(request: Request) -> HTMLResponse:
    return render(request, "referee/position.html")


@router.get("/dome")
async def dome(request: Request) -> HTMLResponse:
    return render(request, "referee/dome.html")


@router.get("/app/examples/{key}", response_model_exclude_defaults=True)
async def example(request: Request, key: str, edition: str = "classic") -> list[Frame]:
    return example_of(key, edition, language_of(request))


@router.get("/app/ruling")
async def ruling(request: Request) -> Ruling | NoRuling:
    return await asyncio.to_thread(ruling_for, request.query_params, language_of(request))
