"""The terminal game among other terminals, odd shells, proxies and careless bots."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.commands import TROUBLE, trouble
from tests.servers import OPEN, Device
from tests.services import program
from trouble import Game, Position, TroubleError, extras
from trouble.bots import custom
from trouble.terminal import saves
from trouble.terminal.remote import Link, Remote

PEOPLE = ["--seat=red=Ann", "--seat=blue=Bo", "--first=red"]
BOTS = ["--seat=red=bot:random", "--seat=blue=bot:random", "--rule=pegs=1"]
slow = pytest.mark.slow


@contextmanager
def running(*arguments, until, keys=""):
    """A command that has printed some words, and is still running."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*TROUBLE, *map(str, arguments)], **pipes) as process:
        try:
            process.stdin.write(keys.encode()), process.stdin.flush()
            shown = b""
            while until.encode() not in shown:
                shown += (more := process.stdout.read1())
                assert more, shown
            yield
        finally:
            process.kill()


@slow
def test_a_game_in_play_has_no_second_writer(tmp_path):
    elsewhere = os.environ | {"TROUBLE_DATA": str(tmp_path / "another user")}
    with running("play", *PEOPLE, keys="\n", until="Ann pops"):
        [path] = (tmp_path / "data" / "terminal").glob("*.json")
        link = path
        if sys.platform != "win32":  # There, a symbolic link needs privileges.
            (link := tmp_path / "link.json").symlink_to(path)
        before, offer = path.read_bytes(), trouble("play")
        assert "Resume" not in offer.stdout
        assert "being played in another terminal" in offer.stdout
        for flags in (["--resume", link], ["--resume", path, "--save", link]):
            assert "being played" in trouble("play", *flags, keys="\n" * 9, env=elsewhere).stderr
        trouble("play", "--resume", path, "--save", tmp_path / "b.json", keys="\n\n", env=elsewhere)
        assert len(Game.load(tmp_path / "b.json").events) > len(Game.load(path).events)
        assert path.read_bytes() == before
    with running("play", until="Resume the game"):  # The kill let go of it; the question holds it.
        assert "being played" in trouble("play", "--resume", path).stderr
    with running("play", keys="y\n", until="Ann pops"):
        assert "being played" in trouble("play", "--resume", path).stderr
    trouble("play", "--resume", path)
    assert [file.name for file in path.parent.iterdir() if file.is_file()] == [path.name]


@slow
def test_a_file_is_held_before_anything_is_saved_in_it(tmp_path, server):
    path, link = tmp_path / "game.json", f"{server.url}/g/{Device(server.url).create(blue=OPEN)}"
    with running("play", "--save", path, until="Which edition"):
        assert "being played" in trouble("join", link, "--save", path).stderr
    with running("join", link, "--name", "Bo", "--save", path, until="Bo"):
        assert "being played" in trouble("play", *BOTS, "--save", path).stderr
    assert not path.exists()


def test_two_who_race_for_a_game_never_both_hold_it(tmp_path):
    path, inside, clashes = tmp_path / "game.json", [], []

    def race(_):
        for _ in range(150):
            with suppress(saves.BeingPlayed), saves.held(path):
                inside.append(1), time.sleep(0.0001), clashes.append(len(inside)), inside.pop()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(race, range(4)))
    assert set(clashes) == {1}


@slow
@pytest.mark.parametrize(
    ("redirection", "status", "said"),
    [
        (">&-", 0, "The game is saved"),
        ("<&- >&- 2>&-", 0, ""),
        pytest.param(
            ">/dev/full",
            1,
            "Cannot read or write: No space left on device.",
            marks=pytest.mark.linux,
        ),
        ("| true", 0, ""),
    ],
)
@pytest.mark.posix
def test_output_that_goes_nowhere_gives_no_traceback(tmp_path, redirection, status, said):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *TROUBLE, "play", *BOTS, "--save=g.json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert (done.returncode, "Error" in done.stderr) == (status, False), done.stderr
    assert said in done.stderr
    assert Game.load(tmp_path / "g.json").is_over == ("&-" in redirection)


@slow
@pytest.mark.posix
def test_a_name_that_cannot_be_decoded_is_refused_wherever_it_is_typed(server):
    name, cause = "Jos\udce9", "'Jos?' has bytes that are not UTF-8 text"
    assert cause in trouble("play", f"--seat=red={name}", "--seat=blue=Bo").stderr
    assert cause in trouble("join", f"{server.url}/g/abc", "--name", name).stderr
    asked = trouble("play", keys=f"\n\n{name}\nJosé\n\n\n", errors="surrogateescape")
    assert cause in asked.stdout
    assert "José pops" in asked.stdout


