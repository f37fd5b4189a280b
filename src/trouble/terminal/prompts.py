"""Asking a player what to do. The local game and the online one ask in the same way."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from trouble.engine.errors import TroubleError
from trouble.engine.pieces import COLOURS, Move
from trouble.engine.position import Position
from trouble.engine.text import printable
from trouble.narration.board import read_board
from trouble.narration.moves import move_label, why_stuck
from trouble.narration.words import Names
from trouble.table.views.shapes import EventView
from trouble.terminal.pages import HELP, rules_page
from trouble.terminal.screens import Screen

T = TypeVar("T")
# Reasons for a stuck peg that could move, if a house rule did not force another move.
_FORCED = ("must_enter", "must_clear_start", "must_bump")


class Quit(Exception):
    """The player wants to stop."""


class TakeBack(Exception):
    """The player wants their last choice back."""


class WantsHint(Exception):
    """The player asks which move is best."""


class SwitchTutor(Exception):
    """The player wants the tutor on, or off again."""


def ask_until_valid(screen: Screen, prompt: str, read: Callable[[str], T]) -> T:
    """Ask a set-up question until `read` accepts the answer, and return its result."""
    while True:
        try:
            return read(screen.ask(prompt))
        except TroubleError as error:
            print(error)


def ask_in_game(
    screen: Screen, position: Position, names: Names, prompt: str, read: Callable[[str], T]
) -> T:
    """Ask until `read` accepts the answer. Also handles the keys for help, hints and the like."""
    choices = [str(move_label(position, move, names)) for move in position.moves]
    pages: dict[str, Callable[[], Iterable[str]]] = {
        "h": lambda: HELP,
        "r": lambda: rules_page(position.rules),
        "b": lambda: map(str, read_board(position, names)),
    }
    signals = {"q": Quit, "t": TakeBack, "i": WantsHint, "tutor": SwitchTutor}
    words = {"help": "h", "?": "h", "rules": "r", "board": "b", "quit": "q", "hint": "i"}
    while True:
        screen.draw(position, names, choices)
        answer = screen.ask(prompt).lower()
        answer = words.get(answer, answer)
        if answer in signals:
            raise signals[answer]
        if answer in pages:
            screen.page(pages[answer]())
            continue
        try:
            return read(answer)
        except TroubleError as error:
            screen.tell(f"{error} Type h for help.")


def ask_move(screen: Screen, position: Position, names: Names, doubted: str | None) -> Move:
    """Ask which of the legal moves to make. The tutor may have `doubted` the one from a place."""
    moves = position.moves
    # Otherwise a move that the player can see on the board would just be missing from the list.
    if forced := next((peg for peg in position.stuck if peg.reason in _FORCED), None):
        screen.tell(str(why_stuck(forced, position.rules, names)))
    numbers = {str(number): move for number, move in enumerate(moves, 1)}
    wanted = f"choose 1 to {len(moves)}" if len(moves) > 1 else "press Enter to move"
    for number, move in numbers.items():
        wanted += f" ({number} keeps your move)" if str(move) == doubted else ""

    def read(answer: str) -> Move:
        if answer in numbers or (not answer and len(moves) == 1):
            return numbers[answer or "1"]
        raise TroubleError(f"Please {wanted}.")

    return ask_in_game(screen, position, names, f"{names[moves[0].colour]}, {wanted}:", read)


def ask_enter(screen: Screen, position: Position, names: Names, prompt: str) -> None:
    """Wait for Enter."""

    def read(answer: str) -> None:
        if answer:
            raise TroubleError("Please press Enter.")

    ask_in_game(screen, position, names, prompt, read)


def yes_or_no(default: bool) -> Callable[[str], bool]:
    """A function that parses a yes or a no. An empty answer means `default`."""

    def read(answer: str) -> bool:
        if answer.lower() not in ("", "y", "yes", "n", "no"):
            raise TroubleError("Please answer y or n.")
        return answer.lower().startswith("y") if answer else default

    return read


def tell_events(screen: Screen, events: Iterable[EventView]) -> None:
    """Show events, except a change of turn, which the next prompt tells."""
    for event in events:
        if event.die:
            screen.show_pop(event.die, event.power)
        if event.kind != "turn_passed":
            who = event.by or event.colour
            screen.tell(printable(event.text), who if who in COLOURS else None)
