import json
import os
import re
import select
import signal
import subprocess
import sys

import pytest

from tests.commands import TROUBLE, trouble
from trouble import Game, Position, Rules
from trouble.engine.rules import EDITIONS
from trouble.terminal.board import draw_board

pytestmark = pytest.mark.slow

BOTS = ["--seat", "red=bot:tactical", "--seat", "Green = Bot:Gentle"]
ANN = ["--seat", "red=Ann", "--seat", "blue=bot:bumper"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_bots_play_every_edition_to_the_end(tmp_path, edition):
    path = tmp_path / "game.json"
    played = trouble("play", *BOTS, "--edition", edition, "--seed", 1, "--save", path)
    summary = json.loads(trouble("replay", path, "--json").stdout)
    assert played.returncode == 0
    assert "wins!" in played.stdout
    assert summary["position"].endswith(f"done={summary['places'][0]}")
    assert summary["pops"] == len(json.loads(path.read_text())["pops"])


def test_a_seed_repeats_the_game():
    arguments = ("play", *BOTS, "--rule", "teams=yes", "--rule", "pegs=1", "--seed", 5)
    told = trouble(*arguments, fresh=True).stdout
    assert told == trouble(*arguments).stdout
    assert "Bolt wins!" in told


def test_with_no_flags_it_asks_and_a_person_plays_to_the_end():
    played = trouble("play", keys="deluxe\n6\n9\n\nAnn\nbot:what\n\n" + "\n1\n" * 900)
    for expected in ("no edition 'deluxe'", "type 2, 3 or 4", "no bot 'what'", "Ann pops", "wins!"):
        assert expected in played.stdout


def test_house_rules_are_played_and_explained():
    rules = [f"--rule={rule}" for rule in ("empty_track=three_tries", "must_enter=yes")]
    keys = "2\n4\n6\n\n6\n\n6\nr\nq\n"
    told = trouble(
        "play", *ANN, *rules, "--rule=third_six=lost", "--real-die", "--first=red", keys=keys
    )
    for expected in (
        "Ann pops again: the second try of three.",
        "Ann pops again: the last try of three.",
        "A third 6 in a row: Ann loses the turn.",
        "up to three tries to come out.",
    ):
        assert expected in told.stdout
    keys = "6\n\n6\n\n6\nq\n"
    told = trouble("play", *ANN, *rules, "--real-die", "--first=red", keys=keys)
    assert "A peg can come out, so it must.\n1. Bring a peg out.\nAnn, press" in told.stdout


def test_take_back_help_rules_and_resuming_with_the_same_die():
    keys = "6\n\n2\n\n3\n6\nx\nh\nr\n2\nt\nq\n"
    first = trouble("play", *ANN, "--real-die", "--first", "red", keys=keys)
    for expected in (
        "1. Bring a peg out.",
        "2. Step 2 to 8.",
        "choose 1 to 2",
        "Bumping",
        "shows 6",
    ):
        assert expected in first.stdout
    second = trouble("play", keys="\n1\n")
    assert "Resume the game of Ann and Bash" in second.stdout
    assert "Ann brings a peg out" in second.stdout


@pytest.mark.posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_an_interruption_loses_nothing(tmp_path, ending):
    path = tmp_path / "game.json"
    command = [*TROUBLE, "play", *ANN, "--first", "red", "--save", path]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print(file=process.stdin, flush=True)
        seen = next(filter(None, (re.search(r"pops a (\d)", line) for line in process.stdout)))
        process.send_signal(getattr(signal, ending))
        assert "Traceback" not in process.stderr.read()
    assert Game.load(path).events[0].die == int(seen[1])
    assert "Resume the game" in trouble("play", keys="y\n").stdout


@pytest.mark.parametrize("flag", ["--save", "--resume"])
def test_a_damaged_record_is_never_overwritten(tmp_path, flag):
    path = tmp_path / "game.json"
    path.write_text('{"format": "trouble-rec')
    assert trouble("play", *BOTS, flag, path).returncode == 1
    assert path.read_text() == '{"format": "trouble-rec'


def test_a_users_bot_comes_from_a_flag_and_never_from_a_record(tmp_path):
    (tmp_path / "mine.py").write_text(
        "print('loaded')\nclass Last:\n    def choose(self, position): return position.moves[-1]\n"
    )
    seats = ["--seat", "red=Ann", "--seat", "blue=bot:mine:Last"]
    assert "loaded" in trouble("play", *seats, "--save", "g.json", cwd=tmp_path).stdout
    resumed = trouble("play", "--resume", "g.json", cwd=tmp_path)
    assert "loaded" not in resumed.stdout
    assert "never loads code. Use --resume g.json" in resumed.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "--seat", "pink=Ann"], "red, green, blue or yellow"),
        (["play", "--seat", "red=Ann"], "two colours"),
        (["play", *ANN, "--seat", "red=Bo"], "two seats"),
        (["play", *ANN, "--seat", "green=bot:nowhere:Bot"], "Cannot load"),
        (["play", *ANN, "--save", "no/such/folder.json"], "Cannot save"),
        (["play", "--seat", "red=Ann", "--seat", "blue=bot:perfect"], "trouble solve"),
        (["play"], "--seat red=Ann"),
        (["rules", "--rule", "pegs"], "OPTION=VALUE"),
        (["moves", "red=14 blue=0", "--die", "2"], "one space"),
        (["replay", "missing.json"], "Cannot open"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, cause):
    result = trouble(*arguments)
    assert result.returncode == 1
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_moves_says_what_is_allowed_and_why_not():
    assert trouble("moves", "red=9,27 blue=0", "--die", 5).stdout.splitlines() == [
        "Red pops a 5.",
        "   9: Step 9 to 14, bumps Blue; then the turn ends.",
        "  A peg at Home needs a 6 to come out.",
        "  The peg on step 27 would go past the end of Finish.",
    ]


