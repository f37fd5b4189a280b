"""The environment. The dice are part of it: an agent acts whenever its pop has a legal move."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from trouble.engine.dice import Dice
from trouble.engine.errors import TroubleError
from trouble.engine.game import Game
from trouble.engine.pieces import COLOUR_NAMES, Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.text import listed, quoted
from trouble.narration.board import read_board
from trouble.rl import encoding


def env(
    rules: Rules | None = None,
    colours: Iterable[str] | None = None,
    render_mode: str | None = None,
    *,
    skip_forced: bool = False,
) -> Any:
    """A PettingZoo AEC environment whose agents are the colours: red and blue by default.

    `env.unwrapped.position` is the position, for bots that read one. With `skip_forced`, an only
    move is played without a step.
    """
    return OrderEnforcingWrapper(
        TroubleEnv(Position.start(rules, colours), render_mode, skip_forced)
    )


def observation_space(rules: Rules) -> Any:
    """What an agent sees."""
    return spaces.Dict(
        observation=spaces.Box(0, 1, (encoding.size(rules),), np.int8),
        action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
    )


def check_has_choices(rules: Rules) -> None:
    """Refuse rules under which every move is forced."""
    if rules.pegs == 1:
        raise TroubleError("With one peg there is never a choice, so there would be no steps.")


class TroubleEnv(AECEnv):  # type: ignore[misc]
    """Rewards come at the end and add up to zero: 1 for the winners, or by place with `play_on`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "trouble_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
        "render_fps": 2,
    }

    def __init__(self, start: Position, render_mode: str | None, skip_forced: bool) -> None:
        super().__init__()
        if skip_forced:
            check_has_choices(start.rules)
        self._skip_forced = skip_forced
        if render_mode not in (None, *self.metadata["render_modes"]):
            modes = listed(self.metadata["render_modes"])
            raise TroubleError(f"There is no render mode {quoted(render_mode)}. Choose {modes}.")
        self.render_mode = render_mode
        self.possible_agents = list(start.colours)
        self.position = start
        self._seeds = np.random.default_rng()
        self.action_spaces = {agent: spaces.Discrete(encoding.ACTIONS) for agent in start.colours}
        self.observation_spaces = {agent: observation_space(start.rules) for agent in start.colours}

    def observation_space(self, agent: Colour) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: Colour) -> Any:
        return self.action_spaces[agent]

    def observe(self, agent: Colour) -> dict[str, Any]:
        return encoding.observe(self.position, agent)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        # Nobody here is the youngest, so the first colour is drawn under all rules.
        first = self.agents[self._seeds.integers(len(self.agents))]
        dice = Dice.seeded(int(self._seeds.integers(2**63)))
        self._game = Game(self.position.rules, self.agents, dice=dice, first=first)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[Colour, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._pop_until_a_move()
        if self.position.is_over:  # Nobody had a choice in the whole game.
            self.reset()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.play(encoding.move_for(self.position, action))
        self._pop_until_a_move()
        if self.position.is_over:
            self.rewards = {agent: self._reward(agent) for agent in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        text = "\n".join(map(str, [*read_board(self.position, COLOUR_NAMES), self.position]))
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _pop_until_a_move(self) -> None:
        game = self._game
        while not game.is_over and len(moves := game.position.moves) <= self._skip_forced:
            if moves:
                game.play(moves[0])
            else:
                game.pop()
        self.position = self._game.position
        if self.position.turn:
            self.agent_selection = self.position.turn
        if self.render_mode == "human":
            self.render()

    def _reward(self, agent: Colour) -> float:
        places, winners = self.position.places, self.position.winners
        if len(places) == len(self.agents):
            return 1 - 2 * places.index(agent) / (len(places) - 1)
        return 1.0 if agent in winners else -len(winners) / (len(self.agents) - len(winners))
