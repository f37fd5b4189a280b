"""Simulated games as `Game`s, pop for pop."""

import threading
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from trouble.engine.dice import Dice
from trouble.engine.errors import TroubleError
from trouble.engine.game import Game, Seat
from trouble.engine.pieces import PLACE_AT, POWERS
from trouble.engine.text import tidy_name, unique_name
from trouble.lab.simulator.matches import Match, Run, Tally

Pops = list[tuple[int, int, int]]  # The kernel's die, power and source.


class Recording(NamedTuple):
    """A range of games, with the pops of each by its number."""

    tally: Tally
    pops: dict[int, Pops]


def record(match: Match, games: range, stop: threading.Event | None = None) -> Recording | None:
    """`Match.play`, keeping every pop."""
    run = Run(match, games)
    pops: dict[int, Pops] = {number: [] for number in games}
    lanes = [run.batch[name][: run.batch["width"]] for name in ("game", "die", "power", "source")]
    while run.advance(1):
        if stop is not None and stop.is_set():
            return None
        for number, die, power, source in zip(*(lane.tolist() for lane in lanes), strict=True):
            if number >= 0:
                pops[number].append((die, power, source))
    return Recording(run.tally, pops)


def as_game(match: Match, number: int, pops: Pops) -> Game:
    """One of a match's games. If it reached the cap, it is unfinished."""
    lineups = match.lineups()
    lineup, names = lineups[number % len(lineups)], list[str]()
    for name in match.names:
        names.append(unique_name(tidy_name(name.rpartition(":")[2]), names))
    seats = [Seat(colour, names[bot], match.names[bot]) for colour, bot in lineup.bots.items()]
    game = Game(match.rules, seats, dice=Dice.typed(), first=lineup.first)
    for die, power, source in pops:
        game.pop(die, POWERS[power] if match.rules.power_die else None)
        if source:
            game.play(str(PLACE_AT[source]))
    return game


def prepare_folder(folder: Path) -> None:
    """Make the folder for a simulation's records. It must hold none from another."""
    if folder.exists() and not folder.is_dir():
        raise TroubleError(f"Cannot save games in {folder}, which is not a folder.")
    if any(folder.glob("game-*.json")):
        raise TroubleError(f"{folder} holds saved games already. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)


def saved(
    match: Match, recordings: Generator[Recording, None, None], folder: Path, games: int
) -> Generator[Tally, None, None]:
    """Each recording's tally, once its games are files in the folder, numbered from 1."""
    with closing(recordings):
        for tally, pops in recordings:
            paths = {n: folder / f"game-{n + 1:0{len(str(games))}}.json" for n in pops}
            try:
                for number, path in paths.items():
                    as_game(match, number, pops[number]).save(path)
            except KeyboardInterrupt:  # The folder holds just the games that are reported.
                for path in paths.values():
                    path.unlink(missing_ok=True)
                raise
            yield tally
