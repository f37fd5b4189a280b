"""Having the coach go through a family's finished games, once each, in the background."""

from collections.abc import Set
from contextlib import suppress
from functools import partial

from trouble.app import family_store, logs
from trouble.app.jobs import InSteps
from trouble.app.operation import Call
from trouble.app.store import StoreError
from trouble.family import choices, earning
from trouble.family.choices import Played
from trouble.family.family import Family
from trouble.family.progress import Fact
from trouble.learn import skill
from trouble.learn.skill import Judged
from trouble.table.log import replay
from trouble.table.log.replay import LogPart
from trouble.table.refusal import Damaged, Refusal


def begin(call: Call, family: Family, kept: Set[str]) -> None:
    """Start on any rounds that are waiting. `kept` are the family's games that still exist."""
    histories = choices.histories(family.people, family.tables.values()).values()
    if call.device and any(choices.waiting(history, kept) for history in histories):
        work = partial(_judge_family, call, call.device.family_id, kept)
        call.tables.spawn(call.tables.backlog.do(call.device.family_id, work))


async def _judge_family(call: Call, family_id: str, kept: Set[str]) -> None:
    with suppress(StoreError, Refusal):  # It begins again when the family is next loaded.
        _, records = await call.store.records(family_id, None)
        family = await call.jobs.run(partial(Family, records))
        for history in choices.histories(family.people, family.tables.values()).values():
            for index in choices.waiting(history, kept):
                played = history[index]
                game = next(game for game in played.games if game in kept)
                log = await logs.read_round(call.store, game, played.outcome.round)
                judged = await call.jobs.run_in_steps(partial(_judge, log, game, played))
                history[index] = played._replace(judged=judged)
                fact = _bare(played.fact).with_skill([*choices.judged_in(history[:index]), judged])
                await family_store.edit(call.store, family_id, partial(_add, game, fact), [game])


def _judge(log: LogPart, game: str, played: Played) -> InSteps[Judged]:
    """A round that is damaged, or is not the one that was played, has nothing to judge."""
    try:
        table = replay.replay(log, until_version=played.fact.version)
    except Damaged:
        return Judged()
    if earning.source_of(table, game) != played.fact.source:
        return Judged()
    plies = (ply for step, ply in enumerate(table.game.history()) if step in played.outcome.choices)
    return (yield from skill.judge([(ply.before, ply.move) for ply in plies if ply.move]))


def _bare(fact: Fact) -> Fact:
    """A fact of the same person and round, which counts for nothing."""
    return Fact(
        person=fact.person,
        source=fact.source,
        version=fact.version,
        name=fact.name,
        animal=fact.animal,
    )


def _add(game: str, fact: Fact, family: Family) -> None:
    if family.people.with_id(fact.person):  # Or they have been removed meanwhile.
        family.tables[game] = family.progress_at(game).plus([fact])
