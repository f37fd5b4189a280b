"""Reading a backup, and what it adds to a device."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from trouble.travel.backups import Row

from trouble import TroubleError
from trouble.travel import backups

SAMPLE = (Path(__file__).parents[1] / "data" / "backup-v1.json").read_bytes()
BACKUP = backups.read(SAMPLE)
GAME = max(BACKUP.games, key=lambda game: len(game.log))
LOGS = {game.id: game.log for game in BACKUP.games}
SHELF = {row.game: row for row in BACKUP.shelf}


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields).encode()


def test_the_sample_is_sound_however_an_editor_saved_it():
    assert list(map(backups.is_sound, BACKUP.games)) == [True, True]
    pretty = json.dumps(json.loads(SAMPLE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert backups.read(pretty.encode(encoding)) == BACKUP


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "empty"),
        (SAMPLE[:-40], "cut short"),
        (b"[]", "not a backup"),
        (changed(format="trouble"), "Open a saved game"),
        (changed(version=2), "A newer Trouble"),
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
        backups.read(contents)


@pytest.mark.parametrize("log", [[], GAME.log[1:], [*GAME.log[:5], "?"], GAME.log[:1] * 2])
def test_a_log_that_does_not_add_up_is_not_sound(log):
    assert not backups.is_sound(replace(GAME, log=log))


def test_a_new_device_gets_everything_and_the_same_device_nothing():
    assert backups.additions(BACKUP, {}, {}) == (BACKUP.games, BACKUP.shelf)
    assert backups.additions(BACKUP, LOGS, SHELF) == ([], [])


def test_of_two_copies_the_longer_stays():
    assert backups.additions(BACKUP, LOGS | {GAME.id: GAME.log[:9]}, SHELF) == ([GAME], [])
    longer = [*GAME.log, {"kind": "rematch"}]
    assert backups.additions(BACKUP, LOGS | {GAME.id: longer}, SHELF) == ([], [])


def test_copies_that_went_different_ways_both_stay_and_a_second_restore_adds_nothing():
    logs = LOGS | {GAME.id: [*GAME.log[:9], {"kind": "pause"}]}
    [copy], [row] = backups.additions(BACKUP, logs, SHELF)
    assert copy.id not in logs
    assert copy.log == GAME.log
    assert row == Row(copy.id, 9, GAME.at, [])
    assert backups.additions(BACKUP, logs | {copy.id: copy.log}, SHELF | {copy.id: row}) == ([], [])


def test_a_deleted_game_comes_back_without_counting_twice():
    logs = {game: log for game, log in LOGS.items() if game != GAME.id}
    assert backups.additions(BACKUP, logs, SHELF) == ([GAME], [])
    played_on = SHELF | {GAME.id: replace(SHELF[GAME.id], version=len(GAME.log) + 50)}
    [copy], [row] = backups.additions(BACKUP, logs, played_on)
    assert row == Row(copy.id, len(GAME.log), GAME.at, [])
