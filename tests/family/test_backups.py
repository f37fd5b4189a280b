"""Reading a backup, and what it adds to a family."""

import json
from pathlib import Path

import pytest

from tests.families import Home
from tests.samples import stickers_of
from trouble import TroubleError
from trouble.family import backup, rewards

SAMPLE = (Path(__file__).parents[1] / "data" / "backup-v1.json").read_bytes()
GAME = max(json.loads(SAMPLE)["games"], key=lambda game: len(game["log"]))


@pytest.fixture
def ann(server):
    return Home(server)


def read(contents):
    return backup.read(backup.parse(contents))


def with_log(log):
    """A backup of the sample's longest game alone, with another log."""
    return changed(games=[GAME | {"log": log}], shelf=[])


def logs_of(home):
    return {game.id: game.log for game in read(home.backup()).games}


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields).encode()


def test_the_sample_is_sound_however_an_editor_saved_it(ann):
    assert ann.restore(SAMPLE) | {"message": ""} == {"games": 2, "damaged": 0, "message": ""}
    before = ann.backup()
    pretty = json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert read(pretty.encode(encoding)).games == read(SAMPLE).games
        assert ann.restore(pretty.encode(encoding))["games"] == 0
    assert ann.backup() == before


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:-40], "cut short"),
        (b"[]", "not a backup"),
        (changed(format="trouble"), "not a backup"),
        (changed(version=3), "A newer Trouble"),
        (changed(version="1"), "version"),
        (changed(games=[{"id": "a", "log": []}]), "games"),
        (changed(games=[{"id": "../a", "at": 0, "log": []}]), r"\.\./a"),
        (changed(games=[{"id": "a", "at": 10**20, "log": []}]), "1000000"),
        (changed(games=[{"id": "twice", "at": 0, "log": []}] * 2), "twice"),
        (SAMPLE.replace(b'"win"', b'"wow"'), "wow"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(contents, cause):
    with pytest.raises(TroubleError, match=cause):
        read(contents)


def test_a_log_that_does_not_add_up_is_left_out(ann):
    for log in ([], GAME["log"][1:], [*GAME["log"][:5], "?"], GAME["log"][:1] * 2):
        assert ann.restore(with_log(log))["damaged"] == 1
    assert logs_of(ann) == {}


def test_a_new_family_gets_every_card(ann):
    ann.restore(SAMPLE)
    cards = [card for row in json.loads(SAMPLE)["shelf"] for card in row["cards"]]
    people = ann.family()["people"]
    assert {person["name"] for person in people} == {card["name"] for card in cards}
    for person in people:
        own = [card for card in cards if card["name"] == person["name"]]
        assert person["wins"] == sum(card["wins"] for card in own)
        stickers = {each for card in own for each in card["stickers"]}
        assert set(stickers_of(person)) == stickers
        assert set(person["earned"]) >= set(rewards.opened(person["games"]))


def test_an_old_backup_brings_no_corrected_name_back(ann):
    ann.restore(SAMPLE)
    ann.post(f"/app/family/people/{ann.id_of('Gran')}", json={"name": "Granny"})
    before = ann.wins()
    ann.restore(SAMPLE)
    assert ann.wins() == before


def test_of_two_copies_the_longer_stays(ann):
    files = [with_log(GAME["log"][:length]) for length in (9, None, 9)]
    assert [ann.restore(file)["games"] for file in files] == [1, 1, 0]
    assert list(logs_of(ann)) == [GAME["id"]]
    assert ann.get(f"/api/games/{GAME['id']}").json()["table"]["version"] == len(GAME["log"])


def test_copies_that_went_different_ways_both_stay_and_a_second_restore_adds_nothing(server, ann):
    ann.restore(with_log([*GAME["log"][:9], {"kind": "pause"}]))
    ours = logs_of(ann)
    assert [ann.restore(SAMPLE)["games"] for _ in range(2)] == [2, 0]
    assert (len(logs_of(ann)), logs_of(ann)[GAME["id"]]) == (3, ours[GAME["id"]])
    (bo := Home(server)).restore(SAMPLE)
    assert ann.wins() == bo.wins()


@pytest.mark.parametrize("length", [9, None])
def test_a_deleted_game_comes_back_without_counting_twice(ann, length):
    ann.restore(SAMPLE)
    before = ann.wins()
    assert ann.request("DELETE", f"/app/games/{GAME['id']}").status_code == 204
    assert ann.restore(with_log(GAME["log"][:length]))["games"] == 1
    assert (ann.wins(), len(logs_of(ann))) == (before, 2)
    ann.restore(SAMPLE)
    assert ann.wins() == before
