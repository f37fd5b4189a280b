"""One table's slow work is bounded, and a long-lived table costs only its current round."""

import asyncio
import os
import socket
from functools import partial
from types import SimpleNamespace

import psutil
import pytest
from anyio.from_thread import start_blocking_portal

from tests.databases import sql
from tests.servers import PERSON, Device, Process, Running, long_record, until
from trouble.server.http.routes import while_wanted
from trouble.server.jobs import JobQueue
from trouble.server.limits import Limits
from trouble.table.refusal import Refusal
from trouble.table.state import Table

pytestmark = pytest.mark.slow


@pytest.fixture
def applied(monkeypatch):
    """Every entry that this process applies."""
    found, apply = [], Table.apply
    monkeypatch.setattr(Table, "apply", lambda t, entry: found.append(entry) or apply(t, entry))
    return found


def test_a_long_record_opens_and_is_played_on_without_being_replayed_here(tmp_path, monkeypatch):
    saved = long_record(3000)
    monkeypatch.delattr("trouble.engine.formats.record.from_data")
    with Running(tmp_path / "games.db") as server:
        ann = Device(server.url)
        game = ann.request("POST", "/api/records", json=saved).json()["id"]
        with ann.at(game) as screen:
            assert screen.do("pop")["version"] == 2
        assert len(ann.get(f"/api/games/{game}/results").json()["frames"]) == 3002
        assert len(ann.get(f"/api/games/{game}/record").json()["pops"]) == 3001
        assert ann.get(f"/api/games/{game}/record?round=2").json()["error"] == "unknown"
        assert len(ann.get("/app/games").json()) == 1


def test_a_full_queue_refuses_and_work_stops_when_its_client_has_gone(tmp_path):
    with Running(tmp_path / "games.db", limits=Limits(long_jobs=2)) as server:
        ann, jobs = Device(server.url), server.hub.answering
        game = ann.request("POST", "/api/records", json=long_record(3000)).json()["id"]
        small = ann.create()
        ann.get(f"/api/games/{game}")
        worker = psutil.Process(asyncio.run(jobs.run(os.getpid, is_long=True)))
        worker.suspend()  # So that its jobs last as long as this test likes.
        askers = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(2)]
        for asker in askers:
            asker.sendall(
                f"GET /api/games/{game}/results HTTP/1.1\r\nhost: localhost\r\n\r\n".encode()
            )
        until(lambda: jobs.waiting[True] == 2)
        assert ann.get(f"/api/games/{game}/results").status_code == 429
        for each in (game, small):
            with ann.at(each) as screen:
                screen.do("pop")
        assert ann.get(f"/api/games/{small}/results").status_code == 200
        for asker in askers:
            asker.close()
        until(lambda: jobs.waiting[True] == 0 and not worker.is_running())
        assert ann.get(f"/api/games/{game}/results").status_code == 200


def test_a_worker_that_dies_is_a_refusal_and_is_replaced():
    with start_blocking_portal() as portal:
        jobs = JobQueue(portal, 1, 1)
        with pytest.raises(Refusal, match="try again"):
            asyncio.run(jobs.run(partial(os._exit, 1), is_long=True))
        assert asyncio.run(jobs.run(os.getppid, is_long=True)) == os.getpid()


def test_work_that_a_stopping_server_cuts_short_is_a_refusal():
    async def ask():
        request = SimpleNamespace(method="GET", receive=asyncio.Event().wait)
        asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
        await while_wanted(request, asyncio.Event().wait())

    with pytest.raises(Refusal, match="try again"):
        asyncio.run(ask())


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_a_worker_ends_with_its_server_and_imports_nothing_from_its_folder(tmp_path, how):
    (tmp_path / "pickle.py").write_text("raise SystemExit")
    server = Process(tmp_path / "games.db", cwd=tmp_path)
    server.command.insert(1, "-P")
    with server:
        opened = Device(server.url).request("POST", "/api/records", json=long_record(3000))
        assert opened.status_code == 200
        (worker,) = psutil.Process(server.process.pid).children()
        getattr(server.process, how)()
        until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_opening_costs_one_round_and_listing_none_also_after_an_upgrade(database, applied):
    def everything():
        rounds = [f"/api/games/{game}/{part}?round={n}" for part in parts for n in (1, 3, 5)]
        missed = [f"/app/games/{game}/missed?since={since}" for since in (1, 20, 40, 46)]
        return [ann.get(path).json() for path in (f"/api/games/{game}", *rounds, *missed)]

    parts, limits = ("results", "record"), Limits(commands_per_second=999)
    with Running(database, limits=limits) as server:
        ann = Device(server.url)
        seats = {"red": PERSON | {"name": "Ann"}, "blue": PERSON | {"name": "Cy"}}
        game = ann.create(edition="junior", options={"pegs": 1}, first="red", **seats)
        with ann.at(game) as screen:
            for _ in range(4):
                server.dice.next = [6] * 5
                while screen.table["phase"] != "over":
                    screen.take_turn()
                screen.do("rematch")
            rematch = screen.sent
            screen.take_turn()
        until(lambda: ann.get(f"/api/games/{game}").json()["table"]["seats"][0]["away"])
        expected, listed = everything(), ann.get("/app/games").json()
    for shortcuts in ("kept", "missing", "kept"):
        if shortcuts == "missing":
            sql(database, "DELETE FROM rounds"), sql(database, "DELETE FROM summaries")
        with Running(database) as server:
            ann.url = server.url
            if shortcuts == "missing":
                ann.get("/app/games")
            applied.clear()
            assert ann.get("/app/games").json()[0] | {"updated": 0} == listed[0] | {"updated": 0}
            assert applied == []
            with ann.at(game) as screen:
                assert (len(applied), screen.seat("red")["wins"]) == (1, 4)
                screen.sent = rematch
                assert screen.resend()["version"] == screen.table["version"] - 1
            until(lambda: not server.hub.rooms[game].host.viewers)
            assert everything() == expected
            assert ann.get("/api/family").json()["people"][0]["games"] == 4
