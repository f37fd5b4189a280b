"""One damaged game is reported, and every other goes on."""

import asyncio
import json
import shutil
import subprocess

import pytest
from websockets.exceptions import ConnectionClosed

from tests.commands import trouble
from tests.databases import as_it_is, copied, sql, zero_a_page_of, zero_page
from tests.servers import PERSON, Device, Process, Running
from trouble.app.store import Corrupt
from trouble.engine.formats import record
from trouble.server.limits import Limits

pytestmark = pytest.mark.slow


def two_games(database, steps=6):
    """Ann's two games, and the positions of the first, by version."""
    with Running(database, limits=Limits(commands_per_second=9999)) as server:
        ann, positions = Device(server.url), {}
        games = [ann.create(first="red", green=PERSON, yellow=PERSON) for _ in range(2)]
        for game, count in zip(games, (steps, 60 if steps > 6 else 6), strict=True):
            with ann.at(game) as screen:
                for _ in range(count):
                    positions.setdefault(screen.table["version"], screen.table["position"])
                    screen.take_turn()
    return ann, *games, positions


def assert_only_one_is_damaged(ann, bad, good):
    for path in ("", "/results", "/record"):
        response = ann.get(f"/api/games/{bad}{path}")
        assert (response.status_code, response.json()["error"]) == (422, "damaged")
    with ann.socket(bad) as socket:
        assert json.loads(socket.recv())["error"] == "damaged"
        with pytest.raises(ConnectionClosed, match="4422"):
            socket.recv()
    listed = {line["id"]: line["damaged"] for line in ann.get("/app/games").json()}
    assert listed == {bad: True, good: False}
    for path in ("/healthz", "/api/family", f"/g/{bad}"):
        assert ann.get(path).status_code == 200
    with ann.at(good) as screen:
        assert not screen.do("adjust", pace="slow")["outage"]


@pytest.mark.parametrize(
    ("change", "last_good"),
    [
        ("UPDATE commands SET entry = substr(entry, 1, 12) WHERE version = 4", 3),
        ("DELETE FROM commands WHERE version >= 6", 5),
    ],
)
def test_a_log_that_does_not_add_up_is_named_and_offered_as_a_record(
    database, caplog, change, last_good
):
    ann, bad, good, positions = two_games(database)
    sql(database, f"{change} AND game = '{bad}'")
    with Running(database) as server:
        ann.url = server.url
        assert_only_one_is_damaged(ann, bad, good)
        saved = record.from_bytes(ann.get(f"/app/games/{bad}/last-good").content)
        assert str(saved.position) == positions[last_good]
        assert ann.request("DELETE", f"/app/games/{bad}").status_code == 204
    said = [line.message for line in caplog.records if line.levelname == "ERROR"]
    assert [f"{bad} is damaged at entry {last_good + 1}" in line for line in said] == [True]


def test_damage_done_during_play_is_listed_once_it_is_found(database):
    with Running(database) as server:
        ann = Device(server.url)
        bad, good = ann.create(), ann.create()
        with ann.at(bad) as screen:
            screen.do("pop")
            with server.hub.store.engine.begin() as connection:
                connection.exec_driver_sql("UPDATE commands SET entry = '{' WHERE version = 2")
    with Running(database) as server:
        ann.url = server.url
        assert_only_one_is_damaged(ann, bad, good)


def test_damage_to_an_earlier_round_spoils_only_that_round(tmp_path):
    with Running(database := tmp_path / "games.db") as server:
        ann = Device(server.url)
        with ann.at(game := ann.create()) as screen:
            screen.do("pop"), screen.do("end"), screen.do("rematch")
    sql(str(database), "UPDATE commands SET entry = '{' WHERE version = 2")
    with Running(database) as server, ann.at(game, server.url) as screen:
        ann.url = server.url
        assert ann.get(f"/api/games/{game}/results?round=1").json()["error"] == "damaged"
        assert screen.do("pop")["round"] == 2


