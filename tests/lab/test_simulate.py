import socket
import tracemalloc
from collections import Counter
from dataclasses import replace

import pytest

from trouble import Rules, TroubleError, bots
from trouble.bots.network import Network
from trouble.lab import reports, simulate
from trouble.lab.simulator import workers
from trouble.lab.simulator.matches import Match
from trouble.lab.simulator.run import simulate_watched
from trouble.lab.statistics import share

pytestmark = pytest.mark.slow


def timeless(result):
    return replace(result, seconds=0)


def test_random_play_gives_the_published_figures():
    """From "Trouble strategy", on the blog Dave Computes: per player and game."""
    result = simulate(games=400_000, seed=1)
    each = 2 * result.games
    assert round(result.pops / each) == 55
    assert round(result.bumps / each, 1) == 1.1
    assert round(result.entries / each, 1) == 4.7
    assert round(result.stuck / each) == 15
    assert round(result.choices / each) == 16
    assert round(result.seats[0].share, 2) == 0.51


def test_the_simple_bots_are_as_strong_as_published():
    gentle, bumper, tactical = (
        simulate(None, [name, "random"], 60_000, seed=1).bots[0]
        for name in ("gentle", "bumper", "tactical")
    )
    assert gentle.high < 0.5
    assert round(bumper.share, 2) == 0.64
    assert tactical.low > 0.68


@pytest.mark.parametrize(
    "rules",
    [*map(Rules.edition, ("modern", "warp", "power", "quick")), Rules(teams=True, safe_start=True)],
    ids=repr,
)
def test_tactical_beats_bumper_under_other_rules(rules):
    won = simulate(rules, ["tactical", "bumper"], 12_000, seed=1).bots
    assert won[0].low > won[1].high


@pytest.mark.parametrize("players", ["tactical,random", "expert,gentle"])
def test_a_seed_gives_the_same_result_on_any_number_of_threads(players):
    rules, names = Rules.edition("quick"), tuple(players.split(","))
    two_parts = Match(rules, names, 0, 1, False).games_in_a_part + 100
    one, three, few, other = (
        timeless(simulate(rules, names, games, seed=seed, threads=threads))
        for games, seed, threads in ((two_parts, 5, 1), (two_parts, 5, 3), (99, 5, 3), (99, 6, 3))
    )
    assert one == three
    assert few.lengths != other.lengths


def test_the_experts_games_use_no_threads_but_those_asked_for(monkeypatch):
    """NumPy's matrix products would start threads of their own."""
    monkeypatch.delattr(Network, "activations")
    assert simulate(Rules(pegs=2), ["expert", "random"], 4, seed=1, threads=1).choices > 0


def test_a_run_without_a_seed_says_how_to_repeat_it():
    result = simulate(games=100)
    assert timeless(result) == timeless(simulate(games=100, seed=result.seed))


def test_a_dask_cluster_plays_the_same_games(tmp_path):
    from distributed import LocalCluster  # noqa: PLC0415

    def play(**where):
        return timeless(simulate(None, ["bumper", "random", "gentle"], 30_000, seed=2, **where))

    here = play()
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        assert play(scheduler=cluster.scheduler_address) == here
        assert cluster.scheduler.n_tasks == 3


def test_a_scheduler_that_does_not_answer_gets_a_message(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf, pytest.raises(TroubleError, match="Cannot reach"):
        deaf.bind(("127.0.0.1", 0))
        simulate(scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


@pytest.mark.parametrize(("players", "teams"), [(2, False), (3, False), (4, False), (4, True)])
def test_every_bot_gets_every_colour_and_every_start_equally_often(players, teams):
    lineups = Match(Rules(teams=teams), ("random",) * players, 0, 1, False).lineups()
    seen = Counter((bot, c, line.first) for line in lineups for c, bot in line.bots.items())
    assert len(seen) == players**3
    assert len(set(seen.values())) == 1


def test_wins_go_to_the_right_bot_seat_and_colour():
    result = simulate(None, ["gentle", "random", "tactical"], 18_000, seed=1)
    assert result.bots[0].high < result.bots[1].low < result.bots[1].high < result.bots[2].low
    for group in reports.groups(result).values():
        assert sum(entry.wins for entry in group) == result.games
    rules = Rules(pegs=1, head_start=True, exact_finish=False)
    sprint = simulate(rules, ["random"] * 4, 40_000, seed=1)
    assert sprint.seats[0].low > sprint.seats[3].high
    assert all(abs(colour.share - 0.25) < 0.01 for colour in sprint.colours)


def test_partners_both_win():
    result = simulate(Rules(teams=True), ["tactical", "random", "gentle", "random"], 500, seed=1)
    wins = [bot.wins for bot in result.bots]
    assert wins[:2] == wins[2:]
    assert sum(wins[:2]) == 500


def test_capped_games_are_counted():
    result = simulate(games=2000, seed=1, cap=100)
    assert 0 < result.capped < result.games == sum(result.lengths) == 2000
    assert result.capped + sum(bot.wins for bot in result.bots) == 2000
    assert len(result.lengths) == 101


def test_a_python_bot_plays_as_its_compiled_twin_does():
    rules = Rules.edition("warp", play_on=True)
    twin = simulate(rules, [bots.create("bumper"), "random", "tactical"], 60, seed=3)
    compiled = simulate(rules, ["bumper", "random", "tactical"], 60, seed=3)
    assert (twin.lengths, twin.seats) == (compiled.lengths, compiled.seats)


def test_a_bot_that_cheats_is_named():
    class Cheat:
        def choose(self, position):
            return "F4"

    with pytest.raises(TroubleError, match=r"Cheat.*not a legal move"):
        simulate(None, [Cheat(), "random"], 5)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_reports_the_games_so_far(threads):
    def interrupt(_played):
        raise KeyboardInterrupt

    result = simulate_watched(Rules(), ["random"] * 2, 10**12, 1, threads, watch=interrupt)
    assert result.interrupted
    assert timeless(replace(result, interrupted=False)) == timeless(
        simulate(games=result.games, seed=1)
    )


def test_memory_does_not_grow_with_the_number_of_games():
    def peak(games):
        tracemalloc.start()
        simulate(games=games, seed=1, threads=2, cap=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(10**5)
    assert peak(3 * 10**7) < 2 * peak(10**6)


def test_intervals_are_wilsons():
    found = share("a", 8, 10)
    assert (found.low, found.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert (share("a", 0, 3).low, share("a", 3, 3).high) == (0, 1)


def test_names_stay_inert_in_reports():
    result = simulate(games=4, seed=1)
    result = replace(result, bots=(replace(result.bots[0], name="=1+\x1b[2J"), result.bots[1]))
    assert "bot,'=1+?[2J," in reports.as_csv(result)
    assert "\x1b" not in reports.as_table(result)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"bots": ["random"]}, "two to four"),
        ({"bots": ["random", "clever"]}, "no bot 'clever'"),
        ({"bots": ["random", object()]}, "is not a bot"),
        ({"bots": ["random", "perfect"]}, "trouble solve --edition classic"),
        ({"bots": ["random", "perfect", "random"]}, "only two-player"),
        ({"rules": Rules(teams=True), "bots": ["random"] * 3}, "Teams need"),
        ({"games": 0}, "number of games"),
        ({"games": 1.5}, "whole number"),
        ({"threads": 0}, "threads"),
        ({"cap": -1}, "cap"),
    ],
)
def test_mistakes_are_refused(arguments, message):
    with pytest.raises(TroubleError, match=message):
        simulate(**arguments)
