"""An operation's `Call`, when it comes over HTTP."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Concatenate, Literal, ParamSpec, Self, TypeVar

from fastapi import Request
from sqlalchemy import Connection

from trouble.app.operation import Call
from trouble.app.shapes import Created, Invitation
from trouble.app.store import Corrupt, StoreError
from trouble.engine.messages import say
from trouble.server import devices
from trouble.server.http import identity
from trouble.server.http.languages import language_of
from trouble.server.limits import TooMany
from trouble.server.site import Site, hashed
from trouble.server.sql import families, queries, subscriptions
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.types import Device

P = ParamSpec("P")
T = TypeVar("T")
_TOO_MANY_GAMES = say("Too many new games from your address. Please try again later.")
NO_COOKIE = say("Trouble needs a cookie to know which seat is yours. Allow cookies, then reload.")


@dataclass
class ServerCall(Call):
    """A call over HTTP. `cookies` are set with its answer. A visitor may make no table."""

    site: Site
    request: Request
    is_visitor: bool = False
    cookies: dict[str, str] = field(default_factory=dict)
    on_progress: Callable[[float], None] = lambda _: None

    @classmethod
    async def of(cls, request: Request) -> Self:
        """The call that a request makes. A browser that was removed from its family starts anew."""
        site, device = identity.site_of(request), await identity.device_of(request)
        call = cls(site.hub, site.hub.answering, language_of(request), device, site, request)
        call.is_visitor = await identity.is_visitor(request, device)
        if device is None and identity.hashes_of(request):
            if "authorization" in request.headers:
                raise Refusal("forbidden", "This token has been removed from its family.")
            call._give_token()
        return call

    async def note_visit(self) -> None:
        """Put the asker on its family's list of devices."""
        device, visit = self.member(), identity.visit_of(self.request)
        await self.sql(families.note_visit, device.family_id, device.name, visit, always=True)

    async def sql(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one of the queries that only a server has."""
        return await self.site.hub.store.run(query, *args, **kwargs)

    @contextmanager
    def guessing(self, kind: Literal["table", "family"] = "family") -> Iterator[None]:
        """Surrounds looking up a code or a key, which raises a refusal if it is wrong.

        Only wrong ones count, and each kind by itself, as the front page tries a code as both.
        """
        guesses = self.site.guesses[kind]
        asker = identity.address_of(self.request), self.device.name if self.device else None

        def check() -> None:
            if seconds := guesses.wait(*asker):
                raise TooMany(say("Too many wrong codes. Please wait a minute."), seconds)

        check()
        try:
            yield
        except Refusal:
            check()
            guesses.count(*asker)
            raise
        check()  # If others used up the limit meanwhile, a right code must look like a wrong one.

    def member(self) -> Device:
        if self.device is None and "x-trouble-page" in self.request.headers:
            raise Refusal("forbidden", NO_COOKIE)  # Our own page was sent one, and has lost it.
        return self.device or self._give_token()

    def creator(self) -> Device:
        self._refuse_visitor()
        self.site.new_games.take(identity.address_of(self.request), _TOO_MANY_GAMES)
        return self.member()

    def charge_steps(self, count: int) -> None:
        self._refuse_visitor()
        address = identity.address_of(self.request)
        self.site.restored_steps.take(address, _TOO_MANY_GAMES, max(count, 0))

    async def report(self, share: float) -> None:
        self.on_progress(share)

    async def has_spare_way_in(self) -> bool:
        device = self.member()
        with suppress(Corrupt):  # A card that cannot be read is no way in.
            rows = await self.sql(families.devices_with, [device.name])
            has_another = any(row.label and row.hash not in device.hashes for row in rows)
            return has_another or await self.sql(families.has_key, families.CARD, device.family_id)
        return False

    async def part_devices(self) -> None:
        device = self.member()
        others = device.family - device.hashes - {hashed(self.site.computer_token)}
        await devices.remove(self.site.hub, device.family_id, others)
        await self.sql(families.set_key, families.CARD, device.family_id, None)
        await self.sql(subscriptions.drop_all, device.family)

    async def created(self, game: str) -> Created:
        if identity.visit_of(self.request).is_at_home:  # So its family can also start from afar.
            with suppress(StoreError):
                await self.note_visit()
        token = self.cookies.get(identity.DEVICE_COOKIE)
        return Created(id=game, token=token, **asdict(await self.invitation(game)))

    async def invitation(self, game: str) -> Invitation:
        """A table's link and code, for the address that this request came to."""
        code = await self.sql(queries.code_of, game) if game.isalnum() else None
        if code is None:
            raise no_such_table()
        origin, is_computer = identity.origin_of(self.request), identity.is_computer(self.request)
        return self.site.invitation(game, code, origin, is_computer=is_computer)

    def _refuse_visitor(self) -> None:
        if self.is_visitor:
            raise Refusal(
                "forbidden", say("Only the family at this computer can start a game on it.")
            )

    def _give_token(self) -> Device:
        self.cookies[identity.DEVICE_COOKIE] = token = identity.new_token()
        self.device = identity.device_for(token)
        return self.device
