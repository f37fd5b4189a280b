import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings

from tests import strategies
from trouble import IllegalMoveError, Position, Rules, TroubleError, bots, coach
from trouble.bots import network
from trouble.bots.features import features
from trouble.bots.search import Search, popped_row
from trouble.engine.options import OPTIONS, Support, unsupported
from trouble.engine.pieces import COLOURS
from trouble.lab import simulate

LINES = (Path(__file__).parents[1] / "data" / "solved.jsonl").read_text("utf-8").splitlines()
SOLVED = [
    (Position.parse(case["position"]).pop(case["die"])[0], case["chances"])
    for case in map(json.loads, LINES)
]


@pytest.mark.slow
def test_it_gives_up_almost_nothing_against_the_solved_game():
    bot = bots.create("expert")
    costs = [max(true.values()) - true[str(bot.choose(popped))] for popped, true in SOLVED]
    assert np.mean(costs) <= 0.0002


def test_its_chances_are_close_to_the_solved_games():
    errors = [
        abs(chance - true[str(move)])
        for popped, true in SOLVED
        for move, chance in coach.chances(popped).items()
    ]
    assert np.mean(errors) <= 0.005


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules.edition("warp"), 2), (Rules.edition("modern"), 3), (Rules(teams=True), 2)],
    ids=repr,
)
def test_it_beats_a_table_of_tactical_bots(rules, players):
    games = 4000 if rules.teams else 1800  # Its lead in teams is only about four points.
    result = simulate(rules, ["expert", *["tactical"] * (players - 1)], games, seed=1)
    assert result.bots[0].low > 1 / players


@settings(max_examples=40)
@given(strategies.positions())
def test_its_search_follows_the_engine_under_any_rules(position):
    for pop in strategies.pops(position.rules)[::5]:
        popped = position.pop(*pop)[0]
        if not popped.moves:
            continue
        assert bots.create("expert").choose(popped) in popped.moves
        outcomes = Search(network.shipped(4)).candidates(np.array([popped_row(popped)])).outcomes
        listed = {row[8]: row for row in outcomes.tolist()}
        assert len(listed) == len(popped.moves)
        for move in popped.moves:
            after, row = popped.play(move)[0], listed[1 << move.source % 33]
            assert row[10] == (after.places != popped.places)
            if not row[10]:
                assert tuple(row[:8]) == popped_row(after)[:8]
                assert COLOURS[(COLOURS.index(popped.turn) + row[9]) % 4] == after.turn


def test_the_networks_see_each_option_that_says_so_and_each_counter():
    def seen(text, **options):
        position = Position.parse(text, Rules(**strategies.settled(options)))
        return features(np.array([popped_row(position)[:8]])).tobytes()

    board = "red= green=3 blue= yellow="
    changes = [
        change
        for change in strategies.each_change()
        if OPTIONS[next(iter(change))].bears_on_chances
        and not unsupported(strategies.settled(change), Support.NETWORKS)
        and change != {"max_pops": 3}  # It is seen from the second pop, when the limit is near.
    ]
    views = [seen(board), *(seen(board, **change) for change in changes)]
    for counts in ("", "tries=1", "tries=2", "sixes=1", "sixes=2"):
        views.append(seen(f"{board} {counts}", empty_track="three_tries", third_six="lost"))
    assert len(set(views)) == len(views)


def test_it_still_tries_when_play_goes_on_for_places():
    rules = Rules(play_on=True)
    longer = Position.parse("red=3,20 green=F1,F2,F3,F4 blue=H,H,2,10 die=4", rules)
    duel = Position.parse("red=3,20 blue=H,H,2,10 die=4", rules)
    assert coach.chances(longer) == coach.chances(duel)


def test_threads_can_share_it():
    bot, positions = bots.create("expert"), [popped for popped, _ in SOLVED[:80]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, positions)) == list(map(bot.choose, positions))


@pytest.mark.slow
def test_it_needs_numpy_alone_and_only_when_asked():
    program = """if True:
        import sys, trouble
        assert "numpy" not in sys.modules
        popped = trouble.Position.parse("red=2,20 blue=22 die=6")
        trouble.bots.create("expert").choose(popped), trouble.coach.chances(popped)
        assert "numba" not in sys.modules
    """
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_its_weights_are_small():
    sizes = [path.stat().st_size for path in Path(bots.__file__).parent.glob("*.npz")]
    assert len(sizes) == 2
    assert sum(sizes) < 1_000_000


def test_mistakes_get_our_errors():
    with pytest.raises(IllegalMoveError):
        bots.create("expert").choose(Position.start())
    popped = Position.parse("red=2,20 blue=22 die=6", Rules.edition("modern", pegs=3))
    with pytest.raises(TroubleError, match="trouble solve --edition modern --rule pegs=3"):
        bots.create("perfect").choose(popped)
    with pytest.raises(TroubleError, match="opposite seats"):
        bots.create("perfect").choose(Position.parse("red=2,20 green=22 die=6"))
