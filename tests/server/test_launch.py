"""`trouble`, `trouble serve` and `trouble join`, as people run them."""

import os
import select
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.commands import TROUBLE, trouble
from tests.servers import BOT, OPEN, Device, Process, table_request, until
from trouble import Game

pytestmark = pytest.mark.slow


@pytest.mark.posix
def test_a_taken_port_still_gives_an_address_and_a_second_launch_opens_the_first(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {opened}\n')
    browser.chmod(0o755)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        env = os.environ | {"BROWSER": str(browser), "TROUBLE_PORT": str(port)}
        with subprocess.Popen(TROUBLE, env=env, stdout=subprocess.PIPE, text=True) as first:
            try:
                assert f"Port {port} is taken" in first.stdout.readline()
                link = first.stdout.readline().split()[-1]
                assert Device(link.partition("/#")[0]).get("/healthz").json() == {"status": "ok"}
                assert trouble(env=env).stdout == f"Trouble is already running at {link}\n"
                until(lambda: opened.exists() and opened.read_text().split() == [link, link])
                proxied = ("--database", tmp_path / "other.db", "--public-url", "https://a.test")
                assert "already in use" in trouble("serve", *proxied, env=env).stderr
                assert "one writer at a time" in trouble("serve", env=env).stderr
            finally:
                first.terminate()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--public-url", "trouble.test/play"], "with no path"),
        (["serve", "--limit", "pegs=3"], "message_bytes"),
        (["serve", "--database", "mysql://me:secret-word@127.0.0.1/games"], "postgresql://"),
        (["serve", "--database", "/no/such/folder/games.db"], "folder that exists"),
        (["serve", "--database", sys.executable + "/games.db"], "folder that exists"),
        (["join", "hello"], "not a table's link"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, cause):
    result = trouble(*arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert cause in result.stderr
    assert "secret-word" not in result.stderr


def test_two_bots_join_play_through_a_kill_and_save_the_record(tmp_path):
    (tmp_path / "mine.py").write_text("class First:\n    def choose(self, p): return p.moves[0]\n")
    with Process(tmp_path / "games.db") as server, ThreadPoolExecutor() as pool:
        host = Device(server.url)
        game = host.create(red=OPEN, green=BOT, blue=OPEN, options={"pegs": 3})
        link = f"{server.url}/g/{game}"
        joins = [
            pool.submit(
                trouble, "join", link, "--bot", bot, "--save", f"{index}.json", cwd=tmp_path
            )
            for index, bot in enumerate(("tactical", "mine:First"))
        ]
        until(lambda: host.get(f"/api/games/{game}").json()["table"]["version"] > 15)
        server.kill(), server.start()
        for index, joined in enumerate(join.result() for join in joins):
            assert (joined.returncode, joined.stderr) == (0, "")
            assert "Reconnecting" in joined.stdout
            assert Game.load(tmp_path / f"{index}.json").is_over


def test_a_person_gets_their_seat_back_and_a_latecomer_is_told(server, ann):
    server.dice.next = [6]
    link = f"{server.url}/g/{ann.create(blue=OPEN, first='blue')}"
    assert "Bo pops a 6" in trouble("join", link, "--name", "Bo\x1b", keys="\nq\n").stdout
    assert "Bo brings a peg out" in trouble("join", link, "--name", "Bo", keys="1\n").stdout
    assert "No seat is open" in trouble("join", link, "--name", "Cy").stderr
    assert "no game at this link" in trouble("join", link + "x").stderr


def test_a_person_in_a_terminal_is_asked_before_the_next_game(server, ann):
    game = ann.create(blue=OPEN, first="blue")
    join = partial(trouble, "join", f"{server.url}/g/{game}", "--name", "Bo")
    with ann.at(game) as screen:
        join(keys="q\n"), screen.wait(lambda table: table["phase"] != "lobby")
        screen.do("end"), screen.do("rematch")
        assert "Red would like to play again." in join(keys="n\n").stdout
        screen.wait(lambda table: table["question"]["declined"])
        screen.do("rematch")
        assert "Bo, press Enter to pop" in join(keys="y\nq\n").stdout
        screen.wait(lambda table: table["round"] == 2)


def test_a_bot_that_stays_plays_the_rematch_and_keeps_each_record(server, ann, tmp_path):
    game = ann.create(blue=OPEN, first="blue")
    (tmp_path / "game-2.json").write_text("Mine")
    flags = ("--bot", "random", "--stay", "--save", tmp_path / "game.json")
    with ThreadPoolExecutor() as pool, ann.at(game) as screen:
        joined = pool.submit(trouble, "join", f"{server.url}/g/{game}", *flags)
        for name in ("game.json", "game-3.json"):
            screen.wait(lambda table: table["phase"] == "playing")
            while not (screen.table["turn"] == "red" and screen.table["last_pop"]):
                screen.read()
            assert not screen.seat("blue")["away"]
            screen.do("end"), until((tmp_path / name).exists)
            if name == "game.json":
                screen.do("rematch")
                while screen.table["turn"] == "red":
                    screen.take_turn()
        screen.do("arrange", table=table_request(blue=BOT))
        result = joined.result()
    assert (result.returncode, result.stderr) == (0, "")
    assert "no seat in the next game" in result.stdout
    assert Game.load(tmp_path / "game-3.json").ended_early
    assert (tmp_path / "game-2.json").read_text() == "Mine"


def test_a_guest_who_saves_can_return_and_no_record_is_overwritten(server, ann, tmp_path):
    server.dice.next = [6]
    link = f"{server.url}/g/{ann.create(blue=OPEN, first='blue')}"
    join = partial(trouble, "join", link, "--name", "Bo", "--save", "bo.json", cwd=tmp_path)
    assert "Run the same command" in join("--stay", keys="q\n").stdout
    assert "Bo pops" in join("--stay", keys="\nq\n").stdout
    assert join().stderr.endswith("is left as it is. Choose another name.\n")
    saved = [Game.load(tmp_path / name) for name in ("bo.json", "bo-2.json")]
    assert [game.position.die for game in saved] == [None, 6]


def test_a_person_who_stays_leaves_by_saying_no(server, ann):
    game = ann.create(blue=OPEN, first="red")
    with ThreadPoolExecutor() as pool, ann.at(game) as screen:
        joined = pool.submit(trouble, "join", f"{server.url}/g/{game}", "--stay", keys="n\n")
        screen.wait(lambda table: table["phase"] == "playing")
        screen.do("end"), screen.do("rematch")
        assert joined.result().stdout.count("Red would like to play again.") == 1
        assert screen.wait(lambda table: table["question"]["declined"])["round"] == 1


@pytest.mark.posix
def test_the_board_shows_the_question_and_a_late_yes_asks_nobody_anything(server, ann):
    game, (parent, child), shown = ann.create(blue=OPEN, first="red"), os.openpty(), bytearray()

    def shows(words):
        if select.select([parent], [], [], 0)[0]:
            shown.extend(os.read(parent, 65536))
        return words.encode() in shown

    command = [*TROUBLE, "join", f"{server.url}/g/{game}", "--stay"]
    env = os.environ | {"COLUMNS": "120", "LINES": "30", "TERM": "xterm-256color"}
    with subprocess.Popen(command, stdin=child, stdout=child, stderr=child, env=env) as joined:
        try:
            with ann.at(game) as screen:
                screen.wait(lambda table: table["phase"] == "playing")
                screen.do("end"), until(lambda: shows("Staying for the next game."))
                screen.do("rematch"), until(lambda: shows("Will you play?"))
                assert shows("Red would like to play again.")
                screen.do("not_now"), ann.get(f"/api/games/{game}"), os.write(parent, b"y\n")
                until(lambda: shows("That is no longer being asked."))
                assert not ann.get(f"/api/games/{game}").json()["table"].get("question")
        finally:
            joined.kill(), os.close(parent), os.close(child)
