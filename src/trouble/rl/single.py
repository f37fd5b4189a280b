"""One learner against a bot, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from trouble import bots
from trouble.bots.custom import name_or_bot
from trouble.engine.dice import Dice
from trouble.engine.game import Game
from trouble.engine.position import Position, side_of
from trouble.engine.rules import Rules
from trouble.lab.extra import require_extra
from trouble.rl import encoding
from trouble.rl.environment import check_has_choices, observation_space


def single_env(rules: Rules | None = None, opponent: str | bots.Bot = "tactical") -> Any:
    """A Gymnasium environment in which the agent plays red's side, and each step is a choice."""
    return SingleEnv(Position.start(rules), opponent)


def vector_env(
    rules: Rules | None = None, opponent: str | bots.Bot = "tactical", num_envs: int = 1024
) -> Any:
    """A Gymnasium vector environment of `single_env`'s games. It needs the extra `lab`."""
    require_extra()
    from trouble.rl.vector import CompiledEnv  # noqa: PLC0415 - it loads Numba

    return CompiledEnv(Position.start(rules), opponent, num_envs)


class SingleEnv(gymnasium.Env[Any, Any]):
    """The reward is 1 for a win and -1 for a loss."""

    def __init__(self, start: Position, opponent: str | bots.Bot) -> None:
        check_has_choices(start.rules)
        self.position, self._opponent = start, name_or_bot(opponent)
        self._bot = self._new_bot(0)
        self._game = Game(start=start)  # Until `reset`, no pop waits, so `step` is refused.
        self._own = side_of(start, "red")
        self.action_space = gymnasium.spaces.Discrete(encoding.ACTIONS)
        self.observation_space = observation_space(start.rules)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        rules, colours = self.position.rules, self.position.colours
        while True:  # A game can end before the agent has had a choice.
            dice, ties, first = map(int, self.np_random.integers(2**63, size=3))
            self._bot = self._new_bot(ties)
            starter = colours[first % len(colours)]
            self._game = Game(rules, colours, dice=Dice.seeded(dice), first=starter)
            self._play_to_a_choice()
            if not self._game.is_over:
                return self._seen(), {}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Gymnasium allows any action in the space, so a masked one plays a random legal move."""
        legal = {encoding.action_for(move): move for move in self.position.moves}
        masked = self.action_space.contains(action) and bool(legal) and int(action) not in legal
        played = self.np_random.choice(list(legal)) if masked else action
        self._game.play(encoding.move_for(self.position, played))
        self._play_to_a_choice()
        over = self._game.is_over
        reward = (1.0 if "red" in self.position.winners else -1.0) if over else 0.0
        return self._seen(), reward, over, False, {"illegal": masked}

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal, under the name that sb3-contrib looks for."""
        return np.array(self._seen()["action_mask"], bool)

    def _new_bot(self, seed: int) -> bots.Bot:
        opponent = self._opponent
        return bots.create(opponent, seed) if isinstance(opponent, str) else opponent

    def _seen(self) -> Any:
        return encoding.observe(self.position, self.position.turn or "red")

    def _play_to_a_choice(self) -> None:
        game = self._game
        while not game.is_over:
            moves = game.position.moves
            if len(moves) > 1 and game.turn in self._own:
                break
            if moves:
                game.play(moves[0] if len(moves) == 1 else self._bot.choose(game.position))
            else:
                game.pop()
        self.position = game.position
