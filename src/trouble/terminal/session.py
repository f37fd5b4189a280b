"""One local game, from the first pop to the places. It runs its own `Host` and `Table`."""

import asyncio
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from trouble.bots import Bot
from trouble.engine.errors import TroubleError
from trouble.engine.game import Game
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import POWER_SIDES, POWERS, Colour, read_power
from trouble.engine.position import Position
from trouble.engine.text import listed
from trouble.narration.board import read_board, read_places
from trouble.narration.words import names_of
from trouble.table import bot_moves, setup
from trouble.table.commands import BY_TYPE
from trouble.table.host import Host
from trouble.table.ports import Work
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.shapes import EventView, Outgoing, Reply, State
from trouble.terminal import prompts
from trouble.terminal.local import ManualClock, RealDice, RecordLog
from trouble.terminal.screens import Screen


class Session:
    """The table's only viewer. It asks people for their turns, and runs each step of a bot."""

    device, language = Device("terminal", frozenset({"terminal"})), ENGLISH

    def __init__(self, game: Game, bots: Mapping[Colour, Bot], screen: Screen, path: Path) -> None:
        first = setup.from_game(game, self.device.name, pace=screen.pace, own_dice=True)
        self.table = Table(first)
        self._bots, self._screen, self._names = bots, screen, names_of(game.seats)
        self._log, self._clock = RecordLog(first, path), ManualClock()
        self._real = RealDice() if game.dice.kind == "typed" else None
        dice = self._real or self.table.game.dice
        self._host = Host(self.table, (), self._log, self._clock, self._think, dice)
        self._offered: list[str] = []
        self._ids = map(str, count())

    def run(self) -> None:
        """Play to the end. Raises Quit, EOFError or KeyboardInterrupt if people leave sooner."""
        self._host.join(self)
        while self.table.turn is not None or self._plays_on():
            try:
                self._step()
            except prompts.TakeBack:
                self._submit("take_back")
            except prompts.WantsHint:
                self._submit("hint")
            except prompts.SwitchTutor:
                self._switch_tutor()
        for line in read_places(self.table.game, self._names):
            self._screen.tell(str(line))
        self._screen.draw(self.table.game.position, self._names)

    def send(self, message: Outgoing) -> None:
        """Show a reply or a new state from the host."""
        if isinstance(message, Reply) and message.message:
            self._screen.tell(message.message)
        if not isinstance(message, State):
            return
        self._offered = message.actions.table
        if message.past:
            for line in read_board(self.table.game.position, self._names):
                self._screen.tell(str(line))
            last_pop = max((i for i, event in enumerate(message.past) if event.die), default=0)
            prompts.tell_events(self._screen, message.past[last_pop:])
        prompts.tell_events(self._screen, map(self._reworded, message.events))

    def _step(self) -> None:
        screen, names, position = self._screen, self._names, self.table.game.position
        bot_turn = self._clock.waiting
        if self._real and not position.moves:
            self._real.sides = self._ask_real_dice()
        elif bot_turn and "take_back" in self._offered:
            prompts.ask_enter(screen, position, names, "Enter to go on, or t to take that back:")
        elif bot_turn:
            screen.draw(position, names)
            screen.pause(bot_turn[0])
        elif "pop" in self._offered:
            why = " for who starts" if self.table.phase == "opening" else ""
            prompts.ask_enter(screen, position, names, f"{self._name()}, press Enter to pop{why}:")
        if bot_turn:
            self._run(bot_turn[1])
        elif "pop" in self._offered:
            self._submit("pop")
        else:
            doubted = self.table.doubt.source if self.table.doubt else None
            self._submit("move", source=str(prompts.ask_move(screen, position, names, doubted)))

    def _switch_tutor(self) -> None:
        """For the person whose turn it is, or in a bot's turn for the one who just moved."""
        table = self.table
        colour = table.chooser if table.turn in self._bots else table.turn
        if colour is None:
            return self._screen.tell("Type tutor on your own turn.")
        return self._submit("tutor", colour=colour, on=not table.seats[colour].tutor)

    def _submit(self, kind: Any, **more: object) -> None:
        command = BY_TYPE[kind](type=kind, id=next(self._ids), version=self.table.version, **more)
        self._run(lambda: self._host.submit(self, command))

    def _run(self, work: Work) -> None:
        # `asyncio.run` would turn Ctrl-C into a cancellation, which cannot stop a bot that hangs.
        loop = asyncio.new_event_loop()
        try:
            loop.run_until_complete(work())
        finally:
            loop.close()
        if self._log.failure:
            raise self._log.failure

    async def _think(self, bot: str | None, position: Position) -> str:
        if bot_moves.is_coach(bot) or position.turn is None:
            return bot_moves.choose(bot, position)
        return str(self._bots[position.turn].choose(position))

    def _ask_real_dice(self) -> list[int]:
        with_power = self.table.rules.power_die and self.table.phase == "playing"
        wanted = "1 to 6" + (f", then {listed(POWERS)}" if with_power else "")

        def read(answer: str) -> list[int]:
            die, power = answer[:1], answer[1:].strip()
            if die not in list("123456") or bool(power) != with_power:
                raise TroubleError(f"Please type {wanted}.")
            return [int(die), POWER_SIDES.index(read_power(power)) + 1] if power else [int(die)]

        prompt = f"What did {self._name()} pop? ({wanted})"
        position = self.table.game.position
        return prompts.ask_in_game(self._screen, position, self._names, prompt, read)

    def _name(self) -> str:
        return str(self._names[self.table.turn]) if self.table.turn else ""

    def _reworded(self, event: EventView) -> EventView:
        """Reword a hint to give the number to type, and a take-back to repeat the die."""
        position = self.table.game.position
        if event.kind == "hint":
            number = [str(move) for move in position.moves].index(self.table.hint or "") + 1
            return EventView(kind="hint", text=f"Hint: choose {number}. {event.caption}.")
        if event.kind == "take_back":
            return EventView(
                kind=event.kind, text=f"Taken back. The die still shows {position.die}."
            )
        return event

    def _plays_on(self) -> bool:
        if "play_on" not in self._offered or len(self._bots) == len(self._names):
            return False
        self._screen.draw(self.table.game.position, self._names)
        prompt = "Play on for places? (y/N)"
        if not prompts.ask_until_valid(self._screen, prompt, prompts.yes_or_no(default=False)):
            return False
        self._submit("play_on")
        return True
