import csv
import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import trouble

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


def test_simulate_loads_a_bot_from_the_current_folder(tmp_path):
    source = "class Last:\n    def choose(self, position):\n        return position.moves[-1]\n"
    (tmp_path / "mine.py").write_text(source)
    done = trouble("simulate", "--bots", "mine:Last,random", "--games", 20, "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["bots"][0]["name"] == "mine:Last"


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
        sys.modules.update(dict.fromkeys(["numba", "psutil", "threadpoolctl", "matplotlib"]))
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
