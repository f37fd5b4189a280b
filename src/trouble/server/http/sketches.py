"""The route behind the referee's board, which a finger or some typed notation edits."""

from fastapi import APIRouter, Request

from trouble.referee import sketches
from trouble.server.http.languages import language_of

router = APIRouter(include_in_schema=False)


@router.post("/app/sketch")
async def sketch(request: Request, asked: sketches.SketchRequest) -> sketches.SketchView:
    return sketches.sketch(asked, language_of(request))
