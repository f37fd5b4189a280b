"""The compiled kernel, the engine and the naive oracle agree move for move."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracle, strategies
from trouble import Position, Rules, bots
from trouble.bots import scores
from trouble.bots.simple import KINDS
from trouble.engine.pieces import PLACE_AT, POWERS
from trouble.engine.position import raw
from trouble.engine.rules import EDITIONS
from trouble.lab import solve
from trouble.lab.simulator import kernel
from trouble.lab.simulator.matches import Match, Run, position_in

pytestmark = pytest.mark.slow


def follow(match, game, check_choice=None):
    """Step one compiled game, with the engine and the oracle beside it."""
    rules, run = match.rules, Run(match, range(game, game + 1))
    lineup = match.lineups()[game % len(match.lineups())]
    position = Position.start(rules, match.colours, lineup.first)
    naive, batch, kinds, choices, stuck = oracle.State.of(position), run.batch, [], 0, 0
    while run.advance(1):
        die, power = int(batch.die[0]), POWERS[batch.power[0]] if rules.power_die else None
        results = oracle.outcomes(naive, die, power)
        popped, events = position.pop(die, power)
        assert position_in(rules, batch, 0) == (popped if popped.moves else position)
        source = str(PLACE_AT[int(batch.source[0])]) if batch.source[0] else "-"
        if len(popped.moves) > 1 and check_choice:
            check_choice(match.players[lineup.bots[popped.turn]], popped, batch, source)
        position, more = popped.play(source) if popped.moves else (popped, ())
        naive = results[source]
        assert str(naive) == str(position)
        kinds += [
            "entry" if event.kind == "moved" and event.source == -1 else event.kind
            for event in events + more
        ]
        choices, stuck = choices + (len(results) > 1), stuck + (source == "-")
    assert position.is_over
    assert oracle.ORDER[run.tally.wins.sum(axis=0).argmax()] in position.winners
    assert run.tally.lengths[kinds.count("popped")] == 1
    assert list(run.tally.totals) == [
        kinds.count("entry"),
        kinds.count("bumped"),
        stuck,
        choices,
        0,
    ]


def same_as_interpreted(name, popped, batch, source):
    if name in KINDS:
        liked = scores.favourites(KINDS[name], *raw(popped))
        assert source == str(PLACE_AT[scores.pick(liked, int(batch.tiebreak[0]))])
    else:
        assert source == str(bots.create(name).choose(popped))


@settings(max_examples=60)
@given(strategies.rules(), st.lists(st.sampled_from([*KINDS]), min_size=2, max_size=4), st.data())
def test_any_options_and_any_simple_bots(rules, players, data):
    players = players[:2] if rules.teams and len(players) == 3 else players
    match = Match(rules, tuple(players), data.draw(st.integers(0, 2**64 - 1)), 10_000, False)
    follow(match, data.draw(st.integers(0, 1000)), same_as_interpreted)


@pytest.mark.parametrize("change", strategies.each_change(), ids=str)
def test_each_option_alone(change):
    follow(Match(Rules(**strategies.settled(change)), ("random",) * 4, 5, 10_000, False), 0)


@settings(max_examples=8)
@given(strategies.rules())
def test_expert_chooses_the_same_in_the_simulator(rules):
    players = ("expert",) * (4 if rules.teams or rules.warps else 3)
    follow(Match(rules, players, 1, 10_000, False), 0, same_as_interpreted)


def test_perfect_chooses_the_same_in_the_simulator():
    rules = Rules.edition("modern", pegs=2)
    solve(rules)
    for game in range(4):
        follow(Match(rules, ("perfect", "expert"), 1, 10_000, False), game, same_as_interpreted)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *((Rules.edition(name), 2 + index % 3) for index, name in enumerate(EDITIONS)),
        (Rules.edition("power", teams=True, warps=True, safe_start=True), 2),
        (Rules(play_on=True, one="enter"), 4),
        (Rules(empty_track="three_tries", third_six="lost", lane="bounce", must_bump=True), 2),
    ],
    ids=repr,
)
def test_full_lanes_and_kernels_for_fixed_rules_play_the_same_games(rules, players):
    general, fixed = (Match(rules, ("random",) * players, 7, 10_000, f) for f in (False, True))
    games = range(2 * kernel.LANES + 3)
    singly = [general.play(range(game, game + 1)) for game in games]
    for together in (general.play(games), fixed.play(games)):
        for total, parts in zip(together, zip(*singly, strict=True), strict=True):
            assert np.array_equal(total, sum(parts))


def test_the_dice_are_fair():
    run = Run(Match(Rules.edition("power"), ("random",) * 4, 3, 10_000, False), range(10**6))
    counts, last = np.zeros((6, 6, 4)), np.ones(kernel.LANES, int)
    for _ in range(2000):
        run.advance(1)
        die, power = run.batch.die[: kernel.LANES].copy(), run.batch.power[: kernel.LANES]
        np.add.at(counts, (last - 1, die - 1, power), 1)
        last = die
    expected = counts.sum() / 216 * np.array([3, 1, 1, 1])
    assert ((counts - expected) ** 2 / expected).sum() < 210  # Chi-squared, 143 degrees of freedom.
