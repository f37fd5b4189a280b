"""The store and the operator's commands, on SQLite and on PostgreSQL."""

import asyncio
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from tests.commands import trouble
from tests.databases import sql
from tests.families import Home, win
from tests.samples import from_sample, progress_of, with_every_option
from tests.servers import BOT, OPEN, Device, Process, Running, table_request, until
from tests.services import free_port
from tests.store_contract import StoreContract, commit
from trouble.app import logs
from trouble.family import earning
from trouble.server.live import hub
from trouble.server.sql import pruning, queries, schema
from trouble.server.sql.database import VERSION_TABLE, opened, read_url
from trouble.server.sql.store import SqlStore

pytestmark = pytest.mark.slow


class Waited:
    """A `SqlStore` whose methods return their results."""

    def __init__(self, store):
        self._store = store

    def __getattr__(self, name):
        return lambda *given: asyncio.run(getattr(self._store, name)(*given))


@pytest.fixture
def store(database):
    with opened(read_url(database)) as engine, closing(SqlStore(engine)) as opened_store:
        yield Waited(opened_store)


class TestSql(StoreContract):
    pass


def created(connection, game):
    queries.create(connection, commit(game, 1, members=("ann",))._replace(kind="create"))
    return game


@pytest.fixture
def connection(database):
    with opened(read_url(database)) as engine, engine.begin() as open_connection:
        yield open_connection


def game_in(record):
    """A record without what it remembers of its table, which the samples leave out."""
    return {name: value for name, value in record.items() if name != "table"}


def test_the_migrations_give_the_schema_with_durable_commits(connection):
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    assert compare_metadata(context, schema.metadata) == []
    if connection.dialect.name == "sqlite":
        pragmas = [
            connection.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]


def test_commits_that_share_a_transaction_win_or_lose_each_on_its_own(connection):
    game = created(connection, "one")
    commits = [commit(game, 2, "a"), commit(game, 2, "b"), commit(game, 4), commit("gone", 2)]
    assert queries.append(connection, commits) == [True, False, False, False]
    assert queries.read(connection, game, 2) == [(2, "é2", "a")]
    assert queries.summary(connection, game) == "after 2"
    assert queries.game_with_code(connection, queries.code_of(connection, game)) == game


def test_housekeeping_deletes_only_tables_that_were_never_played(connection, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 0)
        unplayed, played = (created(connection, game) for game in ("unplayed", "played"))
        queries.append(connection, [commit(played, 2)])
    fresh = created(connection, "fresh")
    pruning.sweep(connection, 30)
    assert set(queries.games_of(connection, ["ann"])) == {fresh, played}
    assert queries.read(connection, unplayed) == []


def test_prune_counts_first_and_deletes_when_told(database):
    with Running(database) as server:
        old, new = Device(server.url).create(), Device(server.url).create()
    sql(database, f"UPDATE commands SET at = 0 WHERE game = '{old}'")
    assert "would delete 1 game." in trouble("prune", "--days", 9, "--database", database).stdout
    assert len(sql(database, "SELECT id FROM games")) == 2
    trouble("prune", "--days", 9, "--delete", "--database", database)
    assert sql(database, "SELECT DISTINCT game FROM commands") == [(new,)]


def test_the_version_1_sample_opens_whole_also_after_a_copy(tmp_path, database):
    sample = from_sample(tmp_path / "old.db", 1)
    assert trouble("copy", tmp_path / "early.db", "--database", tmp_path / "old.db").returncode == 0
    with Running(tmp_path / "old.db"):
        assert trouble("copy", database, "--database", tmp_path / "old.db").returncode == 0
    with Running(database) as server:
        ann = Device(server.url)
        ann.headers = {"authorization": f"Bearer {sample['token']}"}
        assert len(ann.get("/app/games").json()) == 2
        assert "José" in [player["name"] for player in ann.get("/api/family").json()["people"]]
        for path, expected in sample["records"].items():
            assert game_in(ann.get(path).json()) == with_every_option(expected)


