"""The album: what each sticker is for, how often one comes, and old games that earn a new one."""

import json
from unittest.mock import patch
from xml.etree import ElementTree

import pytest

from benchmarks import stickers as benchmark
from tests.families import Home
from trouble import Game, Position, Rules
from trouble.family import stickers
from trouble.family.playthrough import Playthrough
from trouble.family.stickers import STICKERS
from trouble.table.head_starts import HeadStart
from trouble.table.seats import TableSeat
from trouble.web.templating import WEB


def played(start, pops, edition="classic", **options):
    """Every move is the leading peg's."""
    pegs = start.split()[0].count(",") + 1
    game = Game(start=Position.parse(start, Rules.edition(edition, pegs=pegs, **options)))
    for die in pops:
        game.pop(int(die))
        if game.position.moves:
            game.play(game.position.moves[-1])
    return game


def earned(game, *seats, own=("red",), **more):
    return stickers.earned(Playthrough(game, own, seats, **more))


_THRICE_BUMPED = "red=14,15,17,H blue=F2,F3,F4,H turn=blue"
_THREE_RIVALS = "red=0 green=27 blue=26 yellow=25"


@pytest.mark.parametrize(
    ("key", "earns", "just_misses"),
    [
        ("out", ("red=H blue=0", "6"), ("red=0 blue=H turn=blue", "61")),
        ("finish", ("red=27,H blue=3", "1"), ("red=F1,H blue=3", "1")),
        ("every_number", ("red=H blue=H", "11213141516"), ("red=H blue=H", "1121314156")),
        ("bump", ("red=13 blue=0", "1"), ("red=13 blue=0", "2")),
        ("back_up", ("red=15 blue=0 turn=blue", "16"), ("red=H blue=0", "6")),
        ("win", ("red=27 blue=3", "1"), ("red=26 blue=3", "1")),
        ("spare", ("red=13,20 blue=0", "1"), ("red=12,20 blue=0", "1")),
        ("peace", ("red=27 blue=3", "1"), ("red=21 blue=13", "61")),
        ("sport", ("red=0 blue=27", "11"), ("red=0 blue=26", "11")),
        ("patience", ("red=H blue=0", "1" * 11), ("red=H blue=0", "1" * 10)),
        ("grit", (_THRICE_BUMPED, "611316666"), (_THRICE_BUMPED, "6113")),
        ("long_way", ("red=H blue=H", "1" * 49), ("red=H blue=H", "1" * 48)),
        ("places", ("red=27 green=27 blue=0 turn=green", "111"), ("red=27 blue=0", "1")),
        ("leapfrog", ("red=5 green=27 blue=21", "3"), ("red=5 green=27 blue=21", "2")),
        ("sandwich", ("red=5 green=27 blue=22", "2"), ("red=5 green=27 blue=23", "2")),
        ("sixes", ("red=0 blue=H", "666"), ("red=0 blue=H", "665")),
        ("ones", ("red=0 blue=H", "12121"), ("red=0 blue=H", "1111")),
        ("stairs", ("red=0 blue=H", "15253"), ("red=0 blue=H", "12345")),
        ("warp", ("red=4 blue=H", "2", "warp"), ("red=4 blue=H", "2")),
        ("unbumped", ("red=27 blue=3", "1"), ("red=15 blue=0 turn=blue", "1666665")),
        ("comeback", ("red=H blue=27", "666665"), ("red=0 blue=27", "66665")),
        ("whisker", ("red=24 blue=27", "11"), ("red=23 blue=27", "11")),
        ("fireworks", (_THREE_RIVALS, "666"), (_THREE_RIVALS, "665")),
        ("clover", ("red=0 blue=H", "2121212"), ("red=0 blue=H", "222222")),
        ("shooting_star", ("red=0 blue=H", "4535251"), ("red=0 blue=H", "4321")),
    ],
)
def test_a_sticker_is_for_what_its_sentence_says(key, earns, just_misses):
    assert key in earned(played(*earns, play_on=key == "places"))
    assert key not in earned(played(*just_misses, play_on=key == "places"))


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        ({"bot": "gentle"}, set()),
        ({"holder": "a", "program": True}, set()),
        ({"holder": "a", "little": True, "bot": "gentle"}, set()),
        ({"holder": "a"}, {"together"}),
        ({"holder": "a", "little": True}, {"together", "buddy"}),
        ({"bot": "gentle", "head_start": HeadStart(on_start=True)}, {"after_you"}),
    ],
)
def test_company_counts_only_in_a_game_that_somebody_wins(other, expected):
    seats = TableSeat("red", holder="a"), TableSeat("blue", **other)
    won, left = (played("red=26 blue=3", die) for die in "21")
    assert earned(won, *seats, is_rematch=True) - earned(won) == expected | {"rematch"}
    assert earned(left, *seats, is_rematch=True) == earned(left)


def test_a_player_of_two_colours_has_one_run_of_pops():
    game = played("red=0 green=H blue=0 yellow=H", "152515251", teams=True)
    assert "ones" in earned(game) - earned(game, own=("red", "blue"))


def test_each_sticker_has_a_picture_and_each_picture_a_sticker():
    pictures = {path.stem: path for path in (WEB / "static/img/stickers").iterdir()}
    assert len(STICKERS) == sum(len(page.stickers) for page in stickers.ALBUM)
    assert set(pictures) == set(STICKERS)
    assert all(ElementTree.parse(path).getroot().get("viewBox") for path in pictures.values())


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["junior", "classic"])
def test_a_child_never_waits_long_and_always_has_more_to_come(edition):
    news = benchmark.childhood(edition, seed=1)
    assert benchmark.longest_wait(news[: benchmark.EARLY]) <= 3
    assert len(set().union(*news) & set(STICKERS)) > 15
    assert benchmark.EVERYTHING.difference(*news)


def smaller_album():
    """The release before two of the stickers came."""
    kept = {key: each for key, each in STICKERS.items() if key not in ("sport", "peace")}
    return patch.dict(STICKERS, kept, clear=True)


def shelf(home):
    return {
        p["name"]: (p["games"], p["wins"], {"sport", "peace"} & set(p["earned"]))
        for p in home.family()["people"]
    }


BEFORE = {"Mia": (1, 1, set()), "Bo": (1, 0, set())}
AFTER = {"Mia": (1, 1, {"peace"}), "Bo": (1, 0, {"sport"})}


def test_a_kept_game_earns_a_new_sticker_once_here_in_a_backup_and_in_a_sync(server):
    ann, restored, carried = Home(server), Home(server), Home(server)
    with smaller_album():
        ann.won("Mia", "Bo")
        ann.sync_with(carried)
        old = ann.backup()
        assert shelf(ann) == shelf(carried) == BEFORE
    assert shelf(ann) == AFTER
    progress = json.loads(ann.backup())["progress"]
    for _ in range(2):
        ann.restore(old), restored.restore(old), ann.sync_with(carried)
        assert shelf(ann) == shelf(restored) == shelf(carried) == AFTER
    assert json.loads(ann.backup())["progress"][0] == progress[0]


def test_reading_again_brings_nobody_back_and_gives_a_namesake_nothing(server):
    ann = Home(server)
    with smaller_album():
        ann.won("Mia", "Bo")
        ann.request("DELETE", f"/app/family/people/{ann.id_of('Mia')}")
        old = ann.won("Bo", "Mia")
        assert ann.request("DELETE", f"/app/games/{old}").status_code == 204
    assert shelf(ann) == {"Mia": (1, 0, set()), "Bo": (2, 1, {"sport"})}