def test_progress_counts_the_rounds_before_and_after_a_damaged_one(tmp_path):
    with Running(database := tmp_path / "games.db") as server:
        ann, seats = Device(server.url), {"red": PERSON | {"name": "Ann"}, "blue": PERSON}
        game = ann.create(edition="junior", options={"pegs": 1}, first="red", **seats)
        with ann.at(game) as screen:
            for _ in range(3):
                server.dice.next = [6] * 5
                while screen.table["phase"] != "over":
                    screen.take_turn()
                screen.do("rematch")
    sql(str(database), "UPDATE commands SET entry = '{' WHERE version = 15")
    with Running(database) as server:
        ann.url = server.url
        assert ann.get(f"/api/games/{game}/results?round=2").json()["error"] == "damaged"
        assert [player["wins"] for player in ann.get("/api/family").json()["people"]] == [2]


@pytest.fixture(scope="module")
def three_rounds(tmp_path_factory):
    """A table with rematches at versions 123 and 126, and the record of each round."""
    database = str(tmp_path_factory.mktemp("rounds") / "games.db")
    with Running(database, limits=Limits(commands_per_second=9999)) as server:
        ann = Device(server.url)
        with ann.at(game := ann.create(first="red", green=PERSON, yellow=PERSON)) as screen:
            for steps in (120, 1):
                for _ in range(steps):
                    screen.take_turn()
                screen.do("end"), screen.do("rematch")
            screen.do("pop")
        ann.get("/api/family")
        return database, ann, game, records_of(ann, game)


def records_of(ann, game):
    return [ann.get(f"/api/games/{game}/record?round={n}").json() for n in (1, 2, 3)]


@pytest.mark.parametrize(
    "change",
    [
        "rounds SET checkpoint = replace(checkpoint, 'red', 'blue')",
        "rounds SET version = version - 1",
        "summaries SET summary = replace(summary, '127', '999')",
        "families SET revision = 'x', visited = 'x'",
        "commands SET at = 'x' WHERE version = 127",
    ],
)
def test_damage_beside_a_sound_log_spoils_nothing(three_rounds, tmp_path, change):
    source, ann, game, records = three_rounds
    sql(database := str(shutil.copy(source, tmp_path)), f"UPDATE {change}")
    assert copied(database, tmp_path / "copy.db")[:3] == (1, 127, {})
    with Running(database) as server:
        ann.url = server.url
        assert records_of(ann, game) == records
        assert [line["damaged"] for line in ann.get("/app/games").json()] == [False]
        assert ann.get("/api/family").status_code == 200


@pytest.mark.parametrize(("lost", "rescued"), [(126, 2), (123, 1), (1, None)])
def test_rounds_that_are_lost_whole_are_missed_and_the_one_before_is_rescued(
    three_rounds, tmp_path, lost, rescued
):
    source, ann, game, records = three_rounds
    database = str(shutil.copy(source, tmp_path))
    sql(database, f"DELETE FROM commands WHERE version >= {lost}")
    assert copied(database, tmp_path / "copy.db").damaged == {game: lost}
    with Running(tmp_path / "copy.db") as server:
        ann.url = server.url
        assert ann.get(f"/api/games/{game}").json()["error"] == "damaged"
        answer = ann.get(f"/app/games/{game}/last-good").json()
    assert answer == records[rescued - 1] if rescued else "nothing" in answer["message"]


def test_a_copy_keeps_the_rounds_after_a_lost_page(three_rounds, tmp_path):
    source, ann, game, records = three_rounds
    cells = "SELECT ncell FROM dbstat WHERE name = 'commands' AND pagetype = 'leaf' ORDER BY path"
    (on_that_page,) = as_it_is(source, cells)[1]
    lost = zero_a_page_of(database := str(shutil.copy(source, tmp_path)), game)
    assert copied(database, tmp_path / "copy.db").damaged == {game: lost}
    with Running(tmp_path / "copy.db") as server:
        ann.url = server.url
        first, *later = records_of(ann, game)
    assert (first["error"], later) == ("damaged", records[1:])
    kept = sql(str(tmp_path / "copy.db"), "SELECT version FROM commands WHERE entry != ''")
    assert len(kept) == 127 - on_that_page


def test_pruning_a_damaged_page_says_what_to_do_and_that_works(three_rounds, tmp_path):
    source, _, game, _ = three_rounds
    sql(database := str(shutil.copy(source, tmp_path)), "UPDATE commands SET at = 1.5")
    zero_a_page_of(database, game)
    prune = "prune", "--days", "1", "--delete", "--database"
    result = trouble(*prune, database)
    assert (result.returncode, "`trouble copy" in result.stderr) == (1, True)
    copied(database, tmp_path / "copy.db")
    assert trouble(*prune, tmp_path / "copy.db").stdout == "Deleted 1 game.\n"


