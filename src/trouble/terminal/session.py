"""One local game, from the first pop to the places."""

from collections.abc import Mapping
from pathlib import Path

from trouble.bots import Bot
from trouble.coach.hints import hint
from trouble.engine.errors import TroubleError
from trouble.engine.events import Event
from trouble.engine.game import Game, can_play_on, is_opening
from trouble.engine.pieces import POWERS, Colour, Power, read_power
from trouble.engine.text import listed
from trouble.narration.board import read_board, read_places
from trouble.narration.words import names_of
from trouble.terminal import prompts
from trouble.terminal.screens import Screen


class Session:
    """Takes turns from people and bots, and saves after each step."""

    def __init__(self, game: Game, bots: Mapping[Colour, Bot], screen: Screen, path: Path) -> None:
        self._game, self._bots, self._screen, self._path = game, bots, screen, path
        self._names = names_of(game.seats)
        self._has_people = len(bots) < len(game.seats)
        self._person_chose = False

    def run(self) -> None:
        """Play to the end. Raises Quit, EOFError or KeyboardInterrupt if people leave sooner."""
        game, screen = self._game, self._screen
        if game.events:
            pops = [i for i, event in enumerate(game.events) if event.kind.startswith("popped")]
            for line in read_board(game.position, self._names):
                screen.tell(str(line))
            self._tell(game.events[max(pops, default=0) :])
        while game.turn is not None or self._plays_on():
            try:
                self._step()
            except prompts.TakeBack:
                self._take_back()
            except prompts.WantsHint:
                self._hint()
        for line in read_places(game, self._names):
            screen.tell(str(line))
        screen.draw(game.position, self._names)

    def _step(self) -> None:
        game, screen, names = self._game, self._screen, self._names
        colour, position = game.turn, game.position
        assert colour is not None
        bot = self._bots.get(colour)
        if bot and self._person_chose and game.dice.kind != "typed":
            prompts.ask_enter(screen, position, names, "Enter to go on, or t to take that back:")
        elif bot:
            screen.draw(position, names)
            screen.pause()
        if position.moves:
            move = bot.choose(position) if bot else prompts.ask_move(screen, position, names)
            events = game.play(move)
        elif game.dice.kind == "typed":
            events = game.pop(*self._ask_real_die(colour))
        else:
            if not bot:
                why = " for who starts" if is_opening(game) else ""
                prompt = f"{names[colour]}, press Enter to pop{why}:"
                prompts.ask_enter(screen, position, names, prompt)
            events = game.pop()
        self._person_chose = game.can_take_back and not bot
        game.save(self._path)  # Before anyone sees the die, so that quitting cannot undo a pop.
        self._tell(events)

    def _ask_real_die(self, colour: Colour) -> tuple[int, Power | None]:
        position = self._game.position
        with_power = position.rules.power_die and not is_opening(self._game)
        wanted = "1 to 6" + (f", then {listed(POWERS)}" if with_power else "")

        def read(answer: str) -> tuple[int, Power | None]:
            die, power = answer[:1], answer[1:].strip()
            if die not in list("123456") or bool(power) != with_power:
                raise TroubleError(f"Please type {wanted}.")
            return int(die), read_power(power) if power else None

        prompt = f"What did {self._names[colour]} pop? ({wanted})"
        return prompts.ask_in_game(self._screen, position, self._names, prompt, read)

    def _take_back(self) -> None:
        if not self._person_chose:
            self._screen.tell("Only your choice of peg can be taken back, until the next pop.")
            return
        self._game.take_back()
        self._game.save(self._path)
        self._person_chose = False
        self._screen.tell(f"Taken back. The die still shows {self._game.position.die}.")

    def _hint(self) -> None:
        position = self._game.position
        if len(position.moves) < 2:
            self._screen.tell("A hint needs a choice between moves.")
            return
        best = hint(position, self._names)
        self._screen.tell(f"Hint: choose {position.moves.index(best.move) + 1}. {best.reason}.")

    def _plays_on(self) -> bool:
        if not (self._has_people and can_play_on(self._game)):
            return False
        self._screen.draw(self._game.position, self._names)
        prompt = "Play on for places? (y/N)"
        if not prompts.ask_until_valid(self._screen, prompt, prompts.yes_or_no(default=False)):
            return False
        self._game.play_on()
        self._game.save(self._path)
        self._person_chose = False
        return True

    def _tell(self, events: tuple[Event, ...]) -> None:
        prompts.tell_events(self._screen, events, self._game.position, self._names)
