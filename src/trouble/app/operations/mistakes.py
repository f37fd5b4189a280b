"""Learning from a game: the chances at a step, playing on from there, and costly choices again."""

from dataclasses import dataclass, field
from functools import partial
from typing import Annotated

from trouble import coach
from trouble.app import logs
from trouble.app.jobs import InSteps
from trouble.app.operation import Call, operation
from trouble.app.operations import games
from trouble.app.operations.results import AskedRound, Round, asked_round
from trouble.app.shapes import Created
from trouble.coach.turning_points import peg_of
from trouble.engine.messages import Language, say
from trouble.engine.pieces import Colour
from trouble.learn.exercises import AS_GOOD, Exercise, exercise
from trouble.narration.words import players
from trouble.table import setup
from trouble.table.commands import NewTable
from trouble.table.log.replay import LogPart
from trouble.table.names import shown_names
from trouble.table.refusal import Refusal
from trouble.table.types import about
from trouble.table.views import build, moments, results
from trouble.table.views.shapes import SeatView

Step = Annotated[int, {"ge": 0, "lt": 2**31} | about("A step of the replay, from 0.")]
_MOST_MISTAKES = 3


@dataclass(slots=True, kw_only=True)
class Mistake:
    """A choice at a `step` of the replay, and what its player did `then`."""

    step: int
    then: str
    exercise: Exercise


@dataclass(slots=True, kw_only=True)
class Mistakes:
    """One player's costliest choices in a game, with either of their colours, worst first."""

    round: int
    name: str
    seats: list[SeatView] = field(metadata=about("Who played this game."))
    choices: int = field(metadata=about("How many they made themselves."))
    costliest: list[Mistake]


@operation("GET", "/app/games/{game}/chances")
async def chances_at(call: Call, game: str, step: Step, round: Round = None) -> moments.Chances:
    """Each move's chance at a step of the replay, or each colour's if there is no choice."""
    log, wanted = await logs.read_round(call.store, game, round), await asked_round(call, round)
    return await call.replay(game, log, _chances_at, wanted, step, call.language)


@operation("POST", "/app/games/{game}/play-from", brief=True)
async def play_from(call: Call, game: str, step: Step, round: Round = None) -> Created:
    """Create a table that goes on from a step of the replay. Bots play for other families."""
    log, wanted = await logs.read_round(call.store, game, round), await asked_round(call, round)
    family = call.devices if call.tables.takes_guests else None
    request = await call.replay(game, log, _request_from, wanted, step, family)
    return await games.create_game(call, setup.with_stand_ins(request, call.tables.own_bots))


@operation("GET", "/app/games/{game}/mistakes", brief=True)
async def mistakes(call: Call, game: str, colour: Colour, round: Round = None) -> Mistakes:
    """The costliest choices of a colour's player in a game that is over, set as exercises."""
    log, wanted = await logs.read_round(call.store, game, round), await asked_round(call, round)
    async with call.tables.reporting_damage(game):
        return await call.jobs.run_in_steps(partial(_mistakes, log, wanted, colour, call.language))


def _chances_at(log: LogPart, wanted: AskedRound, step: int, language: Language) -> moments.Chances:
    return moments.chances_at(wanted.in_log(log), step, language)


def _request_from(
    log: LogPart, wanted: AskedRound, step: int, family: frozenset[str] | None
) -> NewTable:
    """With no `family`, every person is at this one screen."""
    table = wanted.in_log(log)
    holders = {c: each.seat.holder for c, each in (table.occupants | table.finishers).items()}
    own = {c for c, holder in holders.items() if holder and (family is None or holder in family)}
    return moments.request_from(table, step, own)


def _mistakes(
    log: LogPart, wanted: AskedRound, colour: Colour, language: Language
) -> InSteps[Mistakes]:
    table = wanted.in_log(log)
    results.check_reviewable(table)
    if colour not in table.seats:
        raise Refusal("unknown", say("That colour has no seat at this table."))
    names = shown_names(table)
    player = players([colour], names)
    own = [
        (step, ply.before, ply.move)
        for step, ply in enumerate(table.game.history())
        if ply.move and len(ply.before.moves) > 1 and not ply.before.winners
        if players([ply.move.colour], names) == player and step not in table.by_bots
    ]
    costly = []
    for done, (step, position, move) in enumerate(own):
        yield done / len(own)
        odds = coach.chances(position)
        if (cost := max(odds.values()) - odds[move]) > AS_GOOD:
            costly.append((cost, step, position, move, odds))
    costly.sort(key=lambda each: -each[0])
    return Mistakes(
        round=table.round,
        name=language.text(table.game_names[colour]),
        seats=build.as_played(table, language),
        choices=len(own),
        costliest=[
            Mistake(
                step=step,
                # Translators: {peg} is like "the front peg".
                then=language.text(say("In the game, you moved {peg}.", peg=peg_of(at, move))),
                exercise=exercise(at, odds, language, names),
            )
            for _, step, at, move, odds in costly[:_MOST_MISTAKES]
        ],
    )
