"""The site's pages. They lie side by side, so their links are relative and any subpath will do."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from trouble.engine.messages import Language
from trouble.web.templating import templates_in


def render(
    template: str, language: Language, site: Mapping[str, Any], values: Mapping[str, Any]
) -> str:
    """A page. `site` has the folder of this `release`, and any `server` for far-away games."""
    shared = {"page": _address, "asset": lambda path: f"{site['release']}/static/{path}"}
    known = {"languages": site["languages"], "other_browser": False, "installable": False}
    page = templates_in(language).get_template(template)
    return page.render(shared, travel=site, **known, **values)


def _address(page: str, /, **query: str) -> str:
    path = "./" if page == "home" else f"{page}.html"
    return f"{path}?{urlencode(query)}" if query else path
