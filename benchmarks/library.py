"""Pops a second of random play through `Position`, beside ludopy in the same run.

Needs `pip install ludopy==1.5.0`. Times are processor time, and the rounds alternate.
With `--against CHECKOUT` it is beside another checkout of Trouble instead, and needs nothing.
"""

import random
import time
from collections.abc import Callable
from functools import partial

import checkouts

from trouble import Position, Rules
from trouble.engine.pieces import POWER_SIDES

SECONDS = 1.0
ROUNDS = 5
CASES = [f"{edition} {players}" for edition in ("classic", "warp", "power") for players in (2, 4)]


def trouble_game(players: int, edition: str = "classic") -> int:
    colours = ("red", "blue") if players == 2 else ("red", "green", "blue", "yellow")
    rules = Rules.edition(edition)
    position, pops = Position.start(rules, colours), 0
    while not position.is_over:
        power = random.choice(POWER_SIDES) if rules.power_die else None
        position, _ = position.pop(random.randint(1, 6), power)
        if moves := position.moves:
            position, _ = position.play(random.choice(moves))
        pops += 1
    return pops


def ludopy_game(players: int) -> int:
    import ludopy  # noqa: PLC0415 - only this comparison needs it

    game, pops, won = ludopy.Game(ghost_players=[1, 3] if players == 2 else []), 0, False
    while not won:
        (_, pieces, *_), _ = game.get_observation()
        won = game.answer_observation(random.choice(pieces) if len(pieces) else -1)[-1]
        pops += 1
    return pops


def speed(play: Callable[[], int], seconds: float = SECONDS) -> float:
    start, pops = time.process_time(), 0
    while time.process_time() - start < seconds:
        pops += play()
    return pops / (time.process_time() - start)


def case_speed(case: str) -> float:
    edition, players = case.split()
    return speed(partial(trouble_game, int(players), edition), SECONDS / 5)


def main() -> None:
    for players in (2, 4):
        best = {trouble_game: 0.0, ludopy_game: 0.0}
        for play in [*best] * ROUNDS:
            best[play] = max(best[play], speed(partial(play, players)))
        ours, theirs = best.values()
        print(f"{players} players: {ours:,.0f} against {theirs:,.0f}, {ours / theirs:.1f} times")


if __name__ == "__main__":
    checkouts.main(CASES, case_speed, main)
