"""A family lasts through damage, a full disk, `trouble copy` and `trouble prune`."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from tests.commands import trouble
from tests.databases import as_it_is, copied, sql, zero_page
from tests.families import Home
from tests.samples import assert_still_holds, from_sample
from tests.servers import Process, Running
from trouble.server.site import hashed
from trouble.server.sql import pruning
from trouble.server.sql.database import opened, read_url

pytestmark = pytest.mark.slow
TABLES = ("families", "records", "devices", "keys")


@pytest.fixture
def path(tmp_path):
    return str(tmp_path / "source.db")


@pytest.fixture
def known(path):
    """The sample's family, at `path`. One of Olivia's four wins is from a deleted game."""
    return from_sample(path, 5)


def rows_in(database):
    return {name: sorted(sql(str(database), f"SELECT * FROM {name}")) for name in TABLES}


def errors(caplog):
    return [line.message for line in caplog.records if line.levelname == "ERROR"]


@pytest.mark.parametrize(
    ("kind", "which", "byte", "is_rebuilt"),
    [
        ("person", "text LIKE '%\"Olivia\"%'", b"X", True),
        ("table", "text LIKE '%Jos%'", b"\xff", True),
        ("table", "text LIKE '%removed%'", b"X", False),
        ("rules", "1", b"\0", False),
        ("set-up", "1", b"\xff", False),
        ("notes", "1", b"X", False),
    ],
)
def test_a_changed_byte_is_reported_and_never_copied_over_a_sound_record(
    path, known, tmp_path, caplog, kind, which, byte, is_rebuilt
):
    with Running(path) as server:  # Its tables are read again for the stickers that are new.
        Home(server, known["token"]).family()
    copied(path, backup := tmp_path / "backup.db")
    sound = rows_in(backup)
    ((key, text),) = as_it_is(
        path, f"SELECT key, text FROM records WHERE kind = ? AND {which}", kind
    )
    spoiled = text[:9].encode() + byte + text[10:].encode()
    as_it_is(path, "UPDATE records SET text = CAST(? AS TEXT) WHERE text = ?", spoiled, text)
    assert copied(path, backup).damaged_records == [(kind, key)]
    assert rows_in(backup) == sound
    with Running(path) as server:
        ann = Home(server, known["token"])
        assert [ann.family()["is_damaged"] for _ in range(2)] == [not is_rebuilt] * 2
        assert ann.wins()["Olivia"] == (3 if "removed" in which else 4)
    assert errors(caplog) == [f"A family's {kind} record {key!r} is damaged."]
    if not is_rebuilt:
        copied(backup, path)
        assert rows_in(path)["records"] == sound["records"]


@pytest.mark.parametrize(
    "name", ["records", "families", "keys", "ix_keys_owner", "sqlite_autoindex_records_1"]
)
def test_a_zeroed_page_leaves_the_family_readable_and_games_starting(path, known, name):
    as_it_is(path, "DELETE FROM records WHERE kind = 'notes'")  # So that its card is looked up.
    as_it_is(path, "DELETE FROM devices WHERE hash = ?", hashed(known["second_token"]))
    zero_page(path, name)
    with Running(path) as server:
        ann = Home(server, known["token"])
        assert ann.family()["is_damaged"] == (name == "records")
        assert ann.wins()["Olivia"] == (3 if name == "records" else 4)
        ann.won("Di", "Cy")
        assert (ann.wins()["Di"], ann.get("/healthz").status_code) == (1, 200)
        assert len(json.loads(ann.backup())["games"]) == 3


@pytest.mark.parametrize("name", ["games", "members", "devices", "ix_members_device", "summaries"])
def test_a_server_on_which_no_game_can_start_is_not_healthy(path, known, name):
    zero_page(path, name)
    with Running(path) as server:
        ann = Home(server, known["token"])
        ann.headers = {}
        assert [ann.get("/healthz").status_code for _ in range(2)] == [503, 503]


@pytest.mark.parametrize("name", ["devices", "families", "keys", "members", "games"])
def test_a_copy_rescues_a_zeroed_page_from_its_indexes(path, known, tmp_path, name):
    rows = zero_page(path, name)
    lost = {name: rows} if name in ("devices", "families") else {}
    assert copied(path, tmp_path / "new.db")[2:] == ({}, 1, [], lost, set())
    with Running(tmp_path / "new.db") as server:
        (new := Home(server)).post("/app/family/use-card", json={"key": known["card"]})
        for home in (new, Home(server, known["second_token"])):
            assert_still_holds(home.family(), known["family"])
            assert len(home.get("/app/games").json()) == 2
        assert Home(server, known["removed_token"]).get("/api/family").status_code == 403


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("indexes_too", [False, True])
def test_a_zeroed_page_takes_nothing_from_an_earlier_copy(path, known, tmp_path, name, indexes_too):
    copied(path, backup := tmp_path / "backup.db")
    sound, parts = rows_in(backup), "SELECT rootpage FROM sqlite_master WHERE tbl_name = ?"
    pages = as_it_is(path, parts if indexes_too else f"{parts} AND type = 'table'", name)
    with Path(path).open("r+b") as file:
        for (page,) in pages:
            os.pwrite(file.fileno(), bytes(4096), (page - 1) * 4096)
    assert copied(path, backup).unreadable == ({name} if indexes_too else set())
    assert rows_in(backup) == sound


def test_a_copy_reads_past_a_spoiled_page_of_postgresql(postgres, path):
    rows = "SELECT 'ann', 'notes', n, repeat('x', 500) FROM generate_series(1, 60) n"
    sql(database := postgres.new_database(), f"INSERT INTO records {rows}")
    sound = sql(database, "SELECT key FROM records WHERE (ctid::text::point)[0] != 1")
    postgres.spoil_page(database, "records", 1)
    assert copied(database, path).unreadable == {"records"}
    assert sorted(sql(path, "SELECT key FROM records")) == sorted(sound)
    assert 30 < len(sound) < 60


def test_a_copy_says_what_it_could_not_rescue(path, known, tmp_path):
    rows = zero_page(path, "records")
    result = trouble("copy", tmp_path / "new.db", "--database", path)
    *records, table = result.stderr.splitlines()
    assert (result.returncode, len(records), "person record" in result.stderr) == (1, rows, True)
    assert table == f"In the table 'records', {rows} rows could be read only in part."


def test_a_repeated_copy_follows_the_source_and_an_old_one_undoes_nothing(
    path, known, tmp_path, database
):
    with Running(path) as server:
        (other := Home(server)).won("Di", "Cy"), other.family(), other.post("/app/family/card")
    copied(shutil.copy(path, stale := tmp_path / "stale.db"), database)
    with Running(path) as server:
        ann, other = Home(server, known["token"]), Home(server, other.token)
        ann.request("DELETE", f"/app/family/people/{ann.id_of('Olivia')}")
        ann.request("DELETE", f"/app/family/rules/{known['family']['rule_sets'][0]['id']}")
        (lost,) = [d for d in ann.get("/app/family/devices").json()["devices"] if not d["is_this"]]
        ann.request("DELETE", f"/app/family/devices/{lost['id']}")
        other.post("/app/family/use-card", json={"key": known["card"]})
        ann.post("/app/family/card")
    for source in (path, stale):
        copied(source, database)
        assert rows_in(database) == rows_in(path)


def test_prune_names_what_goes_and_leaves_the_families_that_have_been_here(database):
    with Running(database) as server:
        gone, visitor, player = Home(server), Home(server), Home(server)
        games = [home.won("Sam", "Cy") for home in (gone, visitor, player)]
        gone.with_new_device(), gone.post("/app/family/card")
    sql(database, f"UPDATE commands SET at = 1 WHERE game != '{games[2]}'")
    sql(database, f"UPDATE families SET visited = 1e9 WHERE id != '{hashed(visitor.token)}'")
    before, prune = rows_in(database), ("prune", "--days", 90, "--database", database)
    what = "2 games and 1 family, of 2 people and 2 devices."
    family, total = trouble(*prune).stdout.splitlines()
    assert family.startswith("A family of 2 people and 2 devices, last here on 2001-09-0")
    assert total == f"This would delete {what} Add --delete to do it."
    assert rows_in(database) == before
    assert trouble(*prune, "--delete").stdout == f"{family}\nDeleted {what}\n"
    assert hashed(gone.token) not in str(rows_in(database))
    with Running(database) as server:
        gone, visitor, player = (Home(server, home.token) for home in (gone, visitor, player))
        assert (gone.wins(), visitor.wins(), player.wins()) == ({}, *[{"Sam": 1, "Cy": 0}] * 2)
        changes = json.loads(visitor.post("/app/sync/changes", json={}))
        assert ([table["removed"] for table in changes["progress"]], changes["games"]) == (
            [True],
            [],
        )


def test_prune_counts_an_old_database_as_it_will_then_delete_it(path):
    from_sample(path, "3-shelves")
    as_it_is(path, "UPDATE commands SET at = 1")
    prune = "prune", "--days", 90, "--database", path
    assert trouble(*prune).stdout.startswith("This would delete 5 games. ")
    assert trouble(*prune, "--delete").stdout == "Deleted 5 games.\n"


def test_the_daily_sweep_deletes_only_rows_that_hold_nothing(database, monkeypatch):
    with Running(database) as server:
        idle, *kept = (Home(server) for _ in range(4))
        idle.with_new_device(), idle.post("/app/family/code")
        kept[0].post("/app/family/card"), kept[1].save_rules("Ours"), kept[1].family()
        with kept[2].at(kept[2].create()) as screen:
            screen.do("pop")
    with opened(read_url(database)) as engine, engine.begin() as connection:
        monkeypatch.setattr(time, "time", lambda now=time.time(): now + 31 * 86_400)  # noqa: B008
        pruning.sweep(connection, 30)
    left, hashes = rows_in(database), sorted(hashed(home.token) for home in kept)
    assert [row[0] for row in left["families"]] == [row[0] for row in left["devices"]] == hashes
    assert [row.kind for row in left["keys"]] == ["card"]


@pytest.mark.linux
def test_on_a_full_disk_the_family_its_list_and_its_backup_can_be_read(path):
    import resource  # noqa: PLC0415 - POSIX only

    expected = from_sample(path, "3-shelves")["tablet"]
    with Process(path, stderr=subprocess.DEVNULL) as server:
        (ann := Home(server)).get("/healthz")  # The server has finished starting.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, 1))  # Every write fails.
        ann.headers = expected["headers"]
        for _ in range(2):  # Before play is paused, and after.
            assert ann.wins() == {player["name"]: player["wins"] for player in expected["players"]}
            assert len(ann.get("/app/games").json()) == len(json.loads(ann.backup())["games"]) == 3
            assert ann.request("POST", "/app/family/card").status_code == 503


@pytest.mark.posix
def test_only_their_owner_can_read_the_data_folder_and_databases(tmp_path):
    def modes(*paths):
        return {path.name: path.stat().st_mode & 0o077 for path in paths}

    data, theirs = tmp_path / "data", tmp_path / "theirs"
    for folder in (data / "terminal", theirs):
        folder.mkdir(parents=True)
    from_sample(data / "games.db", 3)
    for name in ("games.db.lock", "terminal/old.json", "notes.txt"):
        (data / name).touch()
    for each in (data, theirs, *data.rglob("*")):
        each.chmod(0o755)
    with Running(data / "games.db") as server:
        Home(server).create()
        assert trouble("copy", theirs / "copy.db").returncode == 0
        trouble("play", "--seat", "red=Ann", "--seat", "blue=Bo", "--first", "red", keys="\nq\n")
        found = modes(data, theirs, *data.rglob("*"), *theirs.iterdir())
    assert {"games.db-wal", "copy.db", "computer.key"} < found.keys()
    assert len(list(data.glob("terminal/*.json"))) == 2
    assert {name for name, mode in found.items() if mode} == {"theirs", "notes.txt"}
