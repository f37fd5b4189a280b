"""Random rules, positions, pops and games, for Hypothesis."""

import random

from hypothesis import assume
from hypothesis import strategies as st

from tests import oracle
from trouble import Dice, Game, Position, Rules
from trouble.engine.options import CONFLICTS, OPTIONS


@st.composite
def rules(draw, support=None):
    """Any rules; or any that the solver, or the networks, support."""
    settings = {}
    for name, option in OPTIONS.items():
        classic, *others = option.values
        others = [value for value in others if support is None or support in value.support]
        # With too many house rules at once, each would hide the others.
        settings[name] = draw(st.sampled_from([classic, classic, *others])).setting
    return Rules(**settled(settings))


def settled(settings):
    """The settings, with whatever else has to change to allow them."""
    settings = Rules().options | settings
    for conflict in CONFLICTS:
        if settings[conflict.option] in conflict.settings:
            settings[conflict.other] = conflict.must_be
    return settings


def each_change():
    """For every value of every option but the classic one, the least change that has it."""
    return [
        {option.name: value.setting} for option in OPTIONS.values() for value in option.values[1:]
    ]


def colours(chosen):
    fewest = 4 if chosen.teams else 2
    return st.lists(st.sampled_from(oracle.ORDER), min_size=fewest, max_size=4, unique=True)


@st.composite
def positions(draw, rule_sets=None):
    """An unfinished position, before its pop."""
    chosen = draw(rules() if rule_sets is None else rule_sets)
    playing = draw(colours(chosen))
    rng = random.Random(draw(st.integers(0, 2**32)))
    state = oracle.State(chosen.options, {colour: [] for colour in playing}, None)
    # Some colours keep off the track, and some crowd its end, where the house rules bite.
    kinds = [[-1, -1, 0, *range(32)]] * 3 + [[-1, -1, -1, 30, 31], [-1, 0, *range(24, 32)]]
    spots = {colour: rng.choice(kinds) for colour in playing}
    for colour in playing * chosen.pegs:
        step = rng.choice(spots[colour])
        taken = step >= 0 and oracle.occupant(state, colour, step)
        state.pegs[colour].append(-1 if taken else step)
        if chosen.power_die and not taken and 0 <= step < 28 and rng.random() < 0.3:
            state.shields[colour] = step
    state.done = [colour for colour in playing if min(state.pegs[colour]) >= 28]
    assume(len(state.done) <= (chosen.teams or (chosen.play_on and len(playing) > 2)))
    state.turn = rng.choice([colour for colour in playing if colour not in state.done])
    state.pops = rng.randrange(chosen.max_pops or 1)
    if chosen.empty_track == "three_tries" and oracle.waiting(state, state.turn):
        state.tries = rng.randrange(3)
    if chosen.third_six == "lost" and not state.tries:
        state.sixes = min(rng.randrange(3), state.pops if chosen.max_pops else 2)
    return Position.parse(str(state), chosen)


def pops(chosen):
    """Every pop that these rules' dice can show."""
    powers = ("blank", "boost", "start", "shield") if chosen.power_die else (None,)
    return [(die, power) for die in range(1, 7) for power in powers]


def play_randomly(game, seed=0, steps=100_000):
    rng = random.Random(seed)
    for _ in range(steps):
        if game.is_over:
            break
        moves = game.position.moves
        game.play(rng.choice(moves)) if moves else game.pop()
    return game


@st.composite
def games(draw, steps=None):
    chosen = draw(rules())
    seed = draw(st.integers(0, 2**32))
    game = Game(chosen, draw(colours(chosen)), dice=Dice.seeded(seed))
    return play_randomly(game, seed, steps or draw(st.integers(0, 400)))
