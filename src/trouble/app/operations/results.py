"""Looking back at a game: its results, its review and its record. Each replays a log in a job."""

from contextlib import suppress
from functools import partial
from typing import Annotated, NamedTuple

from trouble.app import family_store, logs
from trouble.app.jobs import InSteps
from trouble.app.operation import Call, File, Json, operation
from trouble.coach.shapes import LookBack
from trouble.engine.messages import Language, say
from trouble.family import seating
from trouble.family.people import People
from trouble.table import records
from trouble.table.log import replay
from trouble.table.log.replay import LogPart
from trouble.table.refusal import Damaged, Refusal
from trouble.table.state import Table
from trouble.table.types import Device, about
from trouble.table.views import results as views
from trouble.table.views.shapes import Missed, Results

_COUNT = {"ge": 1, "lt": 2**31}
Round = Annotated[int | None, _COUNT | about("An earlier game at this table, from 1.")]


class AskedRound(NamedTuple):
    """A round that somebody asked for, which is shown with today's names for their people."""

    number: int | None
    people: People
    device: Device | None

    def in_log(self, log: LogPart) -> Table:
        return seating.corrected(self.people, replay.round_of(log, self.number), self.device)


@operation("GET", "/api/games/{game}/results")
async def results(call: Call, game: str, round: Round = None) -> Json[Results]:
    """The places, the story, the dice and every step of the game so far."""
    log = await logs.read_round(call.store, game, round)
    return await call.replay(game, log, _results, await asked_round(call, round), call.language)


@operation("GET", "/api/games/{game}/record")
async def record(call: Call, game: str, round: Round = None) -> File:
    """The game's record, as `trouble replay` and `Game.load` read it."""
    log = await logs.read_round(call.store, game, round)
    return await call.replay(game, log, _record, game, await asked_round(call, round))


@operation("GET", "/app/games/{game}/last-good")
async def last_good(call: Call, game: str) -> File:
    """A damaged game's record. If nothing of a round adds up, it is of the round before."""
    number = None
    while True:
        log = await logs.read_round(call.store, game, number)
        with suppress(Damaged):
            return await call.replay(game, log, _last_good, game)
        if log.checkpoint is None:
            raise Refusal("damaged", say("Sorry, nothing of this game can be rescued."))
        number = log.checkpoint.round - 1


@operation("GET", "/app/games/{game}/missed")
async def missed(call: Call, game: str, since: Annotated[int, _COUNT]) -> Json[Missed]:
    """What has happened at a table since a version that the asker saw."""
    log = await logs.read_since(call.store, game, since, rounds=2)
    return await call.replay(game, log, _missed, since, call.language)


@operation("GET", "/app/games/{game}/review")
async def review(call: Call, game: str, round: Round = None) -> LookBack:
    """The coach's look back at a game that is over."""
    log = await logs.read_round(call.store, game, round)
    wanted = await asked_round(call, round)
    async with call.tables.reporting_damage(game):
        return await call.jobs.run_in_steps(partial(_review, log, wanted, call.language))


async def asked_round(call: Call, number: int | None) -> AskedRound:
    """A round, as the asker's family knows its people."""
    return AskedRound(number, await family_store.people_of(call.store, call.device), call.device)


def _results(log: LogPart, wanted: AskedRound, language: Language) -> Json[Results]:
    return Json(views.results(wanted.in_log(log), language))


def _record(log: LogPart, game: str, wanted: AskedRound) -> File:
    return _as_file(game, wanted.in_log(log))


def _last_good(log: LogPart, game: str) -> File:
    return _as_file(game, replay.last_good(log))


def _as_file(game: str, table: Table) -> File:
    return File(f"trouble-{game}-{table.round}.json", records.save(table))


def _missed(log: LogPart, since: int, language: Language) -> Json[Missed]:
    return Json(views.missed(log, since, language))


def _review(log: LogPart, wanted: AskedRound, language: Language) -> InSteps[LookBack]:
    return views.review(wanted.in_log(log), language)
