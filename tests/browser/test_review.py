"""The review of a finished game, on a phone in the dark."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browsing import assert_accessible
from tests.servers import Device


def test_the_graph_has_a_title_a_key_and_numbers_that_stand_apart(server, new_page):
    # Each needs a 1, and every miss is as bad as the last, so the turning points end the game.
    server.dice.next = [3] * 46 + [1]  # Fewer commands than a second allows.
    device = Device(server.url)
    game = device.create(position="red=27,F2,F3,F4 blue=27,F2,F3,F4")
    with device.at(game) as screen:
        while server.dice.next:
            screen.do("pop")
        screen.take_turn()
        names = [screen.seat(colour)["name"] for colour in ("red", "blue")]
    page = new_page(color_scheme="dark")
    page.goto(f"{server.url}/g/{game}")
    page.tap("#review-fold summary")
    review = page.locator("#review")
    expect(review.locator("h3").first).to_contain_text("chance of winning")
    expect(review.locator(".key > span")).to_have_text(names)
    expect(review.locator("ol li")).to_contain_text(["A 1 would have won"] * 2 + ["That won"])
    expect(review.locator(".balance dt").first).to_have_text("The dice")
    boxes = [number.bounding_box() for number in review.locator(".turning + text").all()]
    gaps = [right["x"] - left["x"] - left["width"] for left, right in pairwise(boxes)]
    assert len(gaps) == 2 and all(4 < gap < 14 for gap in gaps)
    assert boxes[-1]["x"] + boxes[-1]["width"] < page.viewport_size["width"]
    assert_accessible(page)
