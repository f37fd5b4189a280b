import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from tests import oracle, strategies
from trouble import Position, Rules, RulesError, TroubleError, bots, coach
from trouble.bots import tables
from trouble.bots.expert import OPPOSITE, exact_search
from trouble.coach.hints import hint
from trouble.engine import core
from trouble.engine.options import Support, unsupported
from trouble.engine.pieces import COLOUR_NAMES
from trouble.engine.position import raw
from trouble.engine.rules import rules_code
from trouble.lab import machine, simulate, solve
from trouble.lab.outcomes import list_outcomes
from trouble.lab.solver import run as solver
from trouble.lab.solver import stages

pytestmark = pytest.mark.slow
SMALL = Rules(pegs=2)
CHOICE = Position.parse("red=3,20 blue=H,2 die=4", SMALL)


@pytest.mark.parametrize(
    ("pegs", "positions", "value"), [(1, 813, 0.526259), (2, 245_235, 0.514744)]
)
def test_it_reproduces_the_values_of_a_separate_solver(pegs, positions, value):
    solution = solve(Rules(pegs=pegs))
    assert solution.positions == positions
    assert solution.first_player_wins == pytest.approx(value, abs=2e-6)


def red_wins(state, rules):
    if state.turn is None:
        return float(state.done[0] == "red")
    code, board, _, pops, _, _ = raw(Position.parse(str(state), rules))
    chance = tables.find(code).chances(*np.array([[board[0]], [board[2]], [pops]]))[0]
    return chance if state.turn == "red" else 1 - chance


@settings(max_examples=12)
@given(strategies.rules(Support.SOLVER))
def test_every_value_is_the_mean_of_the_oracles_best_moves(rules):
    """These equations have one solution, so a table that satisfies them is right."""
    rules = replace(rules, pegs=min(rules.pegs, 2))
    solve(rules)
    rng = np.random.default_rng(1)
    for _ in range(2):
        state = oracle.State.of(Position.start(rules))
        while state.turn:
            faces = [list(oracle.outcomes(state, die).values()) for die in range(1, 7)]
            best = max if state.turn == "red" else min
            mean = np.mean([best(red_wins(after, rules) for after in face) for face in faces])
            assert red_wins(state, rules) == pytest.approx(mean, abs=1e-6)
            state = rng.choice(faces[rng.integers(6)])


@pytest.mark.parametrize("change", strategies.each_change(), ids=str)
def test_under_each_option_it_agrees_with_the_turn_function_or_refuses(change):
    """The solver has its own form of a turn, for speed. This checks it in one position in seven."""
    rules = Rules(**strategies.settled(change) | {"pegs": min(change.get("pegs", 2), 2)})
    if unsupported(rules.options, Support.SOLVER):
        with pytest.raises(RulesError, match="cannot be solved"):
            solve(rules)
        return
    solve(rules)
    code, search = (
        rules_code(tables.canonical_rules(rules)),
        exact_search(rules, OPPOSITE, list_outcomes),
    )
    racing = [
        pegs
        for pegs in solver.plan(rules).graph.placements
        if not core.is_finished(code, int(pegs))
    ]
    own, other, pops = (a.ravel() for a in np.meshgrid(racing, racing, range(rules.max_pops or 1)))
    columns = np.broadcast_arrays(code, own, 0, other, 0, 0, OPPOSITE, pops)
    states = np.column_stack(columns)[own & core.from_seat(other, 2) == 0][::7]
    assert np.abs(search.expected(states) - search.evaluator(states)).max() < 1e-6


def solved_afresh(rules):
    path = solve(rules, threads=2).path
    values = tables.find(rules_code(rules)).values[:, :-1, :-1]
    chances = (values - 1.0) / (tables.FULL[values.itemsize] - 2)
    del values
    tables.close_all()
    path.unlink()
    return chances


@pytest.mark.parametrize("edition", ["classic", "warp"])
def test_the_narrow_values_of_big_tables_are_good_to_a_ten_thousandth(edition, monkeypatch):
    rules = Rules.edition(edition, pegs=2)
    wide = solved_afresh(rules)
    monkeypatch.setattr(solver, "_WIDE_UP_TO", 0)
    assert 1e-6 < np.abs(solved_afresh(rules) - wide).max() < 1e-4


@pytest.mark.parametrize("edition", ["classic", "warp"])
def test_the_blocks_and_threads_of_big_tables_change_no_value(edition, monkeypatch):
    rules = Rules.edition(edition, pegs=2)
    whole = solved_afresh(rules)
    monkeypatch.setattr(stages, "_BLOCK", 100)
    monkeypatch.setattr(solver, "_SHARED_FROM", 0)
    assert len(solver.plan(rules).stages[-1].blocks) == 15
    assert np.abs(solved_afresh(rules) - whole).max() < 1e-6


def test_perfect_play_wins_as_often_as_the_table_says():
    rules = Rules.edition("modern", pegs=2)
    value = solve(rules).first_player_wins
    first = simulate(rules, ["perfect"] * 2, 12_000, seed=1).seats[0]
    assert first.low < value < first.high
    assert simulate(rules, ["perfect", "tactical"], 6000, seed=1).bots[0].low > 0.5


def test_gaps_in_finish_do_not_matter_without_exact_finish():
    rules = Rules.edition("quick")
    solve(rules)
    chances = [
        [*coach.chances(Position.parse(f"red=2,9 blue=5,{deep} die=3", rules)).values()]
        for deep in ("F1", "F4")
    ]
    assert chances[0] == chances[1]


