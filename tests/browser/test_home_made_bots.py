"""A bot from `trouble serve --bot`, in Pick players and where it is absent."""

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, position, press, ready
from tests.servers import Running
from trouble import Game, Position, Rules
from trouble.engine.game import Seat


def test_a_home_made_bot_is_picked_and_played(new_page, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text("class First:\n    def choose(self, p): return p.moves[0]\n")
    monkeypatch.chdir(tmp_path)
    bots = dict.fromkeys(["DadBot", "Grandmas-Clever-Bot2"], "mine:First")
    with Running(tmp_path / "games.db", bots=bots) as server:
        page = new_page()
        page.goto(f"{server.url}/new")
        page.click("#seat-blue")
        name = page.locator("#pick-own-bot-1 bdi")
        assert name.evaluate("(n) => n.scrollWidth <= n.clientWidth")
        press(page, "DadBot, a home-made bot")
        expect(page.locator("#seat-blue")).to_contain_text("DadBot")
        assert_accessible(page)
        press(page, "Start the game")
        expect(page.locator("#table")).to_contain_text("DadBot")
        page.close()


@pytest.mark.both_back_ends
def test_its_record_is_played_on_where_it_is_absent(server, page, tmp_path):
    start = Position.parse("red=H,H,H,H blue=1,3,9,12 turn=blue die=3", Rules())
    Game(seats=["red", Seat("blue", "DadBot", "DadBot")], start=start).save(tmp_path / "game.json")
    page.goto(server.url)
    page.locator("#upload").set_input_files(tmp_path / "game.json")
    ready(page, "pop")
    assert "1,3,9,12" not in position(page)
    expect(page.locator("#table")).to_contain_text("DadBot")
