"""A file that a request brings. It goes to the disk, and only the job that parses it reads it."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import ClientDisconnect, Request

from trouble.app.operation import Upload
from trouble.engine.messages import in_thousands, say
from trouble.server.http.identity import address_of, site_of
from trouble.table.refusal import Refusal

_AT_ONCE = 4  # Large files, from one address.
_arriving: Counter[str] = Counter()


def too_large(limit: int) -> Refusal:
    """For a body that is over a limit."""
    words = say("That is too large. This server takes {limit} bytes.", limit=in_thousands(limit))
    return Refusal("too_large", words)


@asynccontextmanager
async def received(request: Request) -> AsyncIterator[Upload]:
    """A request's body, of up to the size of a backup."""
    address, limit = address_of(request), site_of(request).limits.backup_bytes
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    if _arriving[address] >= _AT_ONCE:
        raise Refusal("too_many", say("This server is busy. Please try again in a moment."))
    _arriving[address] += 1
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "upload")
            yield Upload(await _save(request, path, limit), path.read_bytes)
    finally:
        _arriving.subtract([address])
        if not _arriving[address]:
            del _arriving[address]


async def _save(request: Request, path: Path, limit: int) -> int:
    try:
        with path.open("wb") as file:
            async for chunk in request.stream():
                if file.tell() + len(chunk) > limit:
                    raise too_large(limit)
                file.write(chunk)
            return file.tell()
    except ClientDisconnect:
        raise Refusal("malformed", say("The request was cut short.")) from None
    except OSError:
        raise Refusal(
            "unavailable", say("Games cannot be saved just now. Please try again soon.")
        ) from None
