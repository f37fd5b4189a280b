"""A review, laid out for the terminal."""

from collections.abc import Iterator

from rich.text import Text

from trouble.coach.reviews import percent
from trouble.coach.shapes import CostlyChoice, LookBack, PlayerReview, Review
from trouble.engine.game import Game
from trouble.engine.messages import all_of
from trouble.engine.position import Position
from trouble.narration.board import read_places
from trouble.narration.rules import rules_title
from trouble.narration.words import SYMBOLS, names_of, players
from trouble.terminal.board import STYLES, draw_board

_BARS = " ▁▂▃▄▅▆▇█"
_GRAPH_ROWS = 4
_GRAPH_COLUMNS = 70
_MARGIN = 6


def review_page(
    game: Game, review: LookBack, width: int, plain: bool, all_boards: bool
) -> Iterator[str | Text]:
    """The page's lines. `plain` leaves out the graph and the boards."""
    names = names_of(game.seats)
    positions = [ply.before for ply in game.history()]
    yield Text(review.answer, "bold")
    yield f"{rules_title(game.position.rules)}: {all_of(players(game.position.colours, names))}."
    yield from [str(line) for line in read_places(game, names)] or ["The game is not finished."]
    yield review.note
    if not plain and positions:
        for player in review.players:
            yield Text(f"\n{SYMBOLS[player.colour]} {player.name}'s chance of winning", "bold")
            chances = [step[player.colour] for step in review.chances]
            yield from _graph(
                chances, max(min(width - _MARGIN, _GRAPH_COLUMNS), 2), STYLES[player.colour]
            )
    if review.turning_points:
        yield Text("\nTurning points", "bold")
    for point in review.turning_points:
        yield f"Pop {_pop_number(positions, point.step)}: {point.text}"
    for player in review.players:
        yield Text(f"\n{player.name}", "bold")
        yield player.text
        yield _balance(player, review)
        for rank, choice in enumerate(player.costliest):
            number = _pop_number(positions, choice.step)
            yield f"Pop {number}, worth {100 * choice.cost:.1f} points. {choice.text}"
            if not plain:
                yield from _board(positions[choice.step], choice, drawn=all_boards or rank == 0)


def _graph(chances: list[float], columns: int, style: str) -> Iterator[Text]:
    shown = [chances[round(x * (len(chances) - 1) / (columns - 1))] for x in range(columns)]
    for row in reversed(range(_GRAPH_ROWS)):
        eighths = (round(8 * (chance * _GRAPH_ROWS - row)) for chance in shown)
        label = "100% ┤" if row == _GRAPH_ROWS - 1 else "     │" if row else "  0% ┤"
        yield Text.assemble(label, ("".join(_BARS[min(max(e, 0), 8)] for e in eighths), style))


def _balance(player: PlayerReview, review: Review) -> str:
    first, last = (review.chances[step][player.colour] for step in (0, -1))
    return (
        f"From {percent(first)} to {percent(last)}, in points: the dice {100 * player.luck:+z.0f}, "
        f"own choices {-100 * player.errors:+z.0f}, others' choices {100 * player.others:+z.0f}."
    )


def _board(position: Position, choice: CostlyChoice, drawn: bool) -> Iterator[str | Text]:
    if drawn:
        yield from draw_board(position, position.die or 0, position.power)
        sources = [str(move) for move in position.moves]
        played, better = sources.index(choice.played) + 1, sources.index(choice.better) + 1
        yield f"Peg {played} moved. Peg {better} was the stronger move."
    else:
        yield Text(f"  {position}", "dim")


def _pop_number(positions: list[Position], step: int) -> int:
    return max(sum(position.die is None for position in positions[:step]), 1)
