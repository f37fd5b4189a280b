"""Taking the family along from its own server, and bringing home what was played away."""

import pytest
from playwright.sync_api import expect

from tests import browsing, hosting
from tests.families import Home
from tests.servers import PERSON, Running, table_request, until

ARRIVED = "Your family is here. What you play goes home by itself."
PLAY_TO_THE_END = """async (game) => {
  const script = document.querySelector("script[type=module]").src;
  const { connect } = await import(new URL("../api/index.js", script));
  await new Promise((over) => {
    const state = ({ table: { phase, moves, version } }) => {
      if (phase === "over") over();
      else if (moves.length) table.send({ type: "move", version, source: moves[0].source });
      else table.send({ type: "pop", version });
    };
    const table = connect(game, { state });
  });
}"""


@pytest.fixture
def home(site, tmp_path):
    with Running(tmp_path / "games.db", travel=site) as server:
        yield Home(server)


@pytest.fixture
def context(playwright, home, tmp_path):
    """A phone of that family."""
    context = browsing.launch(playwright, tmp_path / "profile", light=True, **browsing.PHONE)
    context.add_init_script(browsing.WAIT_FOR_SCRIPTS)
    context.add_cookies([{"name": "trouble_device", "value": home.token, "url": home.url}])
    errors = []
    context.on("weberror", lambda error: errors.append(str(error.error)))
    yield context
    context.close()
    assert errors == []


def take_it(context, home):
    page = context.new_page()
    page.goto(home.url)
    browsing.press(page, "Take it with you", "link")
    hosting.framed(page, home)
    expect(page.locator("#carrying")).to_have_text(ARRIVED, timeout=60_000)
    expect(page.locator("#offline")).to_have_attribute("data-state", "ready", timeout=60_000)
    return page


def play_away(page):
    """Olivia races Sam with real dice, and the page ends at their results."""
    seats = {"red": PERSON | {"name": "Olivia"}, "blue": PERSON | {"name": "Sam"}}
    request = table_request(**seats, edition="junior", options={"pegs": 1}, first="red")
    game = hosting.back_end(page, "createGame", request)["id"]
    page.evaluate(PLAY_TO_THE_END, game)
    hosting.follow_link(page, f"table.html?game={game}")
    expect(page.locator("#banner")).to_contain_text("wins")


def played(family):
    return {each["name"]: each["games"] for each in family["people"]}


def wins_here(page):
    return {each["name"]: each["wins"] for each in hosting.back_end(page, "family")["people"]}


def test_the_family_goes_along_and_what_is_played_or_removed_reaches_the_other_side(context, home):
    first, second = home.won("Olivia", "Sam"), home.won("Ann", "Sam")
    home.save_rules("Ours", pegs="3")
    page = take_it(context, home)
    expect(page.locator("#games > li")).to_have_count(2)
    assert wins_here(page) == {"Olivia": 1, "Ann": 1, "Sam": 0}
    assert [each["name"] for each in hosting.back_end(page, "family")["rule_sets"]] == ["Ours"]
    browsing.assert_accessible(page)

    context.set_offline(True)
    hosting.back_end(page, "deleteGame", first)
    play_away(page)
    home.request("DELETE", f"/app/family/people/{home.id_of('Ann')}")
    assert home.wins() == {"Olivia": 1, "Sam": 0}
    context.set_offline(False)
    hosting.follow_link(page, "./")
    expect(page.locator("#carrying")).to_have_text(ARRIVED)
    assert home.wins() == wins_here(page)
    assert played(home.family()) == {"Olivia": 2, "Sam": 3}
    games = set(home.get("/app/sync/inventory").json())
    assert (len(games), first in games, second in games) == (2, False, True)

    play_away(page)  # With the network, it goes home from the results.
    until(lambda: played(home.family())["Olivia"] == 3)


def test_play_comes_home_when_only_the_servers_own_page_is_opened(context, home):
    home.won("Olivia", "Sam")
    page = take_it(context, home)
    context.set_offline(True)
    play_away(page), page.close()
    context.set_offline(False)
    assert played(home.family())["Olivia"] == 1
    page = context.new_page()
    page.goto(home.url)
    expect(page.locator("#games > li")).to_have_count(2, timeout=60_000)
    expect(page.locator("iframe")).to_have_count(0)
    assert (played(home.family())["Olivia"], page.evaluate("'unsent' in localStorage")) == (
        2,
        False,
    )


def test_a_home_screen_app_with_only_the_cookies_gets_the_family(context, home):
    home.won("Olivia", "Sam")
    page = hosting.framed(context.new_page(), home)
    page.main_frame.goto(f"{home.url}/travel/")
    expect(page.locator("#play-what")).to_contain_text("Olivia", timeout=60_000)


def test_it_is_not_offered_where_it_cannot_work_offline(context, home):
    home.server.site.public_url = address = f"http://{browsing.HOME_NAME}:{home.server.port}"
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#play")).to_be_visible()
    expect(page.locator("#take-it")).to_be_attached()
    expect(page.locator("#take-it")).to_be_hidden()


def test_a_static_host_is_asked_for_nothing_but_files(phone):
    said, asked = [], []
    phone.context.on("console", lambda message: said.append(message.text))
    phone.context.on("request", lambda request: asked.append(request.url))
    page = phone.tab("/")
    play_away(page), hosting.follow_link(page, "./")
    expect(page.locator("#offline")).to_have_attribute("data-state", "ready", timeout=60_000)
    expect(page.locator("#carrying")).to_be_empty()
    assert (said, [url for url in asked if "/app/sync" in url]) == ([], [])
    assert not page.evaluate("'unsent' in localStorage")