def test_the_board_shows_every_peg_by_its_symbol():
    text = "red=0,4*,F4 green=27,F1 blue=1,2,3,4 yellow= turn=red die=6 power=blank"
    rows = [row.plain for row in draw_board(Position.parse(text, Rules.edition("power")), 6)]
    assert [sum(row.count(symbol) for row in rows) for symbol in "♥▲■★"] == [4, 4, 4, 4]
    assert "[♥2" in rows[1]


@pytest.mark.posix
@pytest.mark.parametrize("no_colour", ["", "1"])
def test_the_board_fits_80_by_24_and_honours_no_color(no_colour):
    parent, child = os.openpty()
    settings = {"COLUMNS": "80", "LINES": "24", "TERM": "xterm-256color", "NO_COLOR": no_colour}
    command = [*TROUBLE, "play", "--seat=red=Ann", "--seat=blue=Bo", "--edition=quick", "--seed=1"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=child, env=os.environ | settings
    ) as process:
        process.stdin.write(b"\n1\n" * 500 + b"q\n")
        process.stdin.close()
        output = b""
        while process.poll() is None or select.select([parent], [], [], 0)[0]:
            output += os.read(parent, 65536) if select.select([parent], [], [], 0.1)[0] else b""
    os.close(parent), os.close(child)
    shown = output.decode()
    assert "wins!" in shown
    for screen in shown.split("\x1b[2J")[1:]:
        rows = re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", screen).rstrip().splitlines()
        assert "♥" in screen
        assert len(rows) <= 24
        assert max(map(len, rows)) <= 80
    assert bool(re.search(r"\x1b\[[\d;]*9\dm", shown)) == (not no_colour)


def test_help_and_the_library_stay_light():
    def loaded(*arguments):
        command = [sys.executable, "-X", "importtime", *arguments]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        return {line.split("|")[-1].strip() for line in report.splitlines()}

    assert not loaded("-m", "trouble", "--help") & {"numpy", "fastapi", "trouble.server"}
    library = loaded("-c", "from trouble import *") - loaded("-c", "0")
    packages = {name.split(".")[0] for name in library}
    assert packages - sys.stdlib_module_names - {"org"} == {"trouble"}


def test_the_tutor_is_switched_on_by_name_and_lets_a_move_stand():
    # Ann has one peg out, and passes up bringing out another.
    keys = "tutor\n6\n\n3\n\n1\n6\n2\n2\nq\n"
    told = trouble("play", *ANN, "--real-die", "--first=red", keys=keys).stdout
    for expected in ("The tutor is on for Ann.", "The tutor asks Ann: sure?", "2 keeps your move"):
        assert expected in told
    assert "Ann moves from step 3 to 9." in told
