"""Assets are kept for good, and a page copes when the server has moved on to another version."""

import re
import shutil
from functools import cache

import pytest
from fastapi import FastAPI
from playwright.sync_api import expect

from tests.browsing import open_more, open_table, press, ready
from tests.servers import Device
from trouble.server.http import assets

OLD = "0" * 12
NEW_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg"/>'
VERSION = re.compile(r"(?<=/static/)[0-9a-f]{12}")


@pytest.fixture
def asked(monkeypatch):
    """The path of every request and socket that reaches the server."""
    paths, answer = [], FastAPI.__call__

    async def count(app, scope, receive, send):
        paths.append(scope.get("path"))
        await answer(app, scope, receive, send)

    monkeypatch.setattr(FastAPI, "__call__", count)
    return paths


@pytest.mark.parametrize(("locale", "theme"), [("en", "toy"), ("de", "winter")])
def test_a_second_visit_to_a_table_makes_at_most_five_requests(
    server, new_page, asked, locale, theme
):
    page = new_page(locale=locale)
    page.add_init_script(f"if (location.host) localStorage.theme = '\"{theme}\"'")
    open_table(page, server.url, first="red")
    ready(page), page.wait_for_load_state("networkidle")
    assert any(path.endswith(f"/img/{theme}.svg") for path in asked)
    assert any(path.endswith("/words/de.js") for path in asked) == (locale == "de")
    table = page.url
    page.goto("about:blank")
    asked.clear()
    page.goto(table)
    ready(page), page.wait_for_load_state("networkidle")
    assert 0 < len(asked) <= 5, asked
    assert not any("/static/" in path for path in asked)


def test_only_the_current_version_of_a_file_may_be_cached(server):
    ann = Device(server.url)
    addresses = re.findall(r'"(/static/[^"]+)"', ann.get("/?language=de").text)
    assert {each.rpartition(".")[2] for each in addresses} == {"js", "css", "svg"}
    for address in addresses:
        current, other = ann.get(address), ann.get(VERSION.sub(OLD, address))
        assert current.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert (other.headers["cache-control"], other.content) == ("no-store", current.content)
        missing = ann.get(f"{address}.gone")
        assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-cache")


def test_a_page_plays_on_across_an_upgrade_and_its_next_load_has_the_new_version(
    server, page, monkeypatch, tmp_path
):
    server.dice.next = [6]
    open_table(page, server.url, first="red")
    (old,) = set(VERSION.findall(page.content()))
    shutil.copytree(assets.WEB / "static", tmp_path / "static")
    (tmp_path / "static/img/winter.svg").write_text(NEW_PICTURE)
    monkeypatch.setattr(assets, "WEB", tmp_path)
    monkeypatch.setattr(assets, "_static", cache(assets._static.__wrapped__))
    with page.expect_response(f"**/static/{old}/img/winter.svg") as picture:
        open_more(page), page.locator("#menu").get_by_label("Winter").check()
    assert (picture.value.status, picture.value.headers["cache-control"]) == (200, "no-store")
    press(page, "Close"), ready(page, "pop"), page.tap("#pop")
    expect(page.locator("#choices button")).to_have_count(1)
    page.reload(), ready(page, "move")
    (new,) = set(VERSION.findall(page.content()))
    assert new != old
    assert page.request.get(f"{server.url}/static/{new}/img/winter.svg").text() == NEW_PICTURE
