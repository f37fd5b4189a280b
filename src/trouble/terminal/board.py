"""The board, drawn in characters. It is 47 wide and 21 high."""

from rich.text import Text

from trouble.engine import core
from trouble.engine.pieces import COLOURS, HOME, Colour, Place, places_in
from trouble.engine.position import Position
from trouble.narration.words import SYMBOLS

STYLES: dict[Colour, str] = {
    "red": "bright_red",
    "green": "bright_green",
    "blue": "dodger_blue1",
    "yellow": "bright_yellow",
}
WIDTH, HEIGHT = 47, 21

# Red's side of the track and its Finish lane, as (x, y) from the centre. One unit is a row, or two
# columns. The other colours' are these, rotated.
_SIDE = ((-6, -8), (-4, -9), (-2, -9), (0, -9), (2, -9), (4, -9), (6, -8))
_LANE = ((-6, -6), (-5, -5), (-4, -4), (-3, -3))
_ARROWS = "→↓←↑"
_PIPS = {
    0: ("     ", " POP ", "     "),
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


class _Canvas:
    def __init__(self) -> None:
        self.cells = [[(" ", "")] * WIDTH for _ in range(HEIGHT)]

    def put(self, at: tuple[int, int], text: str, style: str = "") -> None:
        """Write text centred on a column and row, counted from the board's centre."""
        left, row = WIDTH // 2 + at[0] - len(text) // 2, HEIGHT // 2 + at[1]
        for offset, char in enumerate(text):
            self.cells[row][left + offset] = (char, style)

    def box(self, width: int, height: int, style: str) -> None:
        half = height // 2
        for row in range(-half, half + 1):
            edges = "╭─╮" if row == -half else "╰─╯" if row == half else "│ │"
            self.put((0, row), edges[0] + edges[1] * (width - 2) + edges[2], style)


def draw_board(position: Position, die: int = 0, power: str | None = None) -> list[Text]:
    """The board's rows, with `die` showing in the dome and a number by each peg that can move."""
    canvas = _Canvas()
    canvas.box(WIDTH, HEIGHT, "dim")
    _draw_spaces(canvas, position)
    canvas.box(9, 5, STYLES[position.turn] if position.turn else "")
    for row, pips in enumerate(_PIPS[die], -1):
        canvas.put((0, row), pips, "bold")
    if power and power != "blank":
        canvas.put((0, 4), power.upper(), "bold")
    numbers = {move.source: str(number) for number, move in enumerate(position.moves, 1)}
    for colour in position.colours:
        for index, place in enumerate(position.pegs(colour)):
            at = _home(colour, index) if place == HOME else _spot(colour, place)
            left, right = "[]" if place == position.shield(colour) else "  "
            if colour == position.turn and place in numbers:
                right = numbers.pop(place)
            canvas.put(at, left + SYMBOLS[colour] + right, f"bold reverse {STYLES[colour]}")
    return [Text.assemble(*row) for row in canvas.cells]


def _draw_spaces(canvas: _Canvas, position: Position) -> None:
    for step in range(core.RING):
        canvas.put(_spot("red", Place(step)), "○")
    if position.rules.double_trouble:
        for place in places_in(core.DOUBLE_TROUBLE_SPACES):
            canvas.put(_spot("red", place), "XX ", "bold")
    if position.rules.warps:
        for index, place in enumerate(places_in(core.WARP_SPACES)):
            canvas.put(_spot("red", place), "@&"[index % 2], "bold magenta")
    for arrow, colour in zip(_ARROWS, COLOURS, strict=True):
        style = STYLES[colour] if colour in position.colours else "dim"
        canvas.put(_spot(colour, Place(0)), f"({arrow})", style)
        for index in range(4):
            canvas.put(_spot(colour, Place(core.RING + index)), "○", style)
            canvas.put(_home(colour, index), "·", style)


def _spot(colour: Colour, place: Place) -> tuple[int, int]:
    turns = COLOURS.index(colour)
    if place >= core.RING:
        x, y = _LANE[place - core.RING]
    else:
        x, y = _SIDE[place % core.SIDE]
        turns += place // core.SIDE
    for _ in range(turns % 4):
        x, y = -y, x
    return 2 * x, y


def _home(colour: Colour, index: int) -> tuple[int, int]:
    x, y = _spot(colour, Place(core.RING))
    return (21 - 4 * (index % 2)) * (1 if x > 0 else -1), (9 - index // 2) * (1 if y > 0 else -1)
