"""The figures of docs/lab.md and docs/coach.md. Name the parts to run, or none.

`solved`, `ladder` and `accuracy` need the table from `trouble solve`.
"""

import json
import random
import sys
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import house_rules
import numpy as np

from trouble import Dice, Game, Position, Rules, bots, coach
from trouble.bots import scores
from trouble.bots.plies import SOURCE
from trouble.bots.search import Search
from trouble.bots.simple import KINDS
from trouble.bots.tables import canonical_rules, find
from trouble.engine.options import Support, unsupported
from trouble.engine.pieces import DEFAULT_COLOURS
from trouble.engine.rules import EDITIONS, rules_code
from trouble.lab import networks, simulate, solve
from trouble.lab.train import audits, selfplay
from trouble.lab.train import run as train

SOLVED = Path(__file__).parents[1] / "tests" / "data" / "solved.jsonl"
GAMES = 3072


def solved() -> None:
    """The full table against values from a separate solver, and against its own play."""
    exact, gaps = solve().first_player_wins, []
    for case in map(json.loads, SOLVED.read_text("utf-8").splitlines()):
        chances = coach.chances(Position.parse(case["position"]).pop(case["die"])[0])
        gaps += [abs(chance - case["chances"][str(move)]) for move, chance in chances.items()]
    print(f"{len(gaps)} reference values: the largest difference is {max(gaps):.6f}")
    first = simulate(None, ["perfect"] * 2, 200_000, seed=1).seats[0]
    print(f"The first player wins {exact:.6f} by the table, and in play: {first}")


def ladder() -> None:
    """Two-player classic: every bot against `random` and against `perfect`."""
    for name in (*KINDS, "expert", "perfect"):
        games = 18_432 if name == "expert" else 49_152
        for rival in ("random", "perfect"):
            print(f"against {rival}:", simulate(None, [name, rival], games, seed=1).bots[0])


def hinted(popped: np.ndarray) -> np.ndarray:
    """The sources that the coach would hint at in a duel, with no table."""
    candidates = Search(networks.shipped(2)).candidates(popped, ahead=True)
    return candidates.outcomes[candidates.best(), SOURCE]


def accuracy() -> None:
    """Points given up per choice, in positions that the network was not trained on."""

    def simple(kind: int, popped: np.ndarray) -> np.ndarray:
        exploration = random.Random(1)
        liked = (scores.favourites(kind, r[0], tuple(r[1:6]), *r[6:]) for r in popped.tolist())
        return np.array(
            [scores.pick(best, exploration.getrandbits(scores.TIEBREAK_BITS)) for best in liked]
        )

    for edition in ("classic", "modern"):
        if not find(rules_code(Rules.edition(edition))):
            print(f"{edition} is not solved yet")
            continue
        exam = audits.HeldOutChoices(Rules.edition(edition), games=1000, steps=800, seed=2)
        cost = exam.cost(networks.expert_sources)
        print(f"{edition}, {len(exam.popped):,} choices: expert gives up {100 * cost:.4f} points")
        print(f"  hints give up {100 * exam.cost(hinted):.4f}")
        print(f"  its chances are off by {100 * exam.error():.3f} points")
        for name, kind in KINDS.items():
            print(f"  {name} gives up {100 * exam.cost(partial(simple, kind)):.3f}", flush=True)


def small_games() -> None:
    """Points given up per choice with two pegs: under each house rule, and under mixtures."""
    singles = [replace(rules, pegs=2) for rules in house_rules.one_at_a_time().values()]
    taught, random = set(map(canonical_rules, train.small_solved_rules())), np.random.default_rng(2)
    mixtures: list[Rules] = []
    while len(mixtures) < 12:
        rules = replace(selfplay.with_house_rules(Rules(), Support.SOLVER, random), pegs=2)
        mixtures += [rules] * (canonical_rules(rules) not in taught)
    for rules in (*singles, *mixtures):
        if not unsupported(rules.options, Support.SOLVER):
            solve(rules)
            exam = audits.HeldOutChoices(rules, games=500, steps=400, seed=2)
            cost = exam.cost(networks.expert_sources)
            figures = f"{100 * cost:.3f}, and hints {100 * exam.cost(hinted):.3f}"
            print(f"{rules}, {len(exam.popped):,} choices: {figures}", flush=True)


def against_tactical(rules: Rules, players: int, games: int) -> str:
    won = simulate(rules, ["expert", *["tactical"] * (players - 1)], games, seed=1).bots[0]
    return f"{100 * won.share:.1f} ± {50 * (won.high - won.low):.1f}"


def house() -> None:
    """One expert against one `tactical` bot, and against three, under each house rule."""
    for name, rules in house_rules.one_at_a_time().items():
        games = GAMES * (4 if rules.must_enter else 1)  # Its edge at four is the smallest.
        cells = [against_tactical(rules, 2, GAMES), against_tactical(rules, 4, games)]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def tables() -> None:
    """One expert at a table of `tactical` bots."""
    for edition in EDITIONS:
        cells = []
        for players, teams in ((2, False), (3, False), (4, False), (2, True)):
            rules = Rules.edition(edition, teams=teams)
            games = GAMES * (4 if rules.pegs == 2 else 1)  # Its edge is smallest in short games.
            cells.append(against_tactical(rules, players, games))
        print(f"| `{edition}` | {' | '.join(cells)} |", flush=True)


def calibration() -> None:
    """The coach's chances in four-player games, against how they ended."""
    for edition in ("classic", "power"):
        bands = audits.calibration(Rules.edition(edition), 10_000, seed=1, every=32)
        print(f"| `{edition}`: said | {' | '.join(f'{100 * band.said:.1f}' for band in bands)} |")
        print(f"| won | {' | '.join(f'{100 * band.won:.1f}' for band in bands)} |", flush=True)


def thinking() -> None:
    """How long `expert` takes over a choice, in processor time."""
    bot = bots.create("expert")

    def milliseconds(position: Position) -> float:
        start = time.process_time()
        bot.choose(position)
        return 1000 * (time.process_time() - start)

    for edition in ("classic", "modern", "power"):
        times = []
        for seed in range(20):
            game = Game(
                Rules.edition(edition), DEFAULT_COLOURS[2 + seed % 3], dice=Dice.seeded(seed)
            )
            while not game.is_over:
                moves = game.position.moves
                if len(moves) > 1:
                    taken = milliseconds(game.position)
                    # A slow one is timed again, in case it was the machine that was slow.
                    times.append(min(taken, milliseconds(game.position)) if taken > 8 else taken)
                game.play(bot.choose(game.position)) if moves else game.pop()
        median, most, worst = np.percentile(times, [50, 99, 100])
        print(f"{edition}: median {median:.1f} ms, 99% within {most:.1f}, the slowest {worst:.1f}")


if __name__ == "__main__":
    every = solved, ladder, accuracy, small_games, tables, house, calibration, thinking
    parts = {part.__name__: part for part in every}
    for part in sys.argv[1:] or parts:
        parts[part]()
