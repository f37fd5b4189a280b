"""Pops a second of random play on one core, beside OpenSpiel's `maedn` running wholly in C++.

Needs `pip install open_spiel==2.0.2`. The rounds alternate and the best of each is kept. One core
is measured in processor time; the second thread, and starting up, by the clock.
With `--against CHECKOUT` it is beside another checkout of Trouble instead, and needs nothing.
"""

import subprocess
import sys
import time

import checkouts
import house_rules

from trouble import Rules
from trouble.lab import simulate

ROUNDS = 3
GAMES = 400_000
ROLLOUTS = 3_000
THINKERS = {"tactical": 100_000, "expert": 512}  # Games of each against itself.


class OpenSpiel:
    """Its fastest path is the rollout evaluator, which Python reaches through a search bot."""

    def __init__(self, players: int) -> None:
        import pyspiel  # noqa: PLC0415 - only this comparison needs it

        self.pyspiel = pyspiel
        self.game = pyspiel.load_game("maedn", {"players": players})
        lengths = []
        for seed in range(1000):
            state = self.game.new_initial_state()
            bots = [pyspiel.make_uniform_random_bot(p, 4 * seed + p) for p in range(players)]
            pyspiel.evaluate_bots(state, bots, seed)
            lengths.append(sum(step.player < 0 for step in state.full_history()))
        self.pops_a_game = sum(lengths) / len(lengths)

    def speed(self) -> float:
        state = self.game.new_initial_state()
        state.apply_action(0)
        evaluator = self.pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
        bot = self.pyspiel.MCTSBot(self.game, evaluator, 2.0, 1, 1000, False, 1, False)
        start = time.process_time()
        bot.mcts_search(state)
        return ROLLOUTS * self.pops_a_game / (time.process_time() - start)


def our_speed(rules: Rules, players: int) -> float:
    start = time.process_time()
    result = simulate(rules, ["random"] * players, GAMES, threads=1)
    return result.pops / (time.process_time() - start)


def games_a_second(bot: str) -> float:
    start = time.process_time()
    result = simulate(Rules(), [bot] * 2, THINKERS[bot], threads=1)
    return result.games / (time.process_time() - start)


def case_speed(case: str) -> float:
    if case in THINKERS:
        return games_a_second(case)
    edition, players = case.split()
    return our_speed(Rules.edition(edition), int(players))


def main() -> None:
    named = house_rules.editions() | house_rules.one_at_a_time()
    for players in (2, 4):
        rival = OpenSpiel(players)
        theirs, ours = 0.0, dict.fromkeys(named, 0.0)
        for _ in range(ROUNDS):
            theirs = max(theirs, rival.speed())
            ours = {name: max(ours[name], our_speed(named[name], players)) for name in ours}
        print(f"{players} players: OpenSpiel {theirs / 1e6:.1f} M")
        for name, speed in ours.items():
            print(f"  {name}: {speed / 1e6:.0f} M, {speed / theirs:.0f} times", flush=True)
    for bot in THINKERS:
        speed = max(games_a_second(bot) for _ in range(ROUNDS))
        print(f"{bot} against itself: {speed:,.0f} two-player classic games a second")
    runs = [simulate(games=10 * GAMES, seed=1, threads=n).seconds for n in (1, 2) * ROUNDS]
    print(f"Two threads are {min(runs[::2]) / min(runs[1::2]):.2f} times as fast as one")
    command, starts = [sys.executable, "-m", "trouble", "simulate", "--games", "100"], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        starts.append(time.perf_counter() - start)
    print(f"A short run from the compile cache takes {min(starts):.2f} s")


if __name__ == "__main__":
    editions = [f"{name} {n}" for n in (2, 4) for name in house_rules.editions()]
    checkouts.main([*THINKERS, *editions], case_speed, main)
