"""However a server ends, its games can be copied, backed up and restored."""

import shlex
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.commands import TROUBLE, manual_steps, trouble, unprivileged
from tests.servers import Device, Process, Running, until

pytestmark = [pytest.mark.slow, pytest.mark.posix]
# Windows' Ctrl-Break, played by a signal that would end the process in the same way.
WITH_BREAK = """import signal, trouble.cli
signal.SIGBREAK = signal.SIGUSR1
trouble.cli.main()"""


def games_in(path):
    """The games in a copy of this one file."""
    with closing(sqlite3.connect(shutil.copy(path, path.with_name("alone")))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {game for (game,) in database.execute("SELECT game FROM commands")}


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT", "SIGUSR1"])
def test_every_request_to_stop_leaves_one_whole_file(tmp_path, name):
    path = tmp_path / "games.db"
    server = Process(path, stderr=subprocess.PIPE)
    server.command[: len(TROUBLE)] = [sys.executable, "-c", WITH_BREAK]
    with server:
        ann = Device(server.url)
        with ann.at(game := ann.create()) as screen:
            screen.do("pop")
            server.process.send_signal(getattr(signal, name))
            assert "Traceback" not in server.process.communicate(timeout=30)[1]
        assert server.process.returncode == 0
    assert not list(tmp_path.glob("games.db-*"))
    assert games_in(path) == {game}


def test_a_storm_of_signals_waits_for_no_visitor_and_still_closes_the_file(tmp_path):
    with (
        Process(tmp_path / "games.db", stderr=subprocess.PIPE) as server,
        socket.create_connection(("127.0.0.1", server.port)) as slow,
    ):
        slow.sendall(b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        game = Device(server.url).create()
        while server.process.poll() is None:
            server.process.send_signal(signal.SIGINT), server.process.terminate()
            time.sleep(0.002)
        said = server.process.stderr.read()
    assert "Stopping" in said
    assert "Traceback" not in said
    assert "timeout" not in said
    assert not list(tmp_path.glob("games.db-*"))
    assert games_in(tmp_path / "games.db") == {game}


def test_under_nohup_it_outlives_its_terminal(tmp_path):
    server = Process(tmp_path / "games.db")
    server.command.insert(0, "nohup")
    with server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert Device(server.url).create()


def test_the_file_is_whole_though_another_program_has_it_open(tmp_path):
    path = tmp_path / "games.db"
    with Process(path) as server, closing(sqlite3.connect(path)) as viewer:
        viewer.execute("SELECT * FROM games").fetchall()
        game = Device(server.url).create()
        server.process.terminate(), server.process.wait()
        assert games_in(path) == {game}


def test_the_manuals_backup_restores_over_what_a_kill_left(tmp_path):
    state = tmp_path / "state"
    state.mkdir()
    path, backup = state / "games.db", tmp_path / "backup.db"

    def follow(word):
        steps = manual_steps(word).replace("/var/lib/trouble", str(state))
        steps = steps.replace("trouble copy", f"{shlex.join(TROUBLE)} copy")
        subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)

    with Process(path) as server:
        kept = Device(server.url).create()
        follow("copy backup.db")
        later = Device(server.url).create()
    assert (state / "games.db-wal").stat().st_size

    careless = shutil.copytree(state, tmp_path / "careless") / "games.db"
    shutil.copy(backup, careless)
    for command in (["serve", "--port", 0], ["copy", tmp_path / "other.db"]):
        assert "games.db-wal is left from" in trouble(*command, "--database", careless).stderr
    assert careless.read_bytes() == backup.read_bytes()

    follow("before-restore")
    assert games_in(path) == {kept}
    with Running(state / "before-restore" / "games.db") as server:
        assert Device(server.url).get(f"/api/games/{later}").is_success


@pytest.mark.parametrize("locked", [".", "games.db"])
def test_a_read_only_place_is_named_and_its_games_can_still_be_copied(tmp_path, locked):
    folder = tmp_path / "disc"
    folder.mkdir()
    with Running(folder / "games.db") as server:
        game = Device(server.url).create()
    (folder / locked).chmod(0o555)

    def run(*arguments):
        command = [*unprivileged(), *TROUBLE, *arguments, "--database", folder / "games.db"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)

    refused = run("serve", "--port", "0")
    assert (refused.returncode, len(refused.stderr.splitlines())) == (1, 1)
    assert f"{folder / locked}: it is read-only" in refused.stderr
    assert run("copy", tmp_path / "out.db").returncode == 0
    assert games_in(tmp_path / "out.db") == {game}
    (folder / locked).chmod(0o755)


def test_it_serves_with_its_output_closed(tmp_path):
    command = [*TROUBLE, "serve", "--port", "0", "--database", tmp_path / "games.db"]
    note = tmp_path / "games.db.address"
    with subprocess.Popen(["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *command]) as server:
        try:
            url = until(lambda: note.exists() and note.read_text()).partition("/#")[0]
            assert Device(url).create()
        finally:
            server.terminate()
    assert server.returncode == 0
