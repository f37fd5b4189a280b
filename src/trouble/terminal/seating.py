"""Who sits where, from flags or from questions."""

import sys
from dataclasses import replace

from trouble.bots.registry import bot_name
from trouble.engine.errors import TroubleError
from trouble.engine.game import Seat
from trouble.engine.pieces import COLOURS, DEFAULT_COLOURS, Colour, opposite, read_colour
from trouble.engine.rules import EDITIONS, Rules, edition_name
from trouble.engine.text import keyword, listed, quoted, unique_name
from trouble.narration.levels import LEVELS, bot_title
from trouble.narration.rules import EDITION_CARDS
from trouble.terminal.prompts import ask_until_valid
from trouble.terminal.screens import Screen

DEFAULT_BOT = "tactical"


def read_seat(flag: str) -> Seat:
    """A seat from `red=Ann` or `blue=bot:tactical`."""
    colour, equals, who = flag.partition("=")
    if not equals:
        raise TroubleError(f"Write --seat as red=Ann or blue=bot:tactical, not {quoted(flag)}.")
    return _seat(read_colour(colour), who)


def check_name(name: str) -> str:
    """Return the name, or raise if it has undecodable bytes, which arrive as surrogates."""
    if (shown := name.encode(errors="replace").decode()) != name:
        encoding = sys.getfilesystemencoding().upper()
        raise TroubleError(
            f"The name {quoted(shown)} has bytes that are not {encoding} text. "
            f"Set your terminal or script to {encoding}, or use plain letters."
        )
    return name


def arrange(seats: list[Seat], rules: Rules) -> list[Seat]:
    """Give team players their second colour, and tell apart opponents who share a name."""
    arranged: list[Seat] = []
    for seat in seats:
        if any(other.colour == seat.colour for other in arranged):
            raise TroubleError(f"{seat.colour.title()} has two seats. Give each colour once.")
        partner = opposite(seat.colour) if rules.teams else None
        taken = [other.name for other in arranged if other.colour != partner]
        arranged.append(replace(seat, name=unique_name(seat.name, taken)))
    if rules.teams:
        seated = [seat.colour for seat in arranged]
        lonely = [seat for seat in arranged if opposite(seat.colour) not in seated]
        arranged += [replace(seat, colour=opposite(seat.colour)) for seat in lonely]
    return arranged


def ask_edition(screen: Screen) -> str:
    """Ask which edition to play."""
    numbered = {str(number): name for number, name in enumerate(EDITIONS, 1)}
    for number, name in numbered.items():
        print(f"  {number}. {name:8} {EDITION_CARDS[name].blurb}")
    return ask_until_valid(
        screen,
        "Which edition? [classic]",
        lambda answer: numbered.get(answer) or edition_name(answer or "classic"),
    )


def ask_seats(screen: Screen, rules: Rules) -> list[Seat]:
    """Ask how many play, and who they are."""
    counts = ("2", "4") if rules.teams else ("2", "3", "4")

    def read_count(answer: str) -> int:
        if (answer or "2") not in counts:
            raise TroubleError(f"Please type {listed(counts)}.")
        return int(answer or 2)

    count = ask_until_valid(
        screen, f"How many players, bots included? ({listed(counts)}) [2]", read_count
    )
    colours = COLOURS[:count] if rules.teams else DEFAULT_COLOURS[count]
    print("Type a name for a person, or one of these for a bot:")
    for name, level in LEVELS.items():
        print(f"  bot:{name:9} {level.title}. {level.blurb}.")
    defaults = [colours[0].title(), *[f"bot:{DEFAULT_BOT}"] * (count - 1)]
    return [_ask_seat(screen, *pair) for pair in zip(colours, defaults, strict=True)]


def ask_youngest(screen: Screen, seats: list[Seat]) -> Colour | None:
    """Ask who is the youngest. Returns None, without asking, if there are not two people."""
    people = list({seat.name: seat for seat in reversed(seats) if seat.bot is None}.values())[::-1]
    if len(people) < 2:
        return None

    def read(answer: str) -> Colour:
        for seat in people:
            if keyword(answer) in ("", keyword(seat.name), seat.colour):
                return seat.colour
        raise TroubleError(f"Please type {listed(seat.name for seat in people)}.")

    return ask_until_valid(screen, f"The youngest starts. Who is that? [{people[0].name}]", read)


def _ask_seat(screen: Screen, colour: Colour, default: str) -> Seat:
    def read(answer: str) -> Seat:
        seat = _seat(colour, answer or default)
        return replace(seat, bot=bot_name(seat.bot)) if seat.bot else seat

    return ask_until_valid(screen, f"Who plays {colour}? [{default}]", read)


def _seat(colour: Colour, who: str) -> Seat:
    prefix, colon, spec = who.partition(":")
    if keyword(prefix) != "bot":
        return Seat(colour, check_name(who))
    if ":" in spec:
        return Seat(colour, spec.rpartition(":")[2], spec.strip())
    name = bot_name(spec) if colon else DEFAULT_BOT
    return Seat(colour, str(bot_title(name)), name)
