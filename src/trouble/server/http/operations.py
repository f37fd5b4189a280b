"""The operations that only a server has, since they are about other devices."""

import io
from contextlib import suppress

import segno

from trouble.app.operation import File, operation
from trouble.app.operations import OPERATIONS
from trouble.app.shapes import Found, Invitation
from trouble.app.store import StoreError
from trouble.engine.messages import say
from trouble.server.http import (
    device_operations,
    identity,
    push_operations,
    seat_link_operations,
    sharing_operations,
)
from trouble.server.http.call import ServerCall
from trouble.server.launch.phones import Phones
from trouble.server.sql import codes, queries
from trouble.table.refusal import Refusal

__all__ = [
    "OPERATIONS",
    "device_operations",
    "push_operations",
    "seat_link_operations",
    "sharing_operations",
]


@operation("GET", "/healthz")
async def health(call: ServerCall) -> dict[str, str]:
    """Answers 200 while games can be played, and 503 while the database is down or damaged."""
    if call.tables.outage:
        raise Refusal("unavailable", "The database cannot be written to.")
    if not await call.site.hub.store.can_start_games():
        raise Refusal("unavailable", "The database is damaged. `trouble copy` rescues it.")
    return {"status": "ok"}


@operation("GET", "/api/games/{game}/invitation")
async def invitation(call: ServerCall, game: str) -> Invitation:
    """The link and the short code to share. Asking for them revives a code that has lapsed."""
    found = await call.invitation(game)
    with suppress(StoreError):  # The link works all the same.
        await call.sql(codes.note_shown, game)
    return found


@operation("GET", "/app/games/{game}/qr.svg")
async def qr_code(call: ServerCall, game: str, host: str = "") -> File:
    """The table's link as a picture. `host` only makes a browser fetch it again."""
    image, code = io.BytesIO(), segno.make_qr((await call.invitation(game)).url, error="m")
    code.save(image, kind="svg", scale=8, border=3, light="#fff")
    return File(None, image.getvalue().decode(), "image/svg+xml")


@operation("GET", "/api/codes/{code}")
async def find_code(call: ServerCall, code: str) -> Found:
    """The `id` of the table with a short code, unless it has been idle for a day.

    Wrong guesses are limited.
    """
    digits = "".join(str(int(char)) for char in code if char.isdecimal())
    with call.guessing("table"):
        found = await call.sql(queries.game_with_code, digits)
        if found is None or not await _is_in_use(call, found):
            words = say(
                "No game has that code. Please check its nine digits. If it is more than a day "
                "old, ask for the code again."
            )
            raise Refusal("unknown", words)
    return Found(found)


async def _is_in_use(call: ServerCall, game: str) -> bool:
    room = call.site.hub.rooms.get(game)
    return bool(room and room.host.viewers) or await call.sql(codes.is_fresh, game)


@operation("POST", "/app/computer")
async def claim_computer(call: ServerCall, key: dict[str, str]) -> None:
    """Make this browser the computer's own, if it has the `ticket` of the link that was opened."""
    if identity.is_from_afar(call.request) or not call.site.is_ticket(key.get("ticket", "")):
        raise Refusal("forbidden", say("That link is from an earlier run. Run `trouble` again."))
    call.cookies[identity.COMPUTER_COOKIE] = call.site.computer_token


@operation("POST", "/app/invite-phones")
async def invite_phones(call: ServerCall, address: str | None = None) -> None:
    """Let phones in at this address on the home network, or at the likeliest."""
    _phones(call).invite(address)


@operation("DELETE", "/app/invite-phones")
async def stop_phones(call: ServerCall) -> None:
    """Take no more connections from the home network."""
    _phones(call).stop()


def _phones(call: ServerCall) -> Phones:
    if not (identity.is_computer(call.request) and (phones := call.site.phones)):
        raise Refusal("forbidden", say("Only the computer that runs the game can invite phones."))
    return phones
