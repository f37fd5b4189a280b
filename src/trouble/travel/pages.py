"""The site's pages. They lie side by side, so their links are relative and any subpath will do."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from trouble.engine.errors import words_of
from trouble.engine.messages import Language
from trouble.table.refusal import no_such_table
from trouble.web.templating import templates_in

# The builder writes these in each language. The worker writes `pages.referee.VALUES` when asked.
FIXED: dict[str, tuple[str, dict[str, Any]]] = {
    "index": ("home.html", {"other_browser": False}),
    "setup": ("setup.html", {}),
    "shelf": ("shelf.html", {}),
    "table": ("table.html", {"view": "board"}),
    "replay": ("replay.html", {}),
    "position": ("referee/position.html", {}),
    "dome": ("referee/dome.html", {}),
    "gone": ("sorry.html", {"message": words_of(no_such_table())}),
}


def render(
    template: str, language: Language, site: Mapping[str, Any], values: Mapping[str, Any]
) -> str:
    """A page. `site` has the folder of this `release`, and any `server` for far-away games."""
    shared = {"page": _address, "asset": lambda path: f"{site['release']}/static/{path}"}
    page = templates_in(language).get_template(template)
    return page.render(shared, travel=site, languages=site["languages"], **values)


def _address(page: str, /, **query: str) -> str:
    path = "./" if page == "home" else f"{page}.html"
    return f"{path}?{urlencode(query)}" if query else path
