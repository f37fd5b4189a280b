"""Reading a table's log for what a family's players did there."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import replace
from typing import NamedTuple

from trouble.engine.events import Popped
from trouble.engine.pieces import Colour
from trouble.engine.position import side_of
from trouble.family import stickers
from trouble.family.people import key_of
from trouble.family.playthrough import Playthrough
from trouble.family.progress import LADDER, Fact, Outcome, original_of
from trouble.table.log import entries, replay
from trouble.table.refusal import Damaged
from trouble.table.seats import TableSeat
from trouble.table.state import Table

Pops = Mapping[Colour, Counter[str]]  # How many of a colour's pops each player, or bot, made.
_BOT = "bot:"  # Begins the key of any bot, built in or not, and of no person.


class Reading(NamedTuple):
    """What a log holds, as far as the version at which it is damaged, if it is.

    Each fact is with the seat that earned it, and has no `person` yet. `seated` are the family's
    seats in a game that is not over.
    """

    earned: list[tuple[TableSeat, Fact]]
    seated: list[TableSeat]
    damaged_at: int | None


def reading(log: replay.Steps, game: str, devices: Set[str], after: int) -> Reading:
    """What the players on some devices did in the games that ended after some version."""
    earned: list[tuple[TableSeat, Fact]] = []
    pops: Pops = defaultdict(Counter)
    try:
        table, rest = replay.begin(log)
        # A file or a made-up position can begin one step from a win, so only its rematches count.
        counts = not (table.from_position or isinstance(next(iter(log)), entries.Import))
        for entry in rest:
            if isinstance(entry, entries.Pop) and table.turn:
                pops[table.turn][_playing(table.seats[table.turn])] += 1
            corrects = isinstance(entry, entries.Rename) and not entry.someone_else
            was = {colour: _key(seat) for colour, seat in table.seats.items()} if corrects else {}
            was_over, had_ended = table.game.is_over, bool(table.finishers)
            replay.add(table, entry)
            for colour, key in was.items():  # Under a corrected name, it is the same player.
                if made := pops[colour].pop(key, 0):
                    pops[colour][_key(table.seats[colour])] += made
            if isinstance(entry, entries.Rematch | entries.Arrange):
                counts, pops = True, defaultdict(Counter)
            elif counts and table.game.is_over and not was_over and table.version > after:
                earned += (_for_places if had_ended else _earned)(table, game, devices, pops)
    except Damaged as damage:
        return Reading(earned, [], damage.version)
    playing = _players(table, devices) if counts and not table.finishers else []
    return Reading(earned, [seats[0] for seats in playing], None)


def _key(seat: TableSeat) -> str:
    return seat.person or key_of(seat.name, seat.animal)


def _playing(seat: TableSeat) -> str:
    return _BOT + seat.bot if seat.bot else _key(seat)


def _players(table: Table, devices: Set[str]) -> list[list[TableSeat]]:
    """The seats of each player on these devices. In teams, one may have two."""
    seats = defaultdict(list)
    for seat in table.seats.values():
        if seat.holder in devices and _key(seat):
            seats[_key(seat)].append(seat)
    return list(seats.values())


def source_of(table: Table, game: str) -> str:
    """Names a round. Copies of a table share it only if the dice fell alike in both."""
    return f"{original_of(game)}-{table.version}-{zlib.crc32(_dice(table)):08x}"


def _dice(table: Table) -> bytes:
    return bytes(event.die for event in table.game.events if isinstance(event, Popped))


def _earned(
    table: Table, game_id: str, devices: Set[str], pops: Pops
) -> Iterator[tuple[TableSeat, Fact]]:
    game, winners = table.game, table.game.position.winners
    # A game can be won before everyone has popped.
    pops = {c: pops[c] or Counter([_playing(seat)]) for c, seat in table.seats.items()}
    losers = [colour for colour in table.seats if colour not in winners]
    beaten = tuple(bot for bot in LADDER if any(set(pops[c]) == {_BOT + bot} for c in losers))
    for seats in _players(table, devices):
        key, own = _key(seats[0]), [seat.colour for seat in seats]
        made = sum((pops[colour] for colour in own), Counter[str]())
        # A game that a stand-in played most of is not theirs, and any of its pops may be the one
        # that earned a sticker.
        played = bool(winners) and 2 * made[key] > made.total()
        won = played and any(colour in winners for colour in own)
        found = {"win"} if won else set()
        side, length = min(side_of(game.position, own[0])), len(_dice(table))
        outcome = Outcome(round=table.round, side=side, won=won, pops=length)
        if set(made) == {key}:
            theirs = Playthrough(game, own, table.seats.values(), is_rematch=table.round > 1)
            found |= stickers.earned(theirs)
            outcome = _with_feats(outcome, theirs)
        # Nobody else has had the seat, but perhaps a bot.
        if {player for player in made if not player.startswith(_BOT)} == {key}:
            outcome = replace(outcome, choices=_unaided(table, own))
        rungs = beaten if won and _began_level(table, own[0]) else ()
        fact = Fact(
            person="",
            source=source_of(table, game_id),
            version=table.version,
            name=seats[0].name,
            animal=seats[0].animal,
            games=int(played),
            wins=int(won),
            stickers=tuple(sorted(found)),
            outcome=outcome if played else None,
        )
        yield replace(seats[0]), fact.with_rungs(rungs)


def _unaided(table: Table, colours: list[Colour]) -> tuple[int, ...]:
    """The steps at which these colours' player made a choice of their own, before anyone won."""
    return tuple(
        step
        for step, (before, _, _, move) in enumerate(table.game.history())
        if move and move.colour in colours and step not in table.helped
        if len(before.moves) > 1 and not before.winners
    )


def _with_feats(outcome: Outcome, game: Playthrough) -> Outcome:
    comeback, sixes = game.furthest_behind() if game.won else 0, game.dice.count("6")
    return replace(
        outcome, comeback=comeback, sixes=sixes, bumps=game.bumps, wait=game.longest_wait
    )


def _began_level(table: Table, colour: Colour) -> bool:
    """Whether a side had no head start, but for one that Even it up gave a little player."""
    seats = (table.seats[each] for each in side_of(table.game.position, colour))
    return all(not s.head_start or (s.little and s.head_start.evened) for s in seats)


def _for_places(
    table: Table, game: str, devices: Set[str], pops: Pops
) -> Iterator[tuple[TableSeat, Fact]]:
    """Playing on ends the same game a second time, which can add only stickers."""
    for seat, fact in _earned(table, game, devices, pops):
        if fact.stickers and seat.colour not in table.game.position.winners:
            yield seat, replace(fact, games=0, outcome=None)
