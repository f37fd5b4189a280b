"""Many games of one learner against a bot, as a compiled Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.lib.recfunctions import structured_to_unstructured
from numpy.typing import NDArray

from trouble.bots import Bot, expert, plies
from trouble.bots.custom import name_or_bot
from trouble.bots.registry import check_can_play
from trouble.bots.simple import KINDS
from trouble.engine import core
from trouble.engine.errors import IllegalMoveError, TroubleError
from trouble.engine.formats.notation import Contents
from trouble.engine.pieces import COLOURS, SPACE_OF
from trouble.engine.position import Position, raw
from trouble.engine.text import quoted
from trouble.lab import networks
from trouble.lab.outcomes import list_outcomes
from trouble.rl import encoding, kernel
from trouble.rl.environment import check_has_choices, observation_space


class CompiledEnv(VectorEnv[Any, Any, Any]):
    """Each game is as `SingleEnv`'s. The step after its end ignores the action and resets it."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(self, start: Position, opponent: str | Bot, num_envs: int) -> None:
        check_has_choices(start.rules)
        if not isinstance(num_envs, int | np.integer) or num_envs < 1:
            raise TroubleError(f"num_envs is a whole number from 1 up, not {quoted(num_envs)}.")
        self._opponent = name_or_bot(opponent)
        self._kind = kernel.OUTSIDE
        if isinstance(self._opponent, str):
            check_can_play(self._opponent, start)
            self._kind = KINDS.get(self._opponent, kernel.OUTSIDE)
        self._rules, self.num_envs = start.rules, int(num_envs)
        self.single_action_space = Discrete(encoding.ACTIONS)
        self.single_observation_space = observation_space(start.rules)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._games = games = np.zeros(num_envs, kernel.GAME)
        # With two sides `play_on` changes nothing, and the bots' search does not take it.
        games["rules"], games["colours"] = raw(start).rules & ~core.PLAY_ON, raw(start).playing
        games["random"] = np.random.default_rng().integers(2**63, size=num_envs)
        self._ready = False

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, dict[str, Any]]:
        """Begin every game, or those of `options["reset_mask"]`. Game `i` gets `seed + i`."""
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise TroubleError(f"reset_mask needs {self.num_envs} booleans, one for each game.")
        if not isinstance(seed, Sequence):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + i for i in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise TroubleError(f"Give one seed, or a list of {self.num_envs}, not of {len(seed)}.")
        for index, own in enumerate(seed):
            if own is not None and chosen[index]:
                self._games["random"][index] = seeding.np_random(own)[0].integers(2**63)
        self._games["stage"][chosen] = kernel.NEW
        return self._play_to_choices(), {}

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        """Play one action in each game. A masked one plays a random legal move."""
        if not self._ready:
            raise ResetNeeded("Call reset before step.")
        running = self._games["stage"] != kernel.OVER
        masked = np.zeros(self.num_envs, bool)
        kernel.take_actions(self._games, self._checked(actions, running), masked)
        seen = self._play_to_choices()
        rewards = self._games["reward"].astype(np.float64)
        info = {"illegal": masked, "_illegal": running}
        return seen, rewards, rewards != 0, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> NDArray[np.bool_]:
        """For each game, whether each action is legal."""
        masks: NDArray[np.bool_] = (
            self._games["legal"][:, None] & 1 << np.arange(encoding.ACTIONS) != 0
        )
        return masks

    def _checked(self, given: Any, running: NDArray[np.bool_]) -> NDArray[np.int64]:
        actions = np.asarray(given)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"Give {self.num_envs} whole numbers as actions, "
                f"not {actions.dtype} of shape {actions.shape}."
            )
        outside = ((actions < 0) | (actions >= encoding.ACTIONS)) & running
        if outside.any():
            raise IllegalMoveError(
                f"Actions go from 0 to {encoding.ACTIONS - 1}, "
                f"but game {outside.argmax()} was given {actions[outside][0]}."
            )
        return actions.astype(np.int64)

    def _play_to_choices(self) -> dict[str, NDArray[np.int8]]:
        games, self._ready = self._games, False  # It stays so if a user's bot fails.
        while kernel.play(games, self._kind):
            waiting = np.flatnonzero(games["stage"] == kernel.OPPONENT_CHOOSES)
            games["source"][waiting] = self._ask_opponent(games[waiting])
            games["stage"][waiting] = kernel.MOVING
        self._ready = True
        seen = np.zeros((self.num_envs, encoding.size(self._rules)), np.int8)
        masks = np.zeros((self.num_envs, encoding.ACTIONS), np.int8)
        kernel.observe(games, seen, masks)
        return {"observation": seen, "action_mask": masks}

    def _ask_opponent(self, games: Any) -> Any:
        """The source of its move in each of these games."""
        if not isinstance(self._opponent, str):
            return [SPACE_OF[self._opponent.choose(self._position(game)).source] for game in games]
        popped = np.ascontiguousarray(structured_to_unstructured(games[list(kernel.POPPED)]))
        if self._opponent == "perfect":
            return expert.exact_search(self._rules, expert.OPPOSITE, list_outcomes).choose(popped)
        return networks.expert_sources(popped)

    def _position(self, game: Any) -> Position:
        code, own, left, across, right, shields, _, counters, die, power, colours, mover, *_ = (
            game.item()
        )
        board = own, left, across, right, shields
        finished = plies.finished_seats(code, board)
        done = tuple(COLOURS[(mover + seat) % 4] for seat in range(4) if finished >> seat & 1)
        return Position(
            self._rules, Contents(board, mover, colours, counters, die, power, done, False)
        )
