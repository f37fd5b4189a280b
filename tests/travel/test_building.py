"""The folder that `make site` writes, and a server that offers it."""

import shutil
import subprocess
import sys
from pathlib import Path
from zlib import crc32

import pytest
from playwright.sync_api import expect

from tests import browsing, hosting
from tests.commands import TROUBLE
from tests.hosting import NODE_MODULES
from tests.servers import Device, Running
from trouble import TroubleError
from trouble.travel.build.site import build

pytestmark = pytest.mark.slow


def files_in(folder):
    """Checksums, as pytest would take hours to show how megabytes differ."""
    return {p.relative_to(folder): crc32(p.read_bytes()) for p in folder.rglob("*") if p.is_file()}


def test_a_second_build_is_the_same_and_spares_the_hosts_own_files(site, tmp_path):
    again = shutil.copytree(site, tmp_path / "site")
    (release,) = (path for path in again.iterdir() if path.is_dir())
    release.rename(again / "older")
    (again / "CNAME").write_bytes(b"games.example.org")
    command = [sys.executable, "-m", "trouble.travel.build", "--out", again]
    command += ["--node-modules", NODE_MODULES, "--catalogues", site.with_name("catalogues")]
    subprocess.run(command, check=True)  # Another process puts sets in another order.
    assert files_in(again) == files_in(site) | {Path("CNAME"): crc32(b"games.example.org")}
    licences = (release / "licences.txt").read_text("utf-8")
    for name in ("Mozilla Public", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Pallets"):
        assert name in licences


def test_what_cannot_be_built_is_refused_by_name(site, tmp_path):
    with pytest.raises(TroubleError, match="A server is like https"):
        build(tmp_path / "site", NODE_MODULES, "javascript:alert(1)")
    (tmp_path / "notes.txt").touch()
    with pytest.raises(TroubleError, match="something other than the site"):
        build(tmp_path, NODE_MODULES)


def test_without_node_make_says_so(tmp_path):
    command = [shutil.which("make"), "-f", NODE_MODULES.with_name("Makefile"), "site"]
    done = subprocess.run(
        command, cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, check=False
    )
    assert done.returncode
    assert b"needs Node.js" in done.stderr


def test_a_server_offers_the_site_only_if_it_has_one(server, tmp_path):
    assert "Take it with you" not in Device(server.url).get("/").text
    command = [*TROUBLE, "serve", "--travel", str(tmp_path), "--port", "0"]
    refused = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert "make site" in refused.stderr


def test_a_family_takes_the_game_from_their_server(site, playwright, tmp_path):
    context = browsing.launch(playwright, tmp_path / "profile", **browsing.PHONE)
    complaints = []
    context.on("console", lambda message: complaints.append(message.text))
    with Running(tmp_path / "games.db", travel=site) as server:
        page = context.new_page()
        page.goto(server.url)
        browsing.press(page, "Take it with you", "link")
        hosting.framed(page, server)
        expect(page.locator("#offline")).to_have_attribute("data-state", "ready", timeout=60_000)
        browsing.press(page, "Rules and referee", "link"), browsing.press(page, "Board", "link")
        expect(page.locator("#ruling")).to_contain_text("Red is about to pop")
        assert complaints == []
    page.reload(), browsing.press(page, "Trouble", "link")
    page.tap("#play"), browsing.ready(page, "pop")
    context.close()
