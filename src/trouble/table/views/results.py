"""How a game went: the places, the story, the dice and the replay."""

from collections import Counter, deque
from collections.abc import Generator, Iterator
from itertools import accumulate, islice
from math import exp, lgamma, log

from trouble.coach.shapes import LookBack
from trouble.engine.events import Popped
from trouble.engine.messages import Language, say
from trouble.narration.board import ranks
from trouble.narration.story import story
from trouble.table.log.replay import Steps, replay
from trouble.table.names import shown_names
from trouble.table.refusal import Refusal
from trouble.table.score import leaders
from trouble.table.state import Table
from trouble.table.views import build
from trouble.table.views.event_views import EventDescriber
from trouble.table.views.listing import status
from trouble.table.views.shapes import Frame, Missed, Results, Standing, StoryLine

_LONGEST_REVIEW = 10_000  # Events: about ten ordinary four-player games.
_POSITIONS_AT_ONCE = 2  # Of a review. In the travel edition, a pop waits for no more than these.
_MOST_MISSED = 24  # Steps: a round or two of four players.


def results(table: Table, language: Language) -> Results:
    """The current game so far."""
    game, names, text = table.game, shown_names(table), language.text
    pops = Counter((event.colour, event.die) for event in game.events if isinstance(event, Popped))
    standings = []
    level = game.is_over and not leaders(game, anyone_moved=table.anyone_moved)
    for colour, place in ranks(game).items():
        rank = (1 if table.anyone_moved else None) if level else place
        faces = [pops[colour, die] for die in range(1, 7)]
        fair = fair_range(sum(faces))
        standings.append(
            Standing(colour=colour, name=text(names[colour]), rank=rank, faces=faces, fair=fair)
        )
    return Results(
        headline=text(status(table)),
        standings=standings,
        story=[
            StoryLine(colour=award.colour, title=text(award.title), text=text(award.text))
            for award in story(game, names)
        ],
        seats=build.as_played(table, language),
        teams=game.position.rules.teams,
        frames=list(_frames(table, language)),
    )


def _frames(table: Table, language: Language) -> Iterator[Frame]:
    game = table.game
    telling = EventDescriber(game.position.rules, shown_names(table), "fast", language)
    first = next(game.history(), None)
    start = first.before if first else game.position
    waiting = [Popped(start.turn, start.die, start.power)] if start.turn and start.die else []
    yield build.frame(telling, start, waiting)
    for ply in game.history():
        yield build.frame(telling, ply.after, ply.events, ply.before)


def missed(log: Steps, since: int, language: Language) -> Missed:
    """What a device has not seen, if it saw a table up to some version.

    The log must reach back to the round before the current one, or to that version if it is later.
    """
    then, now = replay(log, until_version=since), replay(log)
    seen, result = sum(1 for _ in then.game.history()), None
    if now.round_began > since:
        seen = 0
        if now.round > then.round + then.game.is_over:
            result = language.text(status(replay(log, now.round - 1)))
    plies = list(deque(islice(now.game.history(), seen, None), _MOST_MISSED))
    telling = EventDescriber(now.game.position.rules, shown_names(now), now.pace, language)
    start = [build.frame(telling, ply.before, ()) for ply in plies[:1]]
    later = [build.frame(telling, ply.after, ply.events, ply.before) for ply in plies]
    return Missed(last_result=result, frames=start + later)


def check_reviewable(table: Table) -> None:
    """Raise `Refusal` unless the game is over, and short enough for the coach to go through."""
    if not table.game.is_over:
        raise Refusal("too_early", say("The coach looks back once the game is over."))
    if len(table.game.events) > _LONGEST_REVIEW:
        raise Refusal(
            "too_large", say("This game is too long to review here. Use `trouble review`.")
        )


def review(table: Table, language: Language) -> Generator[float, None, LookBack]:
    """The coach's look back at a game that is over. It yields the share that is done."""
    check_reviewable(table)
    yield 0
    from trouble.coach import ledger, reviews  # noqa: PLC0415 - they load NumPy

    positions, parts = ledger.racing(table.game), []
    for start in range(0, len(positions), _POSITIONS_AT_ONCE):
        yield start / len(positions)
        parts.append(ledger.valued(positions[start : start + _POSITIONS_AT_ONCE]))
    yield 1
    telling = reviews.Telling(shown_names(table), language, table.by_bots, is_for_players=True)
    return reviews.look_back(table.game, telling, parts)


def fair_range(pops: int) -> list[int]:
    """The counts between which one face of a fair die falls at least 95% of the time."""

    def chance(k: int) -> float:
        ways = lgamma(pops + 1) - lgamma(k + 1) - lgamma(pops - k + 1)
        return exp(ways + k * log(1 / 6) + (pops - k) * log(5 / 6))

    totals = list(accumulate(map(chance, range(pops + 1))))
    return [next(k for k, total in enumerate(totals) if total >= tail) for tail in (0.025, 0.975)]
