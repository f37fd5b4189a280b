"""A device's players, and what each has done. A table's log is read into cards, which add up."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from trouble.engine.pieces import Colour
from trouble.engine.position import side_of
from trouble.family import stickers
from trouble.narration.levels import LEVELS
from trouble.table.log import entries, replay
from trouble.table.refusal import Damaged
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Animal

_LADDER = list(LEVELS)
Pops = Mapping[Colour, Counter[str]]  # How many of a colour's pops each player, or bot, made.


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A player as they last sat, and what they did. It is stored: a new field needs a default."""

    key: str
    name: str
    animal: Animal | None
    colour: Colour
    little: bool
    games: int = 0
    wins: int = 0
    beaten: list[str] = field(default_factory=list)
    stickers: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    """All of a player's cards in one. `next_bot` is one above the hardest that they have beaten."""

    key: str
    name: str
    animal: Animal | None
    colour: Colour
    little: bool
    games: int
    wins: int
    beaten: list[str]
    stickers: list[str]
    next_bot: str


class Reading(NamedTuple):
    """The cards in a log, as far as the version at which it is damaged, if it is."""

    cards: list[Card]
    damaged_at: int | None


def reading(log: replay.Steps, device: str, after: int) -> Reading:
    """What a device's players did at a table, in the games that ended after some version."""
    cards: list[Card] = []
    pops: Pops = defaultdict(Counter)
    try:
        table, rest = replay.begin(log)
        # A file or a made-up position can begin one step from a win, so only its rematches count.
        counts = not (table.from_position or isinstance(next(iter(log)), entries.Import))
        for entry in rest:
            if isinstance(entry, entries.Pop) and table.turn:
                pops[table.turn][_playing(table.seats[table.turn])] += 1
            renamed = table.seats.values() if isinstance(entry, entries.Rename) else ()
            was = {chair.colour: _key(chair) for chair in renamed}
            was_over, had_ended = table.game.is_over, bool(table.finishers)
            replay.add(table, entry)
            for colour, key in was.items():  # Under a corrected name, it is the same player.
                if made := pops[colour].pop(key, 0):
                    pops[colour][_key(table.seats[colour])] += made
            if isinstance(entry, entries.Rematch | entries.Arrange):
                counts, pops = True, defaultdict(Counter)
            elif counts and table.game.is_over and not was_over:
                earned = _earned_for_places if had_ended else _earned
                cards += earned(table, device, pops) if table.version > after else ()
        if counts and not table.finishers:
            cards += [_card(chairs[0]) for chairs in _people(table, device)]
    except Damaged as damage:
        return Reading(added(cards), damage.version)
    return Reading(added(cards), None)


def carried_on(old: list[Card], new: list[Card]) -> list[Card]:
    """One table's cards, and those read since. A name that went before it earned anything goes."""
    seated = {card.key for card in new or old}
    return added([card for card in old if card.games or card.stickers or card.key in seated] + new)


def added(cards: Iterable[Card]) -> list[Card]:
    """One card for each player, from cards in order of time. Whoever played last comes last."""
    found: dict[str, Card] = {}
    for card in cards:
        old = found.pop(card.key, None)
        found[card.key] = _sum(old, card) if old else card
    return list(found.values())


def players(cards: Iterable[Card]) -> list[Player]:
    """The shelf, from cards in order of time. Whoever played last comes first."""
    return [Player(**asdict(card), next_bot=_next_bot(card)) for card in reversed(added(cards))]


def _sum(old: Card, new: Card) -> Card:
    return replace(
        new,
        animal=new.animal or old.animal,
        games=old.games + new.games,
        wins=old.wins + new.wins,
        beaten=[bot for bot in _LADDER if bot in old.beaten + new.beaten],
        stickers=sorted({*old.stickers, *new.stickers}),
    )


def _next_bot(card: Card) -> str:
    hardest = max(map(_LADDER.index, card.beaten), default=-1)
    return _LADDER[min(hardest + 1, len(_LADDER) - 1)]


def _key(chair: TableSeat) -> str:
    """A player is a name, or failing that an animal. A seat with neither is nobody's."""
    if chair.name:
        return f"name:{chair.name.casefold()}"
    return f"animal:{chair.animal}" if chair.animal else ""


def _playing(chair: TableSeat) -> str:
    return chair.bot or _key(chair)


def _card(chair: TableSeat) -> Card:
    return Card(
        key=_key(chair),
        name=chair.name,
        animal=chair.animal,
        colour=chair.colour,
        little=chair.little,
    )


def _people(table: Table, device: str) -> list[list[TableSeat]]:
    """The seats of each of a device's players, last to first. In teams, one may have two."""
    seats = defaultdict(list)
    for chair in table.seats.values():
        if chair.holder == device and _key(chair):
            seats[_key(chair)].append(chair)
    return list(seats.values())[::-1]


def _earned(table: Table, device: str, pops: Pops) -> Iterator[Card]:
    game, winners = table.game, table.game.position.winners
    # A game can be won before everyone has popped.
    pops = {c: pops[c] or Counter([_playing(chair)]) for c, chair in table.seats.items()}
    losers = [colour for colour in table.seats if colour not in winners]
    beaten = [bot for bot in _LADDER if any(set(pops[colour]) == {bot} for colour in losers)]
    for chairs in _people(table, device):
        card, own = _card(chairs[0]), [chair.colour for chair in chairs]
        made = sum((pops[colour] for colour in own), Counter[str]())
        # A game that a stand-in played most of is not theirs, and any of its pops may be the one
        # that earned a sticker.
        played = bool(winners) and 2 * made[card.key] > made.total()
        won = played and any(colour in winners for colour in own)
        found = {"win"} if won else set()
        for colour in own if set(made) == {card.key} else ():
            partners = set(side_of(game.position, colour)) - set(own)
            found |= stickers.earned(game, colour, has_partner=bool(partners))
        yield replace(
            card,
            games=int(played),
            wins=int(won),
            beaten=beaten if won else [],
            stickers=sorted(found),
        )


def _earned_for_places(table: Table, device: str, pops: Pops) -> Iterator[Card]:
    """Playing on ends the same game a second time, which can add only stickers."""
    for card in _earned(table, device, pops):
        if card.stickers and card.colour not in table.game.position.winners:
            yield replace(card, games=0)
