"""How a game went: the places, the story, the dice and the replay."""

from collections import Counter
from itertools import accumulate
from math import exp, lgamma, log

from trouble.engine.events import Popped
from trouble.engine.game import ended_early, history
from trouble.engine.messages import Language, Words, all_of, say, say_count
from trouble.narration.board import ranks
from trouble.narration.events import wins
from trouble.narration.rules import rules_title
from trouble.narration.story import story
from trouble.narration.words import players
from trouble.table import views
from trouble.table.shapes import Listed, Results, Standing, StoryLine
from trouble.table.state import Table


def results(table: Table, language: Language) -> Results:
    """The current game so far."""
    game, names, text = table.game, views.shown_names(table), language.text
    pops = Counter((event.colour, event.die) for event in game.events if isinstance(event, Popped))
    standings = []
    for colour, rank in ranks(game).items():
        faces = [pops[colour, die] for die in range(1, 7)]
        fair = fair_range(sum(faces))
        standings.append(
            Standing(colour=colour, name=text(names[colour]), rank=rank, faces=faces, fair=fair)
        )
    plies = list(history(game))
    start = views.frame(plies[0].before if plies else game.position, (), names, "fast", language)
    later = (views.frame(p.after, p.events, names, "fast", language, p.before) for p in plies)
    return Results(
        headline=text(status(table)),
        standings=standings,
        story=[
            StoryLine(colour=award.colour, title=text(award.title), text=text(award.text))
            for award in story(game, names)
        ],
        frames=[start, *later],
    )


def listed(game: str, table: Table, updated: float, language: Language) -> Listed:
    """A table as one line of a device's games."""
    return Listed(
        id=game,
        title=table.rules_name or language.text(rules_title(table.rules)),
        phase=table.phase,
        status=language.text(status(table)),
        seats=views.seat_views(table, set(), language),
        updated=updated,
    )


def status(table: Table) -> Words:
    """One line on where a table stands."""
    names = views.shown_names(table)
    if table.phase == "lobby":
        return say("Waiting for players")
    if table.turn:
        return say("{name}'s turn", name=names[table.turn])
    best = [colour for colour, rank in ranks(table.game).items() if rank == 1]
    if not ended_early(table.game):
        return wins(best, names)
    if len(best) == len(names):
        return say("Everyone is level!")
    who = players(best, names)
    return say_count("{names} got furthest!", "{names} got furthest!", len(who), names=all_of(who))


def fair_range(pops: int) -> list[int]:
    """The counts between which one face of a fair die falls at least 95% of the time."""

    def chance(k: int) -> float:
        ways = lgamma(pops + 1) - lgamma(k + 1) - lgamma(pops - k + 1)
        return exp(ways + k * log(1 / 6) + (pops - k) * log(5 / 6))

    totals = list(accumulate(map(chance, range(pops + 1))))
    return [next(k for k, total in enumerate(totals) if total >= tail) for tail in (0.025, 0.975)]
