"""How a game went: the places, the story, the dice and the replay."""

from collections import Counter
from itertools import accumulate
from math import exp, lgamma, log

from trouble.engine.events import Popped
from trouble.engine.game import ended_early, history
from trouble.narration.board import ranks
from trouble.narration.story import story
from trouble.narration.words import together
from trouble.server import views
from trouble.server.protocol import Results, Standing, StoryLine
from trouble.server.table import Table


def results(table: Table) -> Results:
    """The current game so far."""
    game, names = table.game, views.shown_names(table)
    pops = Counter((event.colour, event.die) for event in game.events if isinstance(event, Popped))
    standings = []
    for colour, rank in ranks(game).items():
        faces = [pops[colour, die] for die in range(1, 7)]
        fair = fair_range(sum(faces))
        standings.append(
            Standing(colour=colour, name=names[colour], rank=rank, faces=faces, fair=fair)
        )
    steps = list(history(game))
    start = steps[0][0] if steps else game.position
    frames = [views.frame(*step[1:], names, "fast") for step in [(start, start, ()), *steps]]
    lines = [StoryLine(**award._asdict()) for award in story(game, names)]
    return Results(headline=status(table), standings=standings, story=lines, frames=frames)


def status(table: Table) -> str:
    """One line on where a table stands."""
    names = views.shown_names(table)
    if table.phase == "lobby":
        return "Waiting for players"
    if table.turn:
        return f"{names[table.turn]}'s turn"
    best = [colour for colour, rank in ranks(table.game).items() if rank == 1]
    if ended_early(table.game):
        level = len(best) == len(names)
        return "Everyone is level!" if level else f"{together(best, names)} got furthest!"
    return f"{together(best, names)} {'wins' if len(best) == 1 else 'win'}!"


def fair_range(pops: int) -> list[int]:
    """The counts between which one face of a fair die falls at least 95% of the time."""

    def chance(k: int) -> float:
        ways = lgamma(pops + 1) - lgamma(k + 1) - lgamma(pops - k + 1)
        return exp(ways + k * log(1 / 6) + (pops - k) * log(5 / 6))

    totals = list(accumulate(map(chance, range(pops + 1))))
    return [next(k for k, total in enumerate(totals) if total >= tail) for tail in (0.025, 0.975)]
