"""Pops a second of random play through `Position`, beside ludopy in the same run.

Needs `pip install ludopy==1.5.0`. Times are processor time, and the rounds alternate.
"""

import random
import time

import ludopy

from trouble import Position, Rules

SECONDS = 1.0
ROUNDS = 5


def trouble_game(players: int) -> int:
    colours = ("red", "blue") if players == 2 else ("red", "green", "blue", "yellow")
    position, pops = Position.start(Rules(), colours), 0
    while not position.is_over:
        position, _ = position.pop(random.randint(1, 6))
        if moves := position.moves:
            position, _ = position.play(random.choice(moves))
        pops += 1
    return pops


def ludopy_game(players: int) -> int:
    game, pops, won = ludopy.Game(ghost_players=[1, 3] if players == 2 else []), 0, False
    while not won:
        (_, pieces, *_), _ = game.get_observation()
        won = game.answer_observation(random.choice(pieces) if len(pieces) else -1)[-1]
        pops += 1
    return pops


def main() -> None:
    for players in (2, 4):
        best = {trouble_game: 0.0, ludopy_game: 0.0}
        for play in [*best] * ROUNDS:
            start, pops = time.process_time(), 0
            while time.process_time() - start < SECONDS:
                pops += play(players)
            best[play] = max(best[play], pops / (time.process_time() - start))
        ours, theirs = best.values()
        print(f"{players} players: {ours:,.0f} against {theirs:,.0f}, {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