@pytest.mark.parametrize(
    "name", ["games", "sqlite_autoindex_games_1", "sqlite_autoindex_commands_1"]
)
def test_a_copy_finds_a_log_whose_index_or_game_row_is_lost(three_rounds, tmp_path, name):
    zero_page(database := str(shutil.copy(three_rounds[0], tmp_path)), name)
    assert copied(database, tmp_path / "copy.db")[:3] == (1, 127, {})


def test_damage_where_new_entries_go_is_an_outage_that_lasts(tmp_path):
    with Running(database := str(tmp_path / "games.db")) as server:
        ann = Device(server.url)
        first, *_ = [ann.create() for _ in range(30)]
    zero_page(database, "commands")
    with Running(database) as server, ann.at(first, server.url) as screen:
        ann.url = server.url
        assert screen.send("pop")["error"] == "unavailable"
        with pytest.raises(Corrupt):
            asyncio.run(server.hub.store.probe())
        assert ann.get("/healthz").status_code == 503


def test_damage_that_is_found_under_a_live_table_stops_it(postgres):
    database = postgres.new_database()
    with Running(database) as server:
        ann = Device(server.url)
        game = ann.create()
        with ann.at(game) as screen:
            sql(database, f"INSERT INTO commands VALUES ('{game}', 2, NULL, 'pop', '{{', 0)")
            assert screen.reply()["error"] == "damaged"
            with pytest.raises(ConnectionClosed, match="4422"):
                screen.read()


def test_text_that_is_not_utf8_is_damage_and_no_outage(tmp_path):
    ann, bad, good, _ = two_games(database := str(tmp_path / "games.db"))
    broken = "entry = CAST(x'7bff7d' AS TEXT)"
    sql(database, f"UPDATE commands SET {broken} WHERE version = 3 AND game = '{bad}'")
    with Running(database) as server:
        ann.url = server.url
        assert_only_one_is_damaged(ann, bad, good)


def test_a_zeroed_page_pauses_nothing_and_a_copy_saves_the_rest(tmp_path, database):
    ann, bad, good, positions = two_games(source := str(tmp_path / "source.db"), steps=150)
    assert trouble("copy", tmp_path / "early.db", "--database", source).returncode == 0
    lost = zero_a_page_of(source, bad)
    for target in (database, tmp_path / "early.db"):
        result = trouble("copy", target, "--database", source)
        assert (result.returncode, "all 1 sound game." in result.stdout) == (1, True)
        assert result.stderr == f"The game {bad} is damaged at entry {lost} of its log.\n"
    for each in (source, database):
        with Running(each) as server:
            ann.url = server.url
            assert_only_one_is_damaged(ann, bad, good)
            saved = record.from_bytes(ann.get(f"/app/games/{bad}/last-good").content)
            assert str(saved.position) == positions[lost - 1]
            assert ann.request("DELETE", f"/app/games/{bad}").status_code == 204
            assert len(ann.get("/app/games").json()) == 1
    with Running(tmp_path / "early.db") as backup:
        ann.url = backup.url
        assert ann.get(f"/api/games/{bad}").json()["table"]["version"] == 151


def test_a_frozen_postgresql_is_an_outage_and_an_unknown_commit_is_made_once(postgres):
    database = postgres.new_database()
    with Process(database, stderr=subprocess.DEVNULL) as server:
        ann = Device(server.url)
        game, idle = ann.create(), ann.create()
        with ann.at(game) as screen, ann.at(idle) as watcher:
            screen.do("pop")
            with postgres.frozen():
                assert screen.send("adjust", pace="slow")["error"] == "unavailable"
                watcher.wait(lambda table: table["outage"])
                assert ann.get("/healthz").status_code == 503
                assert screen.resend()["error"] == "unavailable"
            screen.wait(lambda table: not table["outage"])
            assert screen.resend()["version"] == screen.do("pop")["version"] - 1 == 3
            with postgres.frozen():  # Nobody is doing anything.
                watcher.wait(lambda table: not table["outage"])
                watcher.wait(lambda table: table["outage"])
    kinds = sql(database, f"SELECT kind FROM commands WHERE game = '{game}' ORDER BY version")
    assert [kind for (kind,) in kinds] == ["create", "pop", "adjust", "pop"]
