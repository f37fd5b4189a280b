"""Random rules, positions, pops and games, for Hypothesis."""

import random

from hypothesis import assume
from hypothesis import strategies as st

from tests import oracle
from trouble import Dice, Game, Position, Rules

SWITCHES = ("double_trouble", "warps", "power_die", "play_on", "teams", "head_start", "safe_start")


@st.composite
def rules(draw):
    one = draw(st.sampled_from(["move", "enter", "others_enter"]))
    return Rules(
        one=one,
        max_pops=draw(st.sampled_from([None, 1, 2, 3])),
        blocked_six=draw(st.sampled_from(["pop_again", "end_turn"])),
        exact_finish=one != "others_enter" and draw(st.booleans()),
        first=draw(st.sampled_from(["highest_pop", "youngest"])),
        pegs=draw(st.sampled_from([4, 3, 2, 1])),
        **{name: draw(st.booleans()) for name in SWITCHES},
    )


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
    for colour in playing * chosen.pegs:
        step = rng.choice([-1, -1, 0, *range(32)])
        taken = step >= 0 and oracle.occupant(state, colour, step)
        state.pegs[colour].append(-1 if taken else step)
        if chosen.power_die and not taken and 0 <= step < 28 and rng.random() < 0.3:
            state.shields[colour] = step
    state.done = [colour for colour in playing if min(state.pegs[colour]) >= 28]
    assume(len(state.done) <= (chosen.teams or (chosen.play_on and len(playing) > 2)))
    state.turn = rng.choice([colour for colour in playing if colour not in state.done])
    state.pops = rng.randrange(chosen.max_pops or 1)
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
