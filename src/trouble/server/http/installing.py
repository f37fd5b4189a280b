"""What makes the site an app on a home screen: its manifest and its service worker."""

import json
from functools import partial

from fastapi import APIRouter, Request, Response

from trouble.app.pages import PAGES
from trouble.server.http import assets
from trouble.server.http.identity import site_of
from trouble.server.http.languages import language_of
from trouble.server.http.pages import TRAVEL
from trouble.web.manifest import manifest
from trouble.web.templating import templates_in

router = APIRouter(include_in_schema=False)


@router.get("/manifest.json")
async def site_manifest(request: Request) -> Response:
    content = manifest(partial(assets.address, site_of(request).catalogues))
    return Response(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """The script holds the page that says that the server is off, so it needs no cache.

    A browser asks for it again after each visit, which brings any new release.
    """
    catalogues, language = site_of(request).catalogues, language_of(request)
    page = templates_in(language).get_template("switched-off.html")
    site = {
        "off": page.render(inline=assets.text, travel_address=f"{TRAVEL}/"),
        "table": PAGES["table"].path,
        "icon": assets.address(catalogues, "img/app-192.png"),
    }
    script = f"self.site = {json.dumps(site)};\n{assets.text('js/offline/server/worker.js')}"
    return Response(script, media_type="text/javascript")
