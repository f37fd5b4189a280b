import shutil
from dataclasses import replace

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
        pegs for pegs in solver.plan(rules).placements if not core.is_finished(code, int(pegs))
    ]
    own, other, pops = (a.ravel() for a in np.meshgrid(racing, racing, range(rules.max_pops or 1)))
    columns = np.broadcast_arrays(code, own, 0, other, 0, 0, OPPOSITE, pops)
    states = np.column_stack(columns)[own & core.from_seat(other, 2) == 0][::7]
    assert np.abs(search.expected(states) - search.evaluator(states)).max() < 1e-6


@pytest.mark.parametrize("edition", ["classic", "warp"])
def test_the_narrow_values_of_big_tables_are_good_to_a_ten_thousandth(edition, monkeypatch):
    rules = Rules.edition(edition, pegs=2)

    def chances():
        path = solve(rules).path
        values = tables.find(rules_code(rules)).values[:, :-1, :-1]
        scaled = (values - 1.0) / (tables.FULL[values.itemsize] - 2)
        del values
        tables.close_all()
        path.unlink()
        return scaled

    wide = chances()
    monkeypatch.setattr(solver, "_WIDE_UP_TO", 0)
    assert 1e-6 < np.abs(chances() - wide).max() < 1e-4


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
    (table_folder / "solved-200c.99999999.tmp").write_text("Left by a crash.")
    heard = []
    watcher = solver.Progress(heard.append, lambda _share, text: heard.append(text))
    solution = solver.solve_watched(SMALL, 2, watcher)
    assert heard[1:3] == ["Going on from where the last run stopped.", "Stage 3 of 3, sweep 1"]
    assert solution.first_player_wins == pytest.approx(0.514744, abs=2e-6)
    assert list(table_folder.iterdir()) == [solution.path]


def test_a_damaged_checkpoint_is_not_trusted(table_folder):
    interrupted_solve()
    (checkpoint,) = table_folder.iterdir()
    checkpoint.write_bytes(checkpoint.read_bytes()[:-500_000] + bytes(500_000))
    assert solve(SMALL).first_player_wins == pytest.approx(0.514744, abs=2e-6)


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
    monkeypatch.setattr(machine, "free_memory", lambda: 2 * 10**9)
    with pytest.raises(TroubleError, match=r"needs 3\.8 GB of memory, and only 2\.0 GB"):
        solve()
    usage = shutil.disk_usage(table_folder)._replace(free=10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: usage)
    with pytest.raises(TroubleError, match="MB of disk"):
        solve(SMALL)
    assert not list(table_folder.iterdir())