def test_one_table_serves_rules_that_differ_only_in_how_they_begin():
    plain, ahead = solve(SMALL), solve(Rules(pegs=2, head_start=True, first="youngest"))
    assert plain.path == ahead.path
    assert plain.first_player_wins != ahead.first_player_wins


def test_a_table_from_the_last_release_is_sound_and_is_used(table_folder):
    stored = (Path(__file__).parents[1] / "data" / "table-v1.table").read_bytes()
    table_folder.mkdir()
    (table_folder / "solved-100c.table").write_bytes(stored)
    solution = solve(Rules(pegs=1))
    assert solution.first_player_wins == pytest.approx(0.526259, abs=2e-6)
    assert solution.path.read_bytes() == stored


def interrupted_solve():
    def advance(_share, text):
        if text == "Stage 3 of 3, sweep 3":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solver.solve_watched(SMALL, 2, solver.Progress(advance=advance))


def test_it_resumes_after_ctrl_c(table_folder):
    interrupted_solve()
    with pytest.raises(TroubleError, match="--rule pegs=2"):
        bots.create("perfect").choose(CHOICE)
    heard = solved_aloud(table_folder)
    assert heard[1:3] == ["Going on from where the last run stopped.", "Stage 3 of 3, sweep 1"]
    solved_afresh(SMALL)
    whole_stage = [text for text in solved_aloud(table_folder) if text.startswith("Stage 3")]
    assert sum(text.startswith("Stage") for text in heard) < len(whole_stage)


def solved_aloud(folder):
    heard = []
    watcher = solver.Progress(heard.append, lambda _share, text: heard.append(text))
    solution = solver.solve_watched(SMALL, 2, watcher)
    assert solution.first_player_wins == pytest.approx(0.514744, abs=2e-6)
    assert [file for file in folder.iterdir() if file.stat().st_size] == [solution.path]
    return heard


def test_a_second_run_waits_for_the_first_and_uses_its_table():
    heard, waiting, second = [], threading.Event(), []

    def note(text):
        heard.append(text)
        waiting.set()

    with ThreadPoolExecutor(1) as pool:

        def start_second(_share, _text):
            if not second:
                second.append(pool.submit(solver.solve_watched, SMALL, 1, solver.Progress(note)))
                assert waiting.wait(60)

        first = solver.solve_watched(SMALL, 1, solver.Progress(advance=start_second))
    assert second[0].result().first_player_wins == first.first_player_wins
    assert heard == [
        "Another run is solving these rules. Waiting for it.",
        "These rules are already solved, and the table is sound.",
    ]


@pytest.mark.parametrize(
    ("damage", "first_redone"),
    [
        (lambda data: data[:-500_000] + bytes(500_000), 2),
        (lambda data: data[:-500_000], 2),
        (lambda data: data.replace(b'"2": "settled ', b'"2": "settled-', 1), 2),
        (lambda data: b'{"saved": 3}'.ljust(4096) + data[4096:], 1),
        (lambda data: b"\xff" + data[1:], 1),
    ],
)
def test_a_damaged_checkpoint_is_not_trusted(table_folder, damage, first_redone):
    interrupted_solve()
    (checkpoint,) = table_folder.glob("*.partial")
    checkpoint.write_bytes(damage(checkpoint.read_bytes()))
    sweeps = [text for text in solved_aloud(table_folder) if text.startswith("Stage")]
    assert sweeps[0] == f"Stage {first_redone} of 3, sweep 1"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: b"[]".ljust(4096) + data[4096:],
        lambda data: data.replace(b'"positions": 2', b'"positions": 3', 1),
        lambda data: data.replace(b'"version": 1', b'"version": 2', 1),
        lambda data: data[:4100] + b"\1" + data[4101:],
        lambda data: data[:20_000] + data[20_000:].replace(b"\x7f", b"\x7e"),
    ],
)
def test_damage_is_detected_and_repaired(damage, caplog):
    path = solve(SMALL).path
    data, right = path.read_bytes(), coach.chances(CHOICE)
    tables.close_all()
    path.write_bytes(damage(data))
    assert not hint(CHOICE, COLOUR_NAMES).exact
    assert "trouble solve" in caplog.text
    with pytest.raises(TroubleError, match="trouble solve"):
        bots.create("perfect").choose(CHOICE)
    solve(SMALL)
    assert hint(CHOICE, COLOUR_NAMES).exact
    assert coach.chances(CHOICE) == pytest.approx(right, abs=1e-5)


def test_a_table_for_other_rules_is_detected():
    shutil.copy(solve(Rules(pegs=2, warps=True)).path, tables.table_path(rules_code(SMALL)))
    with pytest.raises(TroubleError, match="for other rules"):
        bots.create("perfect").choose(CHOICE)


@pytest.mark.parametrize(("option", "reason"), [("teams", "Teams"), ("power_die", "Power Die")])
def test_unsolvable_rules_are_refused_with_the_reason(option, reason):
    with pytest.raises(RulesError, match=reason):
        solve(Rules(**{option: True}))


def test_it_refuses_to_start_without_the_room(monkeypatch, table_folder):
    monkeypatch.setattr(machine, "free_memory", lambda: 10**9)
    with pytest.raises(TroubleError, match=r"needs 1\.9 GB of memory, and only 1\.0 GB"):
        solve()
    usage = shutil.disk_usage(table_folder)._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    with pytest.raises(TroubleError, match="MB of disk"):
        solve(SMALL)
    assert not any(file.stat().st_size for file in table_folder.iterdir())
