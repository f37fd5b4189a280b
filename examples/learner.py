"""Learns Classic Trouble from nothing, by actor-critic with linear models. It needs `rl` and `lab`.

python examples/learner.py
trouble simulate --bots examples.learner:Learner,bumper
"""

import time
from pathlib import Path

import numpy as np

from trouble import Rules, rl

WEIGHTS = Path(__file__).with_suffix(".npy")
DIE = slice(264, 270)  # Where an observation shows the die.


class Learner:
    """The trained policy as a bot. It plays its likeliest action."""

    def __init__(self):
        self.actor = np.load(WEIGHTS)

    def choose(self, position):
        seen = rl.observe(position)
        scores = seen["observation"][:278] @ self.actor[position.die - 1]
        return rl.move_for(position, np.where(seen["action_mask"], scores, -np.inf).argmax())


def climb(weights, squares, gradient, rate):
    """One step of AdaGrad, in place."""
    squares += gradient**2
    weights += rate * gradient / np.sqrt(squares + 1)


def train(steps=12_000, games=2048, seed=1):
    """The actor's weights: for each die, a score for each action from each observed value."""
    env, rng = rl.vector_env(Rules(), "bumper", games), np.random.default_rng(seed)
    actor, actor_squares = np.zeros((2, 6, 278, 33), np.float32)
    critic, critic_squares = np.zeros((2, 278), np.float32)
    after = env.reset(seed=seed)[0]["observation"].astype(np.float32)
    wins = ended = 0
    for step in range(1, steps + 1):
        # A game that has just ended shows no die, so it is in no group and teaches nothing.
        before, masks = after, env.action_masks()
        groups = [np.flatnonzero(shown) for shown in before[:, DIE].T]
        chances = np.zeros((games, 33), np.float32)
        for die, rows in enumerate(groups):
            odds = np.exp(before[rows] @ actor[die]) * masks[rows]
            chances[rows] = odds / odds.sum(1, keepdims=True)
        totals = chances.cumsum(1)
        actions = (totals > rng.random((games, 1)) * totals[:, -1:]).argmax(1)

        seen, rewards, over, _, _ = env.step(actions)
        after = seen["observation"].astype(np.float32)
        # How much better things look to the critic than they did before the move.
        surprise = np.where(over, rewards, np.tanh(after @ critic)) - np.tanh(before @ critic)
        surprise = (surprise * masks.any(1)).astype(np.float32)
        climb(critic, critic_squares, surprise @ before, 0.05)
        pushes = surprise[:, None] * ((np.arange(33) == actions[:, None]) - chances)
        for die, rows in enumerate(groups):
            climb(actor[die], actor_squares[die], before[rows].T @ pushes[rows], 0.25)

        wins, ended = wins + (rewards > 0).sum(), ended + over.sum()
        if step % 1000 == 0:
            print(f"{step * games:10,} steps {time.process_time():4.0f} s {wins / ended:6.1%} won")
            wins = ended = 0
    return actor


if __name__ == "__main__":
    np.save(WEIGHTS, train())
