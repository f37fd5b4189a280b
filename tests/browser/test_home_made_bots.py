"""A bot from `trouble serve --bot`, in Pick players."""

from playwright.sync_api import expect

from tests.browsing import assert_accessible, press
from tests.servers import Running


def test_a_home_made_bot_is_picked_and_played(new_page, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text("class First:\n    def choose(self, p): return p.moves[0]\n")
    monkeypatch.chdir(tmp_path)
    with Running(tmp_path / "games.db", bots={"DadBot": "mine:First"}) as server:
        page = new_page()
        page.goto(f"{server.url}/new")
        page.click("#seat-blue")
        press(page, "DadBot, a home-made bot")
        expect(page.locator("#seat-blue")).to_contain_text("DadBot")
        assert_accessible(page)
        press(page, "Start the game")
        expect(page.locator("#table")).to_contain_text("DadBot")
        page.close()
