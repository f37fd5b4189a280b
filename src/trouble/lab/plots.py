"""Draws a simulation or a league. Matplotlib is slow to import, so only drawing does it."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from trouble.engine.errors import TroubleError
from trouble.engine.text import listed, one_line, quoted
from trouble.extras import install_command
from trouble.lab.league.results import League, Standing
from trouble.lab.reports import length_at
from trouble.lab.results import Simulation
from trouble.lab.statistics import Share
from trouble.narration.rules import rules_title

_SUFFIXES = (".png", ".svg", ".pdf")
_INK = "#1f5fa8"


def check_path(path: Path) -> None:
    """Refuse, before any game is played, a plot that could not be saved afterwards."""
    if path.suffix.lower() not in _SUFFIXES:
        raise TroubleError(
            f"A plot's name ends in {listed(_SUFFIXES)}, unlike {quoted(path.name)}."
        )
    if not path.parent.is_dir() or path.is_dir():
        raise TroubleError(f"Cannot write {path}: choose a file in a folder that exists.")
    if find_spec("matplotlib") is None:
        raise TroubleError(f"Plots need the lab extra. Run: {install_command('lab')}")


def plot_simulation(result: Simulation, path: Path) -> None:
    """Wins by bot and by seat, and how long the games were."""
    from matplotlib.figure import Figure  # noqa: PLC0415

    figure = Figure(figsize=(11, 3.6), layout="constrained")
    figure.suptitle(f"{rules_title(result.rules)}: {result.games:,} games", wrap=True)
    bots, seats, lengths = figure.subplots(1, 3)
    _draw_shares(bots, result.bots, "Wins by bot")
    _draw_shares(seats, result.seats, "Wins by order of play")
    counts = np.array(result.lengths[: length_at(result, 0.999) + 1])
    lengths.stairs(100 * counts / result.games, fill=True, color=_INK)
    lengths.set(title="Length of a game", xlabel="Pops", ylabel="% of games")
    _save(figure, path)


def plot_league(league: League, path: Path) -> None:
    """The ranking, and the table of pairs."""
    from matplotlib.figure import Figure  # noqa: PLC0415

    count = len(league.bots)
    figure = Figure(figsize=(7 + 0.8 * count, 2.2 + 0.45 * count), layout="constrained")
    figure.suptitle(f"{rules_title(league.rules)}: {league.games:,} games for each pair", wrap=True)
    ranking, pairs = figure.subplots(1, 2)
    _draw_shares(ranking, league.bots, "Wins against all the others")
    won = np.array([[100 * p.share if p else np.nan for p in bot.against] for bot in league.bots])
    reach = 2 * max(np.nanmax(abs(won - 50)), 1)  # Only the paler half, so that figures show on it.
    pairs.imshow(won, cmap="RdBu", vmin=50 - reach, vmax=50 + reach, aspect="auto")
    for row, column in np.argwhere(~np.isnan(won)):
        pairs.text(column, row, f"{won[row, column]:.1f}", ha="center", va="center")
    names = [one_line(bot.name) for bot in league.bots]
    pairs.set_yticks(range(count), names, parse_math=False)
    pairs.set_xticks(range(count), names, parse_math=False, rotation=30, ha="right")
    pairs.set(title="% won by the row against the column")
    _save(figure, path)


def _save(figure: Any, path: Path) -> None:
    try:
        figure.savefig(path)
    except OSError as error:
        raise TroubleError(f"Cannot write {path}: {error.strerror}.") from error


def _draw_shares(axes: Any, shares: Sequence[Share | Standing], title: str) -> None:
    wins, low, high = 100 * np.array([(s.share, s.low, s.high) for s in shares]).T
    rows = range(len(shares))
    axes.errorbar(wins, rows, xerr=[wins - low, high - wins], fmt="o", color=_INK, capsize=4)
    axes.axvline(wins.mean(), color="grey", linestyle=":")
    axes.set_yticks(rows, [one_line(s.name) for s in shares], parse_math=False)
    axes.set(title=title, xlabel="% of games, with 95% interval", ylim=(len(shares) - 0.5, -0.5))