def test_the_version_2_sample_keeps_its_shelf_through_a_copy_and_a_prune(tmp_path, database):
    sample = from_sample(tmp_path / "old.db", 2)
    for _ in range(2):
        assert trouble("copy", database, "--database", tmp_path / "old.db").returncode == 0
    sql(database, "UPDATE commands SET at = at - 1e9")
    for expected in (sample["players"], []):
        assert trouble("prune", "--days", 9, "--delete", "--database", database).returncode == 0
        with Running(database) as server:
            ann = Home(server, sample["token"])
            assert progress_of(ann.family()["people"]) == progress_of(expected)
            assert ann.get("/app/games").json() == []
        sql(database, "UPDATE families SET visited = 0")


def test_the_version_3_sample_opens_from_its_checkpoints(tmp_path):
    sample = from_sample(database := tmp_path / "old.db", 3)
    ((game,),) = sql(str(database), "SELECT id FROM games")
    with opened(read_url(str(database))) as engine, closing(SqlStore(engine)) as store:
        assert asyncio.run(logs.read_round(store, game)).checkpoint.wins == {"josé": 2}
        assert asyncio.run(logs.stored_summary(store, game)).progress.phase == "playing"
    with Running(database) as server:
        ann = Device(server.url)
        ann.headers = {"authorization": f"Bearer {sample['token']}"}
        for path, expected in sample["records"].items():
            assert game_in(ann.get(path).json()) == with_every_option(expected)
        assert [line["title"] for line in ann.get("/app/games").json()] == ["Ours"]


def test_progress_reads_a_game_once_outlives_it_and_lets_a_player_go(database, monkeypatch):
    with Running(database) as server:
        ann, bo = Home(server), Home(server)
        with ann.at(game := ann.race("Ann", "Cy")) as screen:
            win(server, screen)
            with ThreadPoolExecutor() as pool:
                assert list(pool.map(Home.wins, [ann] * 4)) == [{"Ann": 1, "Cy": 0}] * 4
            with monkeypatch.context() as patch:
                patch.delattr(earning, "reading")
                bo.request("DELETE", person := f"/app/family/people/{ann.id_of('Ann')}")
                assert (ann.wins(), bo.wins()) == ({"Ann": 1, "Cy": 0}, {})
            ann.request("DELETE", person)
            assert ann.wins() == {"Cy": 0}
            screen.do("rematch"), win(server, screen)
        assert ann.request("DELETE", f"/app/games/{game}").status_code == 204
        assert ann.wins() == {"Ann": 1, "Cy": 0}


def test_a_live_backup_can_be_repeated_and_never_overwrites_other_play(tmp_path, database):
    def back_up():
        return trouble("copy", tmp_path / "backup.db", "--database", database)

    with Running(database) as server:
        ann = Device(server.url)
        game = ann.create()
        with ann.at(game) as screen:
            assert "gained 1 step." in back_up().stdout
            screen.take_turn(), screen.take_turn()
            assert "gained 2 steps." in back_up().stdout
            screen.take_turn()
        with Running(tmp_path / "backup.db") as other, ann.at(game, other.url) as screen:
            screen.do("pause")
        assert "Nothing was copied" in back_up().stderr


def test_a_database_from_a_newer_release_is_left_alone(database):
    sql(database, f"UPDATE {VERSION_TABLE} SET version_num = '999'")
    before = Path(database).read_bytes() if "://" not in database else None
    result = trouble("serve", "--port", 0, "--database", database)
    assert (result.returncode, "newer Trouble" in result.stderr) == (1, True)
    assert before is None or Path(database).read_bytes() == before


def test_a_wrong_database_gets_one_line_with_no_password(tmp_path, postgres):
    (tmp_path / "notes.txt").write_text("Not a database, but somebody's notes.")
    for address, cause in (
        (tmp_path / "notes.txt", "not a database"),
        (f"postgresql://me:secret-word@127.0.0.1:{free_port()}/games", "refused"),
        (postgres.new_database() + "x?password=secret-word", "does not exist"),
    ):
        result = trouble("serve", "--port", 0, "--database", address)
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
        assert cause in result.stderr
        assert "secret-word" not in result.stderr
    assert (tmp_path / "notes.txt").read_text() == "Not a database, but somebody's notes."