QUITTER = "import sys\nclass Bot:\n    def choose(self, position): sys.exit(0)\n"


@slow
def test_a_bot_that_exits_has_failed_and_the_game_is_kept(tmp_path):
    (tmp_path / "mine.py").write_text(QUITTER)
    done = trouble("play", "--seat=red=bot:mine:Bot", "--seat=blue=bot", "--seed=1", cwd=tmp_path)
    assert done.returncode == 1
    assert "The game is saved" in done.stderr
    assert done.stderr.endswith("it called sys.exit(0). (mine.py, line 3)\n")


@slow
def test_a_bot_is_asked_only_about_real_choices(tmp_path):
    (tmp_path / "mine.py").write_text("class Second:\n    def choose(self, p): return p.moves[1]\n")
    seats = "--seat=red=bot:mine:Second", "--seat=blue=bot"
    assert "wins!" in trouble("play", *seats, "--edition=quick", "--seed=1", cwd=tmp_path).stdout


@slow
def test_a_bots_file_may_be_named_with_its_ending_but_not_as_one_of_pythons_modules(tmp_path):
    def play(module):
        seats = f"--seat=red=bot:{module}:First", "--seat=blue=bot"
        return trouble("play", *seats, "--edition=quick", cwd=tmp_path)

    for name in ("mine.py", "code.py"):
        (tmp_path / name).write_text("class First:\n    def choose(self, p): return p.moves[0]\n")
    assert "wins!" in play("mine.py").stdout
    assert "Give code.py another name." in play("code").stderr


def test_a_bot_may_not_exit_while_it_loads_but_ctrl_c_still_stops_it(tmp_path, monkeypatch):
    class Interrupted:
        def choose(self, position):
            raise KeyboardInterrupt

    (tmp_path / "exits_at_once.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(TroubleError, match=r"Cannot load .* it called sys\.exit\(\)"):
        custom.from_flag("exits_at_once:Bot")
    with pytest.raises(KeyboardInterrupt):
        custom.checked(Interrupted()).choose(Position.start())


@pytest.mark.parametrize(
    ("proxies", "cause"),
    [
        ({"https_proxy": "socks5://me:secret@{}"}, "is a SOCKS proxy"),
        ({"socks_proxy": "http://{}"}, "is a SOCKS proxy"),
        ({"https_proxy": "gopher://me:secret@{}"}, "cannot be read"),
        ({"https_proxy": "http://me:secret@{}x"}, "cannot be read"),
        ({"socks_proxy": "socks5://{}", "http_proxy": "http://{}"}, "HTTP 403"),
    ],
)
def test_a_proxy_is_used_or_explained(monkeypatch, proxies, cause):
    class Refuses(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            self.send_error(403)

    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), Refuses) as proxy:
        for name, address in proxies.items():
            monkeypatch.setenv(name, address.format(f"127.0.0.1:{proxy.server_port}"))
        Thread(target=proxy.serve_forever, args=(0.01,)).start()
        # As if it were far away, so that the proxy applies.
        remote = Remote(Link(f"http://127.0.0.1:{proxy.server_port}", "abc", False), "t", id, id)
        try:
            with pytest.raises(TroubleError, match=cause) as refusal:
                remote.listen()
        finally:
            proxy.shutdown()
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(("uv", "start"), [(True, "uv pip install --python "), (False, "")])
def test_the_hint_for_an_extra_suits_an_environment_with_no_pip(monkeypatch, uv, start):
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setattr(sys, "executable", "/my games/python")
    monkeypatch.setattr(extras.shutil, "which", lambda _: uv)
    hint = extras.install_command("lab")
    assert hint.startswith(f'{start}"/my games/python"')
    assert hint.endswith(' "trouble-game[lab]"')
    assert ("ensurepip" in hint) != uv


@pytest.mark.parametrize(
    ("target", "pinned"), [("play", False), ("terminal", False), ("quick", True)]
)
@pytest.mark.posix
def test_only_development_is_pinned(target, pinned):
    plan = [program("make"), "--dry-run", "--always-make", target]
    steps = subprocess.check_output(plan, cwd=Path(__file__).parents[2], text=True)
    [install] = [step for step in steps.splitlines() if "pip install" in step]
    assert ("requirements-dev.txt" in install) == pinned
