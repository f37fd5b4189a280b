"""A family's devices: listing and removing them, and letting a new one in by a code or a card."""

import secrets
from dataclasses import dataclass, field
from typing import Annotated

import segno

from trouble.app import restoring
from trouble.app.operation import operation
from trouble.app.pages import PAGES
from trouble.engine.messages import say
from trouble.family.family import Family
from trouble.server import devices
from trouble.server.http import identity
from trouble.server.http.call import ServerCall
from trouble.server.site import hashed
from trouble.server.sql import families as queries
from trouble.server.sql.families import CARD, CODE
from trouble.table.refusal import Refusal
from trouble.table.types import Animal, Request, about

_CODE_SECONDS = 600
_CARD_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None looks like another.
_MOST_FAMILIES = 200
_NO_SUCH_CODE = say("No device is showing that code. A code lasts ten minutes.")
Typed = Annotated[str, {"max_length": 200}]


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceView:
    """`label` is like "iPhone · Safari", or "?". `seen` is in seconds since 1970, to the hour."""

    id: str
    label: str
    seen: float
    is_this: bool
    is_computer: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Devices:
    """A family's ways in."""

    devices: list[DeviceView]
    has_card: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Key:
    """A code or a card's key, in groups, with the link that holds it and that link's QR code."""

    text: str
    url: str
    qr: str = field(metadata=about("An SVG path, on a square of `qr_size`."))
    qr_size: int
    seconds: int | None = field(metadata=about("Until it expires."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    """All that is shown of a person to a device that is not their family's yet."""

    name: str
    animal: Animal | None


@dataclass(frozen=True, slots=True, kw_only=True)
class FamilySketch:
    """A family in brief. `id` is only for `approve_device`."""

    id: str
    people: list[Face]
    games: int
    devices: int
    seen: float = field(metadata=about("Its last visit, to the hour, in seconds since 1970."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Applicant:
    """A device that asks to join. It `brings` its own family, and can be let into any `choices`."""

    label: str
    brings: FamilySketch
    choices: list[FamilySketch]


@dataclass(frozen=True, slots=True)
class Card(Request):
    """What is printed on a family card, as it was typed."""

    key: str = field(metadata={"max_length": 500})


@operation("GET", "/app/family/devices")
async def list_devices(call: ServerCall) -> Devices:
    """The family's devices, the one that came last first."""
    device, computer = call.member(), hashed(call.site.computer_token)
    await call.note_visit()
    rows = await call.sql(queries.devices_with, [device.name])
    views = [
        DeviceView(
            id=_shown(row.hash),
            label=row.label,
            seen=row.seen,
            is_this=row.hash == device.name,
            is_computer=row.hash == computer,
        )
        for row in sorted(rows, key=lambda row: -row.seen)
        if row.label and (row.hash == device.name or row.hash not in device.hashes)
    ]
    return Devices(devices=views, has_card=await call.sql(queries.has_key, CARD, device.family_id))


@operation("DELETE", "/app/family/devices/{device}")
async def remove_device(call: ServerCall, device: str) -> None:
    """Take another device out of the family. Its games and seats stay with the family."""
    own = call.member()
    found = [each for each in own.family - own.hashes if _shown(each) == device]
    if not found:
        raise Refusal("unknown", say("That device is no longer in your family."))
    if hashed(call.site.computer_token) in found:
        raise Refusal("forbidden", say("The computer that runs the game cannot be removed."))
    await devices.remove(call.site.hub, own.family_id, found)


@operation("POST", "/app/family/code")
async def new_code(call: ServerCall) -> Key:
    """Ask to join a family. Its code takes the place of any that this device had."""
    device = call.member()
    await call.note_visit()
    while True:
        code = f"{secrets.randbelow(10**9):09}"
        if await call.sql(queries.set_key, CODE, device.name, hashed(code), _CODE_SECONDS):
            return _key(call, "code", code, 3, _CODE_SECONDS)


@operation("GET", "/app/family/code")
async def code_is_waiting(call: ServerCall) -> bool:
    """Whether this device's code is still good. If not, it has been approved or has expired."""
    return await call.sql(queries.has_key, CODE, call.member().name)


@operation("DELETE", "/app/family/code")
async def cancel_code(call: ServerCall) -> None:
    """Stop asking to join a family."""
    await call.sql(queries.set_key, CODE, call.member().name, None)


@operation("GET", "/app/family/codes/{code}")
async def applicant(call: ServerCall, code: str) -> Applicant:
    """Who is behind a code. The computer that runs the game may choose among all its families."""
    row = await _device_behind(call, code)
    choices = [await _sketch(call, family) for family in await _choices(call)]
    brings = await _sketch(call, row.family)
    has_people = [each for each in choices if each.people and each.id != brings.id]
    return Applicant(label=row.label, brings=brings, choices=has_people or choices[:1])


@operation("POST", "/app/family/codes/{code}")
async def approve_device(call: ServerCall, code: str, family: Typed) -> None:
    """Let the device behind a code into one of its `choices`, with all that it has played."""
    chosen = next((each for each in await _choices(call) if _shown(each) == family), None)
    if chosen is None:
        raise Refusal("forbidden", say("Only a device of that family can let another in."))
    await call.note_visit()
    row = await _device_behind(call, code)
    # A code works once. Its device is told that it has gone only when the two families are one.
    if not await call.sql(queries.claim_code, row.hash, hashed(_digits(code))):
        raise Refusal("unknown", _NO_SUCH_CODE)
    try:
        await _join(call, chosen, row.family)
    finally:
        await call.sql(queries.set_key, CODE, row.hash, None)


@operation("POST", "/app/family/card")
async def new_card(call: ServerCall) -> Key:
    """A family card, to print. It is not kept, and any earlier card stops working."""
    await call.note_visit()
    key = "".join(secrets.SystemRandom().choices(_CARD_LETTERS, k=20))
    await call.sql(queries.set_key, CARD, call.member().family_id, hashed(key))
    return _key(call, "card", key, 4, None)


@operation("POST", "/app/family/use-card")
async def use_card(call: ServerCall, card: Card) -> None:
    """Join the family whose card this is, with all that this device has played."""
    key = "".join(char for char in card.key.rpartition("=")[2].upper() if char.isalnum())
    with call.guessing():
        if (family := await call.sql(queries.owner_of, CARD, hashed(key))) is None:
            words = say(
                "That is not the key on a family card. A card stops working when a new one is made."
            )
            raise Refusal("unknown", words)
    await call.note_visit()
    await _join(call, family, call.member().family_id)


async def _join(call: ServerCall, family: str, other: str) -> None:
    await devices.move_in(call.site.hub, family, other)
    hashes = await call.sql(queries.hashes_of, family)
    await restoring.drop_spare_copies(call, frozenset(hashes))
    call.site.hub.reconnect(hashes)


async def _choices(call: ServerCall) -> list[str]:
    own = call.member().family_id
    others = await call.sql(queries.with_people) if identity.is_computer(call.request) else []
    return list(dict.fromkeys([own, *(family for family, _ in others[:_MOST_FAMILIES])]))


async def _device_behind(call: ServerCall, code: str) -> queries.DeviceRow:
    with call.guessing():
        owner = await call.sql(queries.owner_of, CODE, hashed(_digits(code)))
        if owner is None:
            raise Refusal("unknown", _NO_SUCH_CODE)
    if owner in call.member().hashes:
        raise Refusal(
            "illegal", say("That is this device's own code. Type it on one that has played before.")
        )
    return next(row for row in await call.sql(queries.devices_with, [owner]) if row.hash == owner)


async def _sketch(call: ServerCall, family: str) -> FamilySketch:
    people = Family((await call.store.records(family, ()))[1]).people
    hashes = await call.sql(queries.hashes_of, family) or [family]
    rows = await call.sql(queries.devices_with, hashes)
    return FamilySketch(
        id=_shown(family),
        people=[Face(name=person.name, animal=person.animal) for person in people],
        games=len(await call.store.games_of(hashes)),
        devices=sum(bool(row.label) for row in rows),
        seen=max((row.seen for row in rows), default=0),
    )


def _key(call: ServerCall, name: str, secret: str, group: int, seconds: int | None) -> Key:
    server = call.site.furthest_url(identity.origin_of(call.request))
    url = f"{server}{PAGES['family'].path}#{name}={secret}"
    text = " ".join(secret[start : start + group] for start in range(0, len(secret), group))
    path, size = _qr_path(url)
    return Key(text=text, url=url, qr=path, qr_size=size, seconds=seconds)


def _qr_path(text: str) -> tuple[str, int]:
    """A QR code as an SVG path, and its side. A secret is never put in a picture's address."""
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=3)]
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    return "".join(f"M{x} {y}h1v1h-1z" for x, y in dark), len(rows)


def _digits(code: str) -> str:
    return "".join(str(int(char)) for char in code if char.isdecimal())


def _shown(secret: str) -> str:
    """An id for a page, from which the hash that it stands for cannot be worked out."""
    return hashed(secret)[:16]
