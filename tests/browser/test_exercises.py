"""The puzzle page and the lessons, played by finger and by keyboard."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from tests.browsing import LAPTOP, press, tap_on
from tests.hosting import back_end as ask
from trouble.engine.messages import ENGLISH
from trouble.learn.exercises import exercise
from trouble.learn.lessons import LESSONS
from trouble.learn.next_puzzle import of_the_day
from trouble.learn.puzzles import shipped

VOICE = """
  window.said = [];
  speechSynthesis.speak = ({ text }) => text && said.push(text);
  speechSynthesis.getVoices = () => [];
"""


def wait(page, state):
    page.wait_for_selector(f"#exercise[data-state={state}]")


def shown_puzzle(page):
    wait(page, "move")
    return shipped()[re.fullmatch(r".*puzzle(?:\.html)?\?id=(\w+)", page.url)[1]]


def of_the_learner(page, call):
    return ask(page, call, ask(page, "family")["people"][0]["id"])


def with_a_threat():
    """A puzzle, and a wrong answer that leaves one peg open to one plain pop."""
    for puzzle in shipped().values():
        view = exercise(puzzle.position, puzzle.chances, ENGLISH)
        for answer in view.answers:
            plain = [(len(each.faces), each.power) for each in answer.threats] == [(1, None)]
            if plain and not answer.is_best and answer.source != "H":
                return puzzle, view, answer
    raise AssertionError("No puzzle has a threat.")


@pytest.mark.both_back_ends
def test_a_puzzle_is_explained_only_after_its_first_answer_which_alone_counts(server, page):
    puzzle, view, wrong = with_a_threat()
    best = next(answer for answer in view.answers if answer.is_best)
    page.goto(f"{server.url}/learn/puzzle?id={puzzle.id}"), wait(page, "move")
    expect(page.locator("#about")).to_contain_text(puzzle.edition.title())
    expect(page.locator(".threats *, .exercise-moves *, .exercise-why *, .best")).to_have_count(0)

    tap_on(page, f".peg[data-colour={view.turn}][data-place='{wrong.source}']"), wait(page, "done")
    expect(page.locator(".exercise-line")).to_have_text("Good try! There is a better move.")
    expect(page.locator(".threat-arrow")).to_have_count(1)
    lit = page.locator(".six-pops > svg:not(.where)").evaluate_all(
        "dice => dice.flatMap((die, at) => die.matches('.miss') ? [] : at + 1)"
    )
    assert lit == wrong.threats[0].faces
    shares = [float(text[:-1]) for text in page.locator(".exercise-moves b").all_inner_texts()]
    assert shares == pytest.approx([100 * answer.chance for answer in view.answers], abs=0.51)

    # A change of mind in the middle of an animation still ends on the right board.
    for answer in best, wrong, best:
        page.locator(f".exercise-moves [data-source='{answer.source}']").click()
    expect(page.locator(".exercise-line")).to_have_text("That is the best move!")
    expect(page.locator(".exercise-why")).to_contain_text(best.reasons[0].text)
    for colour, places in best.board.pegs.items():
        pegs = page.locator(f".peg[data-colour={colour}]")
        assert sorted(pegs.evaluate_all("all => all.map((p) => p.dataset.place)")) == sorted(places)

    press(page, "Next"), page.wait_for_url(lambda url: "id=" in url and puzzle.id not in url)
    assert shown_puzzle(page) != puzzle
    page.go_back(), page.wait_for_url(lambda url: puzzle.id in url), page.reload()
    assert shown_puzzle(page) == puzzle
    expect(page.locator("#footnote")).to_have_text("Only your first answer counts.")
    page.locator(f".choice[data-source='{best.source}']").click(), wait(page, "done")
    assert sum(each["solved"] for each in of_the_learner(page, "puzzleProgress")["themes"]) == 0


def test_a_theme_and_the_daily_puzzle_by_keyboard(server, new_page):
    page = new_page(LAPTOP, expected=["404"], timezone_id="Pacific/Kiritimati")
    page.goto(f"{server.url}/learn/puzzle?theme=warp")
    first = shown_puzzle(page)
    expect(page.locator("#rules")).to_contain_text("End your count on a warp")
    page.keyboard.press(str(first.position.moves.index(first.best) + 1)), wait(page, "done")
    while page.evaluate("document.activeElement.textContent") != "Next":
        page.keyboard.press("Tab")
    (
        page.keyboard.press("Space"),
        page.wait_for_url(lambda url: "id=" in url and first.id not in url),
    )
    assert first.theme == shown_puzzle(page).theme == "warp"
    themes = of_the_learner(page, "puzzleProgress")["themes"]
    assert {each["key"]: each["solved"] for each in themes if each["solved"]} == {"warp": 1}

    page.clock.set_fixed_time("2031-03-04T12:00:00Z")  # There, it is the 5th already.
    page.goto(f"{server.url}/learn/puzzle?daily")
    assert shown_puzzle(page) == of_the_day(shipped(), date(2031, 3, 5))
    press(page, "Copy the link")
    expect(page.locator("#link")).to_have_value(page.url)
    expect(page.locator("#footnote")).to_contain_text("The link is copied.")

    page.goto(f"{server.url}/learn/puzzle?id=<b>")
    expect(page.get_by_role("alert")).to_have_text("There is no puzzle at this link.")


@pytest.mark.parametrize("back_end", ["travel"])  # The walk has the server's.
def test_a_lesson_is_played_and_read_aloud_and_kept(server, page):
    page.add_init_script(VOICE)
    page.goto(f"{server.url}/learn/lesson?key=finish&step=3")
    press(page, "Read aloud"), wait(page, "done"), press(page, "Next"), wait(page, "pop")
    *_, blue, last = LESSONS["finish"].steps
    assert page.evaluate("said.slice(-2)") == [str(blue.after), str(last.before)]
    page.reload(), wait(page, "pop")
    page.tap(".dome"), wait(page, "move"), tap_on(page, ".peg.movable"), wait(page, "done")
    expect(page.locator(".champions")).to_be_visible()
    assert page.evaluate("said")[-4:] == [str(last.choose), "1", "2", str(last.after)]

    press(page, "Next"), press(page, "Next lesson"), wait(page, "move")
    expect(page.locator("h1")).to_have_text("Come out early")
    listed = of_the_learner(page, "lessons")
    assert [each["key"] for each in listed if each["done"]] == ["finish"]
    page.locator(".choice[data-source=H]").click(), wait(page, "done")
    moral = LESSONS["come_out"].steps[0].moral
    assert page.evaluate("said.at(-1)") == f"That is the best move! {moral}"
    press(page, "Read aloud"), press(page, "Next"), wait(page, "move")
    assert page.evaluate("said.at(-1)") == f"That is the best move! {moral}"
