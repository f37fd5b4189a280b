"""Links that a chat has spoiled, and redirects that stay on the address that the visitor used."""

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trouble.app.pages import PAGES

_PATHS = "|".join(each.path.replace("{game}", "[a-z0-9]{12,}") for each in PAGES.values())
# A page's path, then punctuation, and then any more of the sentence. Not a longer path.
_SPOILED = re.compile(rf"({_PATHS})(/?([^a-z0-9/].*)?)", re.ASCII | re.IGNORECASE | re.DOTALL)


def page_meant(path: str) -> str | None:
    """The path of the page that was meant by one like `/g/ID).`, or `/G/ID` in capitals."""
    found = _SPOILED.fullmatch(path)
    # Only after a table's id may words follow: `/family.png` and `/.well-known` are not pages.
    if found and (found[1].lower().startswith("/g/") or not re.search("[a-zA-Z0-9]", found[2])):
        return found[1].lower()
    return None


class Links:
    """ASGI middleware. A proxy may not say that it speaks https, so no redirect names a scheme."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        meant = page_meant(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if meant and meant != scope["path"]:
            query = scope["query_string"].decode("latin-1")
            redirect = RedirectResponse(f"{meant}?{query}" if query else meant)
            return await redirect(scope, receive, send)

        async def send_relative(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 307:
                headers = MutableHeaders(scope=message)  # Starlette adds or drops a last slash.
                target = urlsplit(headers["location"])
                if target.netloc == Headers(scope=scope).get("host"):
                    headers["location"] = target._replace(scheme="", netloc="").geturl()
            await send(message)

        return await self._app(scope, receive, send_relative)
