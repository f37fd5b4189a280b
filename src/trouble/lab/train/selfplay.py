"""Training examples: from solved tables, and from a network playing itself."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from trouble.bots.plies import BOARD, PLAYING, RULES, SEAT, STATE_COLUMNS, WON
from trouble.bots.search import Candidates, Chances, Evaluator, Search, every_pop, rotated
from trouble.bots.tables import Ints
from trouble.engine import core
from trouble.engine.options import OPTIONS, Support, conflict_in, unsupported
from trouble.engine.rules import EDITIONS, Rules, rules_code
from trouble.lab.outcomes import list_outcomes

Examples = tuple[Ints, Chances]

_EXPLORATION = 0.12  # The share of moves made at random, so that poor positions are met too.
_HOUSE_RULED = 0.7  # The share of games in which the edition is changed.
_TRACE = 0.93  # How much of a later position's correction reaches the one before it.
_POWER_SIDES = np.array([core.power_face(side) for side in range(6)])


def is_held_out(states: Ints) -> NDArray[np.bool_]:
    """One two-player placement in sixteen is never trained on, whoever is to pop."""
    own, other = (states[:, BOARD + seat].astype(np.uint64) for seat in (0, 2))
    mixed = (own + other) * 0x9E3779B97F4A7C15 ^ own * other
    sixteenth = (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 >> 60
    held: NDArray[np.bool_] = (sixteenth == 0) & (states[:, PLAYING] == 0b0101)
    return held


def opening(rules: Rules, playing: int) -> list[int]:
    """The state before the first pop."""
    code = rules_code(rules)
    return [
        code,
        *(core.first_pegs(code) * (playing >> seat & 1) for seat in range(4)),
        0,
        playing,
        0,
    ]


def varied_openings(duel: bool, random: np.random.Generator, count: int = 4000) -> Ints:
    """Starts under many rules: the editions, and editions with house rules."""
    openings = []
    for _ in range(count):
        rules = Rules.edition(str(random.choice(["classic", *EDITIONS])))
        if random.random() < _HOUSE_RULED:
            rules = with_house_rules(rules, Support.NETWORKS, random)
        seats = [0b0101] * 6 + [0b0011, 0b1001] if duel else [0b1111] * 6 + [7, 11, 13] * 2
        playing = int(random.choice(seats))
        if not duel and random.random() < 0.15:
            rules, playing = replace(rules, teams=True), 0b1111
        openings.append(opening(rules, playing))
    return np.array(openings)


def with_house_rules(rules: Rules, support: Support, random: np.random.Generator) -> Rules:
    """The rules with some options drawn afresh: mostly a few, as families do, and at times many."""
    often = random.choice([0.2, 0.2, 0.5])
    while True:
        settings = rules.options
        for name, option in OPTIONS.items():
            if name not in ("teams", "play_on") and random.random() < often:
                settings[name] = option.values[random.integers(len(option.values))].setting
        if not conflict_in(settings) and not unsupported(settings, support):
            return Rules(**settings)


def pops_for(states: Ints, random: np.random.Generator) -> tuple[Ints, Ints]:
    """A die and a Power Die face for each state."""
    die, side = random.integers(6, size=(2, len(states)))
    return die + 1, _POWER_SIDES[side] * (states[:, RULES] & core.POWER_DIE != 0)


class Games:
    """Many games, played by an evaluator. One that ends begins again from a random opening."""

    def __init__(
        self, evaluator: Evaluator, openings: Ints, count: int, random: np.random.Generator
    ) -> None:
        self._search = Search(evaluator, lister=list_outcomes)
        self._openings, self._random = openings, random
        self.states = random.choice(openings, count)

    def step(self, exploration: float = _EXPLORATION) -> tuple[Ints, Candidates]:
        """Pop and move once in every game. Returns the pops, and the moves that they allowed."""
        popped = np.column_stack([self.states, *pops_for(self.states, self._random)])
        candidates = self._search.candidates(popped)
        self._move(candidates, np.arange(len(popped)), candidates.best(), exploration)
        return popped, candidates

    def evaluated(self, steps: int) -> Examples:
        """The position after every legal move, with the evaluator's chances. For a solved table."""
        states, chances = [], []
        for _ in range(steps):
            outcomes, _, values = self.step()[1]
            going = outcomes[:, WON] == 0
            states.append(outcomes[going, :STATE_COLUMNS])
            chances.append(rotated(values[going], -outcomes[going, SEAT]))
        return np.concatenate(states), np.concatenate(chances)

    def improved(self, steps: int) -> Examples:
        """The positions played through, with better values than the evaluator's own.

        Each is the mean over every face, plus what later positions showed the evaluator to have
        got wrong. This is TD(lambda) with the luck of the dice taken out.
        """
        trail = []
        for _ in range(steps):
            states = self.states
            popped, odds, firsts = every_pop(states)
            candidates = self._search.candidates(popped)
            best = candidates.best()
            means = np.add.reduceat(candidates.chances[best] * odds[:, None], firsts)
            die, power = pops_for(self.states, self._random)
            pop = firsts + die - 1 + 6 * power
            played = self._move(candidates, pop, best[pop], _EXPLORATION)
            outcome = candidates.outcomes[played]
            trace = _TRACE * ((played == best[pop]) & (outcome[:, WON] == 0))
            trail.append((states, means, candidates.chances[played], outcome[:, SEAT], trace))
        targets = [trail[-1][1]]
        for _, means, assumed, seats, trace in trail[-2::-1]:
            targets.append(means + trace[:, None] * (rotated(targets[-1], seats) - assumed))
        return np.concatenate([step[0] for step in trail]), np.concatenate(targets[::-1])

    def _move(self, candidates: Candidates, pop: Ints, best: Ints, exploration: float) -> Ints:
        ends = np.append(candidates.firsts, len(candidates.outcomes))
        any_move = self._random.integers(ends[pop], ends[pop + 1])
        played = np.where(self._random.random(len(pop)) < exploration, any_move, best)
        self.states = candidates.outcomes[played, :STATE_COLUMNS]
        won = candidates.outcomes[played, WON] != 0
        self.states[won] = self._random.choice(self._openings, won.sum())
        return played
