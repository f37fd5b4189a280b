"""How a game went: the places, the story, the dice and the replay."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import exp, lgamma, log

from trouble.engine.events import Popped
from trouble.engine.game import history
from trouble.engine.messages import Language, Words, all_of, say, say_count
from trouble.narration.board import ranks
from trouble.narration.events import wins
from trouble.narration.rules import rules_title
from trouble.narration.story import story
from trouble.narration.words import players
from trouble.table import entries, views
from trouble.table.score import leaders
from trouble.table.shapes import Listed, Missed, Results, Standing, StoryLine
from trouble.table.state import Table, replay
from trouble.table.terms import Device

_MOST_MISSED = 24  # Steps: a round or two of four players.


def results(table: Table, language: Language) -> Results:
    """The current game so far."""
    game, names, text = table.game, views.shown_names(table), language.text
    pops = Counter((event.colour, event.die) for event in game.events if isinstance(event, Popped))
    standings = []
    level = game.is_over and not leaders(game, anyone_moved=table.anyone_moved)
    for colour, place in ranks(game).items():
        rank = 1 if level else place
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


def missed(log: Sequence[entries.Entry], since: int, language: Language) -> Missed:
    """What a device has not seen, if it saw a table up to some version."""
    then, now = replay(log[:since]), replay(log)
    seen, result = len(list(history(then.game))), None
    if now.round_began > since:
        seen = 0
        if now.round > then.round + then.game.is_over:
            result = language.text(status(replay(log, now.round - 1)))
    plies, names = list(history(now.game))[seen:][-_MOST_MISSED:], views.shown_names(now)
    start = [views.frame(ply.before, (), names, now.pace, language) for ply in plies[:1]]
    later = [views.frame(p.after, p.events, names, now.pace, language, p.before) for p in plies]
    return Missed(last_result=result, frames=start + later)


def listed(game: str, table: Table, updated: float, device: Device, language: Language) -> Listed:
    """A table as one line of a device's games."""
    chair = table.chairs[table.turn] if table.turn else None
    mine = chair is not None and chair.holder in device.hashes and not chair.bot
    return Listed(
        id=game,
        title=table.rules_name or language.text(rules_title(table.rules, table.edition)),
        phase=table.phase,
        status=language.text(status(table)),
        seats=views.seat_views(table, set(), language),
        updated=updated,
        your_turn=mine and not table.players <= device.hashes,
    )


def status(table: Table) -> Words:
    """One line on where a table stands."""
    names = views.shown_names(table)
    if table.closed:
        return say("The host has closed this table.")
    if table.phase == "lobby":
        return say("Waiting for players")
    if table.turn:
        return say("{name}'s turn", name=names[table.turn])
    best = leaders(table.game, anyone_moved=table.anyone_moved)
    if table.game.position.winners:
        return wins(best, names)
    if not best:
        return (
            say("Everyone is level!")
            if table.anyone_moved
            else say("Nobody moved, so nobody wins.")
        )
    who = players(best, names)
    return say_count("{names} got furthest!", "{names} got furthest!", len(who), names=all_of(who))


def fair_range(pops: int) -> list[int]:
    """The counts between which one face of a fair die falls at least 95% of the time."""

    def chance(k: int) -> float:
        ways = lgamma(pops + 1) - lgamma(k + 1) - lgamma(pops - k + 1)
        return exp(ways + k * log(1 / 6) + (pops - k) * log(5 / 6))

    totals = list(accumulate(map(chance, range(pops + 1))))
    return [next(k for k, total in enumerate(totals) if total >= tail) for tail in (0.025, 0.975)]
