"""Two ways to show a game: as sentences alone, or with the board."""

import sys
import time
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.narration.rules import rules_title
from trouble.narration.words import SYMBOLS, Names
from trouble.table.types import Pace
from trouble.terminal.board import HEIGHT, STYLES, WIDTH, draw_board


class Screen:
    """Sentences only, for screen readers and pipes."""

    pace: Pace = "instant"

    def tell(self, sentence: str, colour: Colour | None = None) -> None:
        """Show a sentence about something that happened."""
        print(sentence, flush=True)

    def show_pop(self, die: int, power: str | None) -> None:
        """Remember the last pop, for the next `draw`."""

    def draw(self, position: Position, names: Names, choices: Iterable[str] = ()) -> None:
        """Bring the screen up to date, with the numbered choices if there are any."""
        for number, choice in enumerate(choices, 1):
            print(f"{number}. {choice}.")

    def page(self, lines: Iterable[str]) -> None:
        """Show a longer text."""
        print("\n".join(lines))

    def pause(self, seconds: float) -> None:
        """Give people time to follow a bot."""

    def ask(self, prompt: str) -> str:
        """One line of input. Raises EOFError when there is no more."""
        answer = input(f"{prompt} ")
        if not sys.stdin.isatty():
            print()
        return answer.strip()


class BoardScreen(Screen):
    """The board, with the players, the latest events and the choices beside it."""

    pace: Pace = "fast"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._log: list[Text] = []
        self._pop: tuple[int, str | None] = (0, None)

    def tell(self, sentence: str, colour: Colour | None = None) -> None:
        mark = (f"{SYMBOLS[colour]} ", STYLES[colour]) if colour else "  "
        entry = Text.assemble(mark, sentence)
        if colour or entry not in self._log[-1:]:
            self._log = [*self._log[-HEIGHT:], entry]

    def show_pop(self, die: int, power: str | None) -> None:
        self._pop = die, power

    def draw(self, position: Position, names: Names, choices: Iterable[str] = ()) -> None:
        width = min(self._console.width - WIDTH - 2, 60)
        title = str(rules_title(position.rules))
        whole = f"Trouble: {title}"
        top = [Text(whole if len(whole) <= width else title, "bold")]
        for colour in position.colours:
            peg = f" {SYMBOLS[colour]} ", f"bold reverse {STYLES[colour]}"
            top.append(Text.assemble(peg, " ", str(names[colour])))
        bottom = []
        for number, choice in enumerate(choices, 1):
            bottom += self._wrapped(Text(f"{number} {choice}", "bold"), width)
        log = [line for entry in self._log for line in self._wrapped(entry, width)]
        room = max(HEIGHT - len(top) - len(bottom) - 2, 1)
        side = [*top, Text(), *log[-room:], *[Text()] * (max(room - len(log), 0) + 1), *bottom]
        self._console.clear()
        for row, line in zip(draw_board(position, *self._pop), side[-HEIGHT:], strict=True):
            self._console.print(row, line, no_wrap=True, overflow="ellipsis")
        keys = "Enter pop   1-4 choose   t take back   i hint   r rules   h help   q quit"
        self._console.print(Text(keys, "dim"))

    def page(self, lines: Iterable[str]) -> None:
        width = min(self._console.width - 1, 90)
        rows = [row for line in lines for row in Text(line).wrap(self._console, width)]
        height = self._console.height - 2
        for start in range(0, len(rows), height):
            self._console.clear()
            self._console.print(*rows[start : start + height], sep="\n")
            self.ask("Enter for more:" if start + height < len(rows) else "Enter to go back:")

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def _wrapped(self, entry: Text, width: int) -> list[Text]:
        mark, words = entry[:2], entry[2:].wrap(self._console, width - 2)
        return [(Text("  ") if index else mark) + row for index, row in enumerate(words)]


def open_screen(*, plain: bool) -> Screen:
    """A `BoardScreen`, unless `plain` is set or this terminal cannot show the board."""
    console = Console(highlight=False, markup=False, emoji=False)
    able = sys.stdout.isatty() and not console.is_dumb_terminal and "utf" in console.encoding
    if plain or not able:
        return Screen()
    if console.width < WIDTH + 25 or console.height < HEIGHT + 2:
        print("This window is too small for the board (80 by 24), so the game is in sentences.")
        return Screen()
    return BoardScreen(console)
