"""The tables and plots of docs/editions.md: game length, going first, and the usual tips."""

from itertools import cycle
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from trouble import Rules
from trouble.engine.messages import ENGLISH
from trouble.engine.rules import EDITIONS
from trouble.lab import Simulation, simulate
from trouble.lab.reports import length_at
from trouble.lab.simulator.run import simulate_watched
from trouble.referee.odds import ways

IMAGES = Path(__file__).parents[1] / "docs" / "images"
TIPS = {ENGLISH.text(tip.title): tip.kind for tip in ways.TIPS.values()}
GAMES, TIP_GAMES = 2_400_000, 96_000


def tip_gain(edition: str, players: int, kind: int) -> float:
    table = [kind, *["random"] * (players - 1)]
    result = simulate_watched(Rules.edition(edition), table, TIP_GAMES, seed=1)
    return 100 * (result.bots[0].share - 1 / players)


def plot_lengths(results: dict[tuple[str, int], Simulation]) -> Figure:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    for axes, players in zip(figure.subplots(1, 2, sharey=True), (2, 4), strict=True):
        for edition, dashes in zip(EDITIONS, cycle(["-", "--", "-.", ":"]), strict=False):
            over = 100 * np.cumsum(results[edition, players].lengths) / GAMES
            axes.plot(over, dashes, label=edition)
        axes.set(title=f"{players} players", xlabel="Pops", xlim=(0, 110 * players))
    figure.axes[0].set_ylabel("% of games over")
    figure.axes[0].legend()
    return figure


def plot_bars(gains: dict[int, dict[str, list[float]]], groups: list[str], label: str) -> Figure:
    figure = Figure(figsize=(9, 5), layout="constrained")
    for axes, (players, series) in zip(figure.subplots(len(gains)), gains.items(), strict=True):
        for index, (name, values) in enumerate(series.items()):
            offset = (index - (len(series) - 1) / 2) * 0.15
            axes.bar(np.arange(len(groups)) + offset, values, 0.15, label=name)
        axes.axhline(0, color="black", linewidth=0.8)
        axes.set_xticks(range(len(groups)), groups)
        axes.set(title=f"{players} players", ylabel=label)
    figure.legend(*figure.axes[-1].get_legend_handles_labels(), loc="outside right upper")
    return figure


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def main() -> None:
    results = {
        (edition, n): simulate(Rules.edition(edition), ["random"] * n, GAMES, seed=1)
        for edition in EDITIONS
        for n in (2, 3, 4)
    }
    for edition in EDITIONS:
        runs = [results[edition, n] for n in (2, 3, 4)]
        spans = (
            f"{r.pops / GAMES:.0f} ({length_at(r, 0.05)} to {length_at(r, 0.95)})" for r in runs
        )
        row(
            edition, *spans, f"{runs[2].bumps / GAMES:.1f}", f"{runs[2].choices / runs[2].pops:.0%}"
        )
    for edition in EDITIONS:
        seats = (results[edition, n].seats for n in (2, 3, 4))
        row(edition, *(", ".join(f"{100 * seat.share:.1f}" for seat in table) for table in seats))
    edge = {
        n: {
            results["classic", n].seats[seat].name: [
                100 * (results[edition, n].seats[seat].share - 1 / n) for edition in EDITIONS
            ]
            for seat in range(n)
        }
        for n in (2, 4)
    }
    gains = {
        n: {name: [tip_gain(e, n, kind) for e in EDITIONS] for name, kind in TIPS.items()}
        for n in (2, 4)
    }
    for name in TIPS:
        pairs = zip(gains[2][name], gains[4][name], strict=True)
        row(name, *(f"{two:+.1f} / {four:+.1f}" for two, four in pairs))
    plot_lengths(results).savefig(IMAGES / "lengths.png", dpi=90)
    plot_bars(edge, list(EDITIONS), "Points over a fair share").savefig(
        IMAGES / "first.png", dpi=90
    )
    plot_bars(gains, list(EDITIONS), "Points gained").savefig(IMAGES / "tips.png", dpi=90)


if __name__ == "__main__":
    main()
