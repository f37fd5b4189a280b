"""Ctrl-C at the moments when Python or a library would print a traceback, or would ignore it."""

import subprocess
import sys

import pytest

from trouble import Game

pytestmark = pytest.mark.slow

# Runs `python -m trouble`, and sends a real SIGINT as the named functions are entered in turn.
INTERRUPTED = """
import os, runpy, signal, sys
moments = sys.argv.pop(1).split(",")
def watch(frame, event, _):
    name = f"{frame.f_globals.get('__name__')}:{frame.f_code.co_qualname}"
    if name.endswith(moments[0]) and not (moments.pop(0) and moments):
        sys.settrace(None)
        os.write(1, b"^C")
        signal.raise_signal(signal.SIGINT)
sys.settrace(watch)
runpy.run_module("trouble", run_name="__main__")
"""
PLAY = ["play", "--seat=red=Ann", "--seat=blue=Bo", "--first=red", "--save=game.json"]
AFTER_IMPORT = ":_get_module_lock.<locals>.cb"  # A weak reference's callback.


def interrupt(folder, moments, arguments):
    """Standard input stays open, so a game that ignored Ctrl-C would wait for ever."""
    command = [sys.executable, "-c", INTERRUPTED, moments, *arguments]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=folder, text=True, bufsize=1, **pipes) as process:
        try:
            process.stdin.write("\n")
            process.wait(60)
        finally:
            process.kill()
        assert "^C" in process.stdout.read()
        return process.returncode, process.stderr.read()


@pytest.mark.parametrize(
    ("moments", "arguments"),
    [
        ("trouble.engine.errors:<module>", ["rules"]),
        ("trouble.cli.app:<module>,:Field.__set_name__", ["rules"]),  # RuntimeError in 3.11.
        (f"trouble.cli.play:play,{AFTER_IMPORT}", ["play", "--seat=red=Ann", "--seat=blue=Bo"]),
    ],
)
def test_while_a_command_starts(tmp_path, moments, arguments):
    status, said = interrupt(tmp_path, moments, arguments)
    assert status == 130
    assert not said or said.startswith("\nThe game is saved in"), said


@pytest.mark.parametrize(
    "moments",
    [
        ":new_event_loop,:BaseSelectorEventLoop._make_self_pipe",
        ":BaseEventLoop.run_until_complete",
        ":BaseEventLoop.run_forever",
        ":RecordLog.append,:write_atomically",
        ":BaseSelectorEventLoop._close_self_pipe",
    ],
    ids=lambda moments: moments.rpartition(":")[2],
)
def test_while_a_pop_is_made(tmp_path, moments):
    if sys.platform == "win32":
        moments = moments.replace("Selector", "Proactor")
    status, said = interrupt(tmp_path, moments, PLAY)
    assert status == 130
    assert said == "\nThe game is saved in game.json\n`trouble play` offers to resume it.\n"
    assert not Game.load(tmp_path / "game.json").is_over
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["game.json"]


def test_while_python_shuts_down(tmp_path):
    status, said = interrupt(tmp_path, "threading:_shutdown", ["rules"])
    assert (bool(status), said) == (True, "")
