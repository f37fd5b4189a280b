import csv
import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import trouble
from trouble import Game, Rules
from trouble.lab.simulator.run import simulate_watched

pytestmark = pytest.mark.slow


def test_simulate_as_a_table_json_csv_and_a_plot(tmp_path):
    command = ("simulate", "--bots", " Bumper,random", "--games", 500, "--seed", 1)
    found = json.loads(trouble(*command, "--json", fresh=True).stdout)
    assert [bot["name"] for bot in found["bots"]] == ["bumper", "random"]
    assert sum(bot["wins"] for bot in found["bots"]) == found["games"] == 500
    assert found["pops"] == sum(pops * games for pops, games in enumerate(found["lengths"]))
    assert found["seconds"] > 0
    rows = list(csv.DictReader(trouble(*command, "--csv").stdout.splitlines()))
    assert [int(row["wins"]) for row in rows[:2]] == [bot["wins"] for bot in found["bots"]]
    table = trouble(*command, "--plot", tmp_path / "wins.png").stdout
    assert f"{found['bots'][0]['share']:.2%}" in table
    assert (tmp_path / "wins.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["simulate", "league"])
def test_a_bot_loads_from_the_current_folder_and_its_prints_spoil_no_result(command, tmp_path):
    source = "class Last:\n    def choose(self, p):\n        return print('Hmm') or p.moves[-1]\n"
    (tmp_path / "mine.py").write_text(source)
    done = trouble(command, "--bots", "mine:Last,random", "--games", 20, "--json", cwd=tmp_path)
    assert "mine:Last" in [bot["name"] for bot in json.loads(done.stdout)["bots"]]
    assert "Hmm" in done.stderr


def test_ctrl_c_while_saving_leaves_just_the_games_that_are_reported(tmp_path, monkeypatch):
    def save(game, path, real=Game.save):
        if path.name == "game-120.json":
            raise KeyboardInterrupt
        real(game, path)

    monkeypatch.setattr(Game, "save", save)
    result = simulate_watched(Rules(pegs=1), ["random"] * 2, 200, 1, threads=1, folder=tmp_path)
    assert result.games == len(list(tmp_path.iterdir())) == 96


def test_the_saved_games_are_those_that_were_counted_and_are_never_overwritten(tmp_path):
    source = "import random\nclass Any:\n    def choose(self, p): return random.choice(p.moves)\n"
    (tmp_path / "mine.py").write_text(source)
    command = ("simulate", "--edition", "power", "--rule", "pegs=2", "--games", 50, "--cap", 80)
    flags = ("--bots", "mine:Any,bumper,random", "--save-games", "new/games", "--json")
    found = json.loads(trouble(*command, *flags, cwd=tmp_path).stdout)
    paths = sorted((tmp_path / "new/games").iterdir())
    games = [Game.load(path) for path in paths]
    assert (len(games), paths[0].name) == (50, "game-01.json")
    assert sum(game.pop_count for game in games) == found["pops"]
    assert sum(not game.is_over for game in games) == found["capped"]
    winners = [s.bot for game in games for s in game.seats if s.colour in game.position.winners]
    assert all(winners.count(bot["name"]) == bot["wins"] for bot in found["bots"])
    assert "Any" in trouble("review", paths[0]).stdout
    assert "saved games already" in trouble(*command, *flags, cwd=tmp_path).stderr


def test_saving_games_changes_no_result(tmp_path):
    command = ("simulate", "--rule", "pegs=2", "--games", 100, "--seed", 1, "--csv")
    assert trouble(*command, "--save-games", tmp_path).stdout == trouble(*command).stdout != ""


def test_solve_says_what_it_needs_and_what_it_found():
    done = trouble("solve", "--rule", "pegs=1", "--json")
    assert "of memory" in done.stderr
    found = json.loads(done.stdout)
    assert (found["positions"], round(found["first_player_wins"], 5)) == (813, 0.52626)
    again = trouble("solve", "--rule", "pegs=1")
    assert "already solved" in again.stderr
    assert "52.63%" in again.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("simulate", "--json", "--csv"), "not both"),
        (("simulate", "--plot", "wins.doc"), ".png"),
        (("simulate", "--plot", "missing/wins.png"), "folder that exists"),
        (("simulate", "--scheduler", "nonsense://"), "Dask scheduler"),
        (("simulate", "--bots", "mine.Last,random"), "module:Class"),
        (("league", "--bots", "random"), "two or more"),
        (("league", "--bots", "random,bumper,absent:Bot"), "Cannot load"),
        (("league", "--csv", "--mistakes", "1"), "cannot go with"),
        (("solve", "--edition", "power"), "Power Die"),
    ],
)
def test_a_mistake_gets_one_message(arguments, message, tmp_path):
    done = trouble(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert message in done.stderr


@pytest.mark.parametrize(
    ("missing", "arguments", "extra"),
    [
        ("numba", ["simulate"], "lab"),
        ("numba", ["league"], "lab"),
        ("numba", ["solve"], "lab"),
        ("distributed", ["simulate", "--scheduler", "unused"], "cluster"),
    ],
)
def test_a_missing_extra_gets_the_install_command(missing, arguments, extra):
    program = f"import sys; sys.modules['{missing}'] = None; import trouble.cli as c; c.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert done.stderr.endswith(f'pip install "trouble-game[{extra}]"\n')


def test_statistics_need_no_extra_and_the_simulator_says_that_it_does():
    program = """if True:
        import sys
        sys.modules.update(dict.fromkeys(["numba", "psutil", "matplotlib"]))
        from trouble.lab import Simulation, reports, statistics
        print(statistics.share("Ann", 1, 4).share)
        try:
            from trouble.lab import simulate
        except ImportError as error:
            print(error)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    share, error = done.stdout.decode().splitlines()
    assert share == "0.25"
    assert error.endswith('pip install "trouble-game[lab]"')


def test_training_runs_as_a_module():
    command = [sys.executable, "-m", "trouble.lab.train", "--help"]
    assert b"Train one network." in subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize("page", ["lab.md", "coach.md"])
def test_the_examples_in_the_manual_run(page):
    path = Path(__file__).parents[2] / "docs" / page
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
