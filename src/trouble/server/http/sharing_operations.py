"""Sharing the computer with people far away, which only its own browser may do."""

from dataclasses import dataclass

from trouble.app.operation import operation
from trouble.engine.messages import say
from trouble.server.http import identity
from trouble.server.http.call import ServerCall
from trouble.server.sharing.programs import PROGRAMS
from trouble.server.sharing.status import State, Status
from trouble.server.sharing.switch import Sharing
from trouble.table.refusal import Refusal


@dataclass(frozen=True, slots=True, kw_only=True)
class Download:
    """A tunnel program to install."""

    name: str
    about: str
    url: str


@dataclass(frozen=True, slots=True, kw_only=True)
class SharingView:
    """`link` is a page at which to sign in or consent. `output` is a program's last words."""

    state: State
    text: str
    url: str | None
    link: str | None
    output: str
    downloads: list[Download]


@operation("GET", "/app/sharing")
async def sharing(call: ServerCall) -> SharingView | None:
    """How sharing stands, or nothing for a device that may not change it."""
    switch = _switch(call)
    return _view(call, switch.status) if switch else None


@operation("POST", "/app/sharing")
async def start_sharing(call: ServerCall) -> SharingView:
    """Start a tunnel."""
    return _view(call, await _own_switch(call).start())


@operation("DELETE", "/app/sharing")
async def stop_sharing(call: ServerCall) -> SharingView:
    """End the tunnel, and every connection through it."""
    await (switch := _own_switch(call)).stop()
    return _view(call, switch.status)


def _switch(call: ServerCall) -> Sharing | None:
    return call.site.sharing if identity.is_computer(call.request) else None


def _own_switch(call: ServerCall) -> Sharing:
    if (switch := _switch(call)) is None:
        raise Refusal("forbidden", say("Only the computer that runs the game can share it."))
    return switch


def _view(call: ServerCall, status: Status) -> SharingView:
    text, wanted = call.language.text, PROGRAMS if status.state == "missing" else ()
    return SharingView(
        state=status.state,
        text=text(status.words),
        url=status.url,
        link=status.link,
        output=status.output,
        downloads=[Download(name=p.name, about=text(p.about), url=p.download) for p in wanted],
    )