def test_a_full_database_pauses_play_and_changes_nothing(server, ann):
    def set_room(pages):
        server.hub.store._threads.submit(
            lambda: server.hub.store.engine.raw_connection().executescript(
                f"VACUUM; PRAGMA max_page_count={pages}"
            )
        ).result()

    game = ann.create()
    set_room(1)
    with ann.at(game) as screen:
        replies = (screen.send("adjust", pace="slow") for _ in range(45))
        refusal = next(reply for reply in replies if not reply["ok"])
        assert refusal["error"] == "unavailable"
        stored = screen.table["version"]
        set_room(10_000)
        assert screen.resend()["version"] == stored + 1


def test_two_servers_migrate_once_and_share_presence_reactions_and_bots(postgres):
    database = postgres.new_database()
    servers = [Process(database), Process(database)]
    try:
        with ThreadPoolExecutor() as pool:
            one, two = pool.map(Process.start, servers)
        ann, bo = Device(one.url), Device(two.url)
        game = ann.create(green=BOT, blue=OPEN, options={"pegs": 1})
        with bo.at(game) as guest:
            with ann.at(game) as host:
                guest.wait(lambda _: not guest.seat("red")["away"])
                guest.do("sit")
                host.wait(lambda table: table["turn"] and not host.seat("blue")["away"])
                guest.send("react", emote="love")
                until(lambda: host.read()["type"] == "reaction")
                host.do("lend", colour="red"), guest.do("lend", colour="blue")
                ends = [
                    screen.wait(lambda table: table["phase"] == "over") for screen in (host, guest)
                ]
                assert ends[0]["position"] == ends[1]["position"]
                versions = [m["table"]["version"] for m in guest.heard if m.get("events")]
                assert versions == list(range(2, ends[0]["version"] + 1))
                one.kill()
            guest.wait(lambda _: guest.seat("red")["away"] and guest.you["host"])
    finally:
        for server in servers:
            server.kill()


def test_while_postgresql_is_down_the_game_is_paused_and_then_resumes(postgres):
    with Process(postgres.new_database(), stderr=subprocess.STDOUT) as server:
        ann = Device(server.url)
        game = ann.create()
        with ann.at(game) as screen:
            postgres.crash()
            try:
                screen.wait(lambda table: table["outage"])
                assert screen.send("pop")["error"] == "unavailable"
                assert ann.get("/healthz").status_code == 503
                assert ann.request("POST", "/api/games", json=table_request()).status_code == 503
            finally:
                postgres.start()
            screen.wait(lambda table: not table["outage"])
            assert screen.resend()["version"] == 2
            assert ann.get("/healthz").status_code == 200
            server.process.terminate()
            log = server.process.stdout.read()
            with pytest.raises(ConnectionClosed, match="1012"):
                screen.wait(lambda _: False)
    assert "Games are paused" in log
    assert "secret-word" not in log
    assert "Traceback" not in log


def test_a_table_that_was_pruned_under_its_screens_is_gone_for_them_too(database):
    with Running(database) as server:
        ann = Device(server.url)
        game = ann.create()
        with ann.at(game) as screen:
            asyncio.run(server.hub.store.run(pruning.sweep, -1))
            with pytest.raises(ConnectionClosed, match="4404"):
                screen.send("pop")
        assert ann.get(f"/g/{game}").status_code == 404


def test_a_lobby_that_the_daily_sweep_deletes_closes_its_screens(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "_PRUNE_SECONDS", 0.05)
    with Running(tmp_path / "games.db") as server:
        ann = Device(server.url)
        with ann.at(ann.create(blue=OPEN)) as screen:
            aged = server.hub.store.run(lambda c: c.execute(text("UPDATE commands SET at = 0")))
            asyncio.run(aged)
            with pytest.raises(ConnectionClosed, match="4404"):
                screen.wait(lambda _: False)
