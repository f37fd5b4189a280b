"""`trouble serve --bot`."""

import asyncio
from contextlib import closing

import pytest

from tests.commands import trouble
from tests.servers import Device, Running, table_request, until
from trouble import Game, Position, Rules
from trouble.server.bots.pool import BotPool

pytestmark = pytest.mark.slow
DAD = {"kind": "bot", "bot": "dadbot"}
SOURCE = """
import os, sys
from pathlib import Path

Path("imported").touch()

class Moody:
    def choose(self, position):
        print("Thinking about", position, sys.stdin.read())
        match position.die:
            case 1: raise ValueError("Oops")
            case 2: return "F4"
            case 3: os._exit(3)
            case 4: sum(range(10**18))  # It never lets go of Python's lock.
        return position.moves[-1]

class Stuck:
    def __init__(self):
        while True: pass

class Last:
    def choose(self, position):
        with open("asked", "a") as asked:
            print(position, file=asked)
        return position.moves[-1]
"""


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(SOURCE)
    monkeypatch.chdir(tmp_path)


def popped(die):
    return Position.parse(f"red=1,12 blue=3 turn=red die={die}", Rules())


def test_a_bot_that_fails_loses_only_that_choice_and_holds_up_no_other(caplog):
    async def ask(pool):
        for die, note in ((1, "Oops (mine.py, line 11)"), (2, "failed at"), (3, "Dad ended at")):
            caplog.clear()
            assert await pool.choose(popped(die)) is None
            assert "A stand-in chose for Dad." in caplog.text and note in caplog.text
        hanging = asyncio.ensure_future(pool.choose(popped(4)))
        await asyncio.sleep(0)
        assert await pool.choose(popped(5)) == str(popped(5).moves[-1])
        assert not hanging.done()
        hanging.cancel()

    with closing(BotPool("Dad", "mine:Moody", 60)) as pool:
        asyncio.run(ask(pool))


def test_a_bot_that_hangs_is_not_waited_for_and_its_process_ends(caplog, capfd):
    with closing(BotPool("Dad", "mine:Moody", 1)) as pool:
        assert asyncio.run(pool.choose(popped(4))) is None
        until(lambda: "in choose" in capfd.readouterr().err)
        until(lambda: asyncio.run(pool.choose(popped(5))))
    with closing(BotPool("Dad", "mine:Stuck", 1)) as pool:
        caplog.clear()
        assert asyncio.run(pool.choose(popped(5))) is None
        assert "no answer within 1 s" in caplog.text
    with closing(BotPool("Dad", "mine:Absent", 1)) as pool:
        pool.start()
        until(lambda: "Dad is not ready to play. Cannot load" in caplog.text)


def test_it_plays_under_its_name_and_its_games_go_on_without_it(tmp_path, caplog):
    database, start = tmp_path / "games.db", "red=H,H,H,H blue=1,3,9,12 turn=blue"

    def play_a_little(screen):
        version = screen.table["version"]
        while screen.table["version"] < version + 8:
            screen.take_turn() if screen.table["turn"] == "red" else screen.read()
        assert (screen.seat("blue")["name"], screen.seat("blue")["face"]) == ("DadBot", "clockwork")

    def rival_from_the_start(device, game):
        made = device.request("POST", f"/app/games/{game}/play-from?step=0").json()
        return device.get(f"/api/games/{made['id']}").json()["table"]["seats"][1]["bot"]

    with Running(database, bots={"DadBot": "mine:Last"}) as server:
        ann = Device(server.url)
        assert '"own_bots":["DadBot"]' in ann.get("/new").text
        game = ann.create(blue=DAD, position=start)
        with ann.at(game) as screen:
            play_a_little(screen)
        kept = ann.request("POST", "/app/family/set-up", json=table_request(blue=DAD))
        assert kept.is_success, kept.text
        record, backup = ann.get(f"/api/games/{game}/record"), ann.get("/api/family/backup")
        assert rival_from_the_start(ann, game) == "DadBot"
    (tmp_path / "game.json").write_bytes(record.content)
    plies = [p for p in Game.load("game.json").history() if p.move and len(p.before.moves) > 1]
    asked = (tmp_path / "asked").read_text().splitlines()
    own = [ply.move == ply.before.moves[-1] for ply in plies if str(ply.before) in asked]
    assert own and all(own)

    (tmp_path / "imported").unlink()
    with Running(tmp_path / "another.db") as server:
        bo = Device(server.url)
        for bot in ("DadBot", "mine:Last"):
            asking = table_request(blue={"kind": "bot", "bot": bot})
            assert "There is no bot" in bo.request("POST", "/api/games", json=asking).text
        opened = bo.request("POST", "/api/records", content=record.content).json()["id"]
        assert bo.request("POST", "/api/family/backup", content=backup.content).is_success
        for each in (opened, game):
            with bo.at(each) as screen:
                play_a_little(screen)
        assert bo.get("/api/family").json()["set_up"]["request"]["seats"][1]["bot"] == "tactical"
        assert rival_from_the_start(bo, game) == "tactical"
    assert caplog.text.count("No --bot names DadBot") == 1
    resumed = trouble("play", "--resume", "game.json", keys="q\n", cwd=tmp_path)
    assert resumed.returncode == 0
    assert "DadBot is not here" in resumed.stdout
    assert not (tmp_path / "imported").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["mine:Last"], "NAME=module:Class"),
        (["Expert=mine:Last"], "cannot be called"),
        (["bolt=mine:Last"], "cannot be called"),
        (["Dad=mine:Last", "dad=mine:Moody"], "cannot be called"),
        (["Dad=yours:Last"], "No module named 'yours'"),
        (["Dad=mine:Lost"], "no attribute 'Lost'"),
    ],
)
def test_a_mistaken_flag_gets_one_message(flags, cause, tmp_path):
    done = trouble("serve", "--port", 0, *(f"--bot={flag}" for flag in flags), cwd=tmp_path)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert cause in done.stderr
