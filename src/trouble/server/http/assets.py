"""Scripts, styles and pictures, at addresses that change whenever their content does."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from trouble.server.http.identity import site_of
from trouble.web.catalogues import Catalogues
from trouble.web.templating import WEB

router = APIRouter(include_in_schema=False)

_VERSION = re.compile(r"^[0-9a-f]{12}/")
_WORDS = re.compile(r"words/([\w-]+)\.js")
_JSDOC = re.compile(rb"/\*\*.*?\*/", re.DOTALL)
_IMMUTABLE = {"cache-control": "public, max-age=31536000, immutable"}


def address(catalogues: Catalogues, path: str) -> str:
    """The versioned address of a file in `web/static`, or of a language's `words/CODE.js`."""
    version, _ = _find(catalogues, path)
    return f"/static/{version}/{path}"


def text(path: str) -> str:
    """What a file in `web/static` holds."""
    return _static()[1][path].decode()


@router.api_route("/static/{asked:path}", methods=["GET", "HEAD"])
async def asset(request: Request, asked: str) -> Response:
    """A page that was open across an upgrade asks for another version. It gets ours, uncached."""
    path = _VERSION.sub("", asked)
    version, content = _find(site_of(request).catalogues, path)
    if content is None:
        raise HTTPException(404)
    headers = _IMMUTABLE if asked == f"{version}/{path}" else {"cache-control": "no-store"}
    return Response(content, headers=headers, media_type=mimetypes.guess_type(path)[0])


def _find(catalogues: Catalogues, path: str) -> tuple[str, bytes | None]:
    """A file's version and its content, which is None if there is no such file."""
    if (words := _WORDS.fullmatch(path)) and (script := catalogues.script(words[1])):
        return _digest(script), script.encode()
    version, files = _static()
    return version, files.get(path)


@cache
def _static() -> tuple[str, dict[str, bytes]]:
    """The files, and the one version that they share because they name each other relatively.

    They are read once, so an upgrade under a running server cannot change what a version holds.
    """
    folder = WEB / "static"
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".ts")
    files = {path.relative_to(folder).as_posix(): _content(path) for path in paths}
    return _digest(repr(files)), files


def _content(path: Path) -> bytes:
    """A script goes without its JSDoc, which only `tsc` needs. Its lines keep their numbers."""
    if path.suffix != ".js":
        return path.read_bytes()
    return _JSDOC.sub(lambda found: b" " + b"\n" * found[0].count(b"\n"), path.read_bytes())


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
