"""How one move differs from another, in true sentences, each with a rough weight.

A sentence states a fact about the board. Its weight, in spaces of the race, only decides which
facts are worth saying, and in what order. Which move is better is never decided here.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from trouble.engine.core import RING
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.engine.pieces import COLOUR_NAMES, HOME, Colour, Move, Place
from trouble.engine.position import Position
from trouble.engine.threats import PossibleBump
from trouble.learn.outcomes import WAYS, Outcome, Peg, bumps_in, outcome
from trouble.narration.words import Names

Topic = Literal["end", "bump", "danger", "chase", "out", "finish", "again", "warp", "shield"]

_LEAST = 0.5  # A smaller difference is not worth a sentence.
_OUT, _OUT_WHEN_INVITED = 13.5, 3.5  # What being out of Home is worth, as `tactical` has it.
_ANOTHER_POP = 5.0
_SAFELY_IN = 2.0  # For each other side.
_CLEAR_START = 1.5
_ALL = 100.0


class Point(NamedTuple):
    """A fact about a move. `weight` is above 0 if it speaks for the move, and below if against."""

    topic: Topic
    weight: float
    words: Words


def points(position: Position, move: Move, rival: Move, names: Names = COLOUR_NAMES) -> list[Point]:
    """What speaks for and against a move, beside another. The weightiest comes first."""
    own, other = outcome(position, move), outcome(position, rival)
    if ending := list(_ending(own, other)):
        return ending
    finders = _bump, _danger, _chase, _out, _finish, _waste, _again, _warp, _shield
    found = [p for find in finders for p in find(own, other, names) if abs(p.weight) >= _LEAST]
    return sorted(found, key=lambda point: (-net_weight(point, found), -abs(point.weight)))


def net_weight(point: Point, among: list[Point]) -> float:
    """How much a point counts, once those against it on its own topic are taken off."""
    against = (p for p in among if p.topic == point.topic and p.weight * point.weight < 0)
    return abs(point.weight) - sum(abs(p.weight) for p in against)


def dangers(played: Outcome, names: Names) -> list[Words]:
    """Every threat that a move leaves to its side, from the front peg to the back."""
    found = [_threatened(played, peg, names) for peg in reversed(played.own_pegs())]
    return [words for words in found if words]


def _ending(own: Outcome, other: Outcome) -> Iterator[Point]:
    if own.colour in own.after.done:
        wins = own.colour in own.after.winners
        words = say("It wins the game.") if wins else say("It brings your last peg in.")
        yield Point("end", _ALL, words)
    elif own.colour in other.after.done:
        yield Point("end", -_ALL, say("It misses a chance to bring your last peg in."))


def _worth(played: Outcome, place: Place) -> float:
    """What a peg on the track would lose by going Home."""
    return place + (_OUT_WHEN_INVITED if played.rules.one == "others_enter" else _OUT)


def _gain(played: Outcome, colour: Colour, place: Place) -> float:
    """What bumping a peg is worth. With more sides it helps less, unless its owner is nearly in."""
    return _worth(played, place) * (1.5 if _is_nearly_in(played, colour) else 2 / _sides(played))


def _is_nearly_in(played: Outcome, colour: Colour) -> bool:
    pegs = played.position.pegs(colour)
    return len(pegs) > 1 and pegs[0] < RING <= pegs[1]


def _urgency(played: Outcome, colour: Colour, names: Names) -> Words | None:
    words = say("{name} has only one peg left to bring in.", name=names[colour])
    return words if _is_nearly_in(played, colour) else None


def _sides(played: Outcome) -> int:
    return len(played.position.colours) // len(played.side)


def _bump(own: Outcome, other: Outcome, names: Names) -> Iterator[Point]:
    mine, theirs = (
        {bump: _gain(own, bump.colour, bump.place) for bump in each.move.bumps}
        for each in (own, other)
    )
    weight = sum(mine.values()) - sum(theirs.values())
    if not weight:
        return
    better = mine if weight > 0 else theirs
    bump = max(better, key=better.__getitem__)
    name, spaces = names[bump.colour], int(bump.place)
    if not mine:
        words = say("It misses a chance to bump {name}.", name=name)
    elif weight < 0 and len(theirs) > len(mine):
        words = say("Another move bumps two pegs at once.")
    elif weight < 0:
        words = say_count(
            "Another move bumps a peg of {name}'s that has come {count} space.",
            "Another move bumps a peg of {name}'s that has come {count} spaces.",
            spaces,
            name=name,
        )
    elif spaces:
        words = say_count(
            "It bumps {name}, who loses {count} space.",
            "It bumps {name}, who loses {count} spaces.",
            spaces,
            name=name,
        )
    else:
        words = say("It bumps {name} from Start back Home.", name=name)
    is_one = len(better) == 1
    yield Point(
        "bump", weight, paragraph(words, _urgency(own, bump.colour, names) if is_one else None)
    )


def _risk(played: Outcome, peg: Peg) -> float:
    """The loss to expect of one peg. A mover who pops again may yet get it away."""
    odds = played.ways(played.threats_to(peg)) / WAYS
    return odds * _worth(played, played.now(peg)[1]) * (0.6 if played.extra_pop else 1.2)


def _danger(own: Outcome, other: Outcome, names: Names) -> Iterator[Point]:
    found: dict[Peg, Point] = {}
    for peg in own.own_pegs():
        mine, theirs = own.threats_to(peg), other.threats_to(peg)
        weight, more = _risk(other, peg) - _risk(own, peg), own.ways(mine) - own.ways(theirs)
        if more > 0 > weight:
            found[peg] = Point("danger", weight, _threatened(own, peg, names))
        elif more < 0 < weight:
            found[peg] = Point("danger", weight, _spared(own, other, peg, names))
    # Where one peg is risked to spare another, what matters is how much each has to lose.
    is_trade = len({point.weight > 0 for point in found.values()}) == 2
    for peg, point in found.items():
        spaces = int(own.now(peg)[1])
        if is_trade and 0 < spaces < RING and spaces != own.after.shield(peg[0]):
            stake = say_count(
                "That peg has come {count} space.", "That peg has come {count} spaces.", spaces
            )
            yield point._replace(words=paragraph(point.words, stake))
        else:
            yield point


def _threatened(played: Outcome, peg: Peg, names: Names) -> Words:
    """Who could bump a peg after a move, and with how many pops. It is empty if nobody could."""
    threats, called = played.threats_to(peg), _called(played, peg)
    sentences: list[Words] = []
    for by in dict.fromkeys(threat.by for threat in threats):
        name, theirs = names[by], [threat for threat in threats if threat.by == by]
        if direct := [threat for threat in theirs if threat.popper == by]:
            sentences += [_could_bump(direct, called, name), _odds(played, played.ways(direct))]
        if hosts := {threat.popper for threat in theirs} - {by}:
            sentences.append(
                say("Your own 1 could bring {name} out onto {peg}.", name=name, peg=called)
                if hosts == {played.colour}
                else say(
                    "Another player's 1 could bring {name} out onto {peg}.", name=name, peg=called
                )
            )
    return paragraph(*sentences) if sentences else ""


def _could_bump(threats: list[PossibleBump], peg: Words, name: Words) -> Words:
    ways = {threat.way for threat in threats}
    if ways == {"entering"}:
        return say("{name} could come out and bump {peg}.", name=name, peg=peg)
    if ways == {"warping"}:
        return say("{name} could take a warp and bump {peg}.", name=name, peg=peg)
    return say("{name} could bump {peg}.", name=name, peg=peg)


def _odds(played: Outcome, ways: int) -> Words:
    if ways == WAYS:
        return say("Any pop would do it.")
    if played.rules.power_die:
        return say_count(
            "With both dice, {count} pop in 36 would do it.",
            "With both dice, {count} pops in 36 would do it.",
            ways,
        )
    return say_count(
        "{count} pop of the six would do it.", "{count} pops of the six would do it.", ways // 6
    )


def _spared(own: Outcome, other: Outcome, peg: Peg, names: Names) -> Words:
    """That a peg is safer than the other move leaves it."""
    by = other.threats_to(peg)[0].by
    name, called, (colour, place) = names[by], _called(own, peg), own.now(peg)
    if place == HOME:
        return say("It leaves a peg safe at Home. On Start, {name} could bump it.", name=name)
    if own.after.shield(colour) == place:
        return say("The shield keeps {name} from bumping {peg}.", name=name, peg=called)
    if own.threats_to(peg):
        return say("It leaves fewer pops that could bump {peg}.", peg=called)
    if any((each.by, each.colour, each.place) == (by, *peg) for each in bumps_in(own.position)):
        return say("It gets {peg} out of {name}'s reach.", name=name, peg=called)
    if other.now(peg) != peg:
        return say("Moving {peg} instead would put it in {name}'s reach.", name=name, peg=called)
    return say("It keeps {peg} out of {name}'s reach.", name=name, peg=called)


def _called(played: Outcome, peg: Peg) -> Words:
    """A peg of the position, by its order on the track after the move."""
    colour, place = played.now(peg)
    if colour != played.colour:
        # Translators: these seven fill {peg}, always as the object: the peg that could be bumped.
        return say("your partner's peg")
    if place == played.move.target:
        return say("this peg")
    racing = [each for each in played.after.pegs(colour) if HOME < each < RING]
    if len(racing) == 1:
        return say("your peg on the track")
    if place in racing[-1:]:
        return say("your front peg")
    if place in racing[:1]:
        return say("your back peg")
    return say("your middle peg") if len(racing) == 3 else say("one of your middle pegs")


def _chase(own: Outcome, other: Outcome, names: Names) -> Iterator[Point]:
    bumped = {bump.colour for bump in own.move.bumps + other.move.bumps}
    for colour in (each for each in own.position.colours if each not in bumped):
        mine, theirs = ([t for t in each.targets if t.colour == colour] for each in (own, other))
        weight, more = _hope(own, mine) - _hope(other, theirs), own.ways(mine) - own.ways(theirs)
        name = names[colour]
        if more > 0 and weight > 0:
            aim = say("Your next pop could bump {name}, as the pegs stand.", name=name)
            yield Point(
                "chase",
                weight,
                paragraph(aim, _odds(own, own.ways(mine)), _urgency(own, colour, names)),
            )
        elif more < 0 and weight < 0:
            fewer = say("It leaves you fewer pops that could bump {name}.", name=name)
            none = say("It leaves {name} out of your reach.", name=name)
            yield Point("chase", weight, fewer if mine else none)


def _hope(played: Outcome, targets: list[PossibleBump]) -> float:
    """The gain to expect of the next pop. Unless it comes at once, the target may get away."""
    gain = sum(
        _gain(played, colour, place) * played.ways(each for each in targets if each.place == place)
        for colour, place in {(each.colour, each.place) for each in targets}
    )
    return gain / WAYS * (1.3 if played.extra_pop else 1)


def _out(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    weight = _worth(own, Place(0)) - own.spaces  # Coming out goes no spaces forward.
    weight = max(weight, -1)  # It is seldom much worse than racing on.
    is_free = weight < 0 and own.rules.one == "others_enter"
    free = say("An opponent's 1 can bring a peg out for you.")
    if own.move.source == HOME:
        spends = paragraph(say("It spends the pop on coming out."), free)
        if is_free or weight > 0:
            yield Point("out", weight, spends if is_free else say("It brings a peg into the race."))
    elif other.move.source == HOME:
        races = paragraph(say("It uses the pop to race on."), free)
        if (is_free and own.warp >= 0 and own.move.source < RING) or weight > 0:
            waits = say("It misses a chance to bring a peg out.")
            yield Point("out", -weight, races if is_free else waits)
    elif HOME in own.position.pegs(own.colour):
        if own.move.source == 0:
            yield Point("out", _CLEAR_START, say("It clears Start for your next peg."))
        elif other.move.source == 0:
            yield Point("out", -_CLEAR_START, say("It leaves Start blocked for your next peg."))


def _finish(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    safety = _SAFELY_IN * (_sides(own) - 1)
    if own.goes_in and not other.goes_in:
        yield Point("finish", safety, say("It takes a peg into Finish, where nobody can bump it."))
    elif other.goes_in and not own.goes_in:
        yield Point("finish", -safety, say("It misses a chance to take a peg into Finish."))
    elif weight := (own.ways_in - other.ways_in) / WAYS * _way_in_worth(own):
        aim = say("Your next pop could take a peg into Finish.")
        fewer = say("It leaves fewer pops that could take a peg into Finish.")
        none = say("It leaves no pop that could take a peg into Finish.")
        better, worse = paragraph(aim, _odds(own, own.ways_in)), fewer if own.ways_in else none
        yield Point("finish", weight, better if weight > 0 else worse)


def _way_in_worth(played: Outcome) -> float:
    """A way into Finish matters most to the last peg, and where the count must be exact."""
    is_last = sum(place < RING for place in played.after.pegs(played.colour)) == 1
    return (3 if is_last else 1) * (5 if played.rules.exact_finish else 1)


def _spare(played: Outcome) -> int:
    """The spaces of the pop that are not needed to reach Finish, where any count will do."""
    if played.rules.exact_finish or not played.goes_in:
        return 0
    return played.spaces - (RING - played.move.source)


def _waste(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    mine, theirs = _spare(own), _spare(other)
    if mine > theirs:
        wastes = say_count(
            "It wastes {count} space of the pop, because the peg is so near Finish.",
            "It wastes {count} spaces of the pop, because the peg is so near Finish.",
            mine,
        )
        yield Point("finish", theirs - mine, wastes)
    elif mine < theirs:
        later = say(
            "It leaves a peg near Finish for later, as this pop is more than that peg needs."
        )
        words = say("It wastes fewer spaces of the pop.") if own.goes_in else later
        yield Point("finish", theirs - mine, words)


def _again(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    if own.extra_pop and not other.extra_pop:
        double = say("It lands on Double Trouble, so you pop again.")
        words = double if own.extra_pop == "double_trouble" else say("It earns you another pop.")
        yield Point("again", _ANOTHER_POP, words)
    elif other.extra_pop and not own.extra_pop:
        yield Point("again", -_ANOTHER_POP, say("It misses a chance to pop again."))


def _warp(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    if own.warp > 0:
        words = say("It warps ahead, half way round the board.")
    elif own.warp < 0:
        words = say("It warps back, half way round the board.")
    elif other.warp > 0:
        words = say("It misses a chance to warp ahead.")
    else:
        words = say("It stays off the warp that would carry you back.")
    yield Point("warp", own.warp - other.warp, words)


def _shield(own: Outcome, other: Outcome, _: Names) -> Iterator[Point]:
    if own.position.power != "shield":
        return
    mine, theirs = (each.after.shield(own.colour) for each in (own, other))
    weight = (_shelter(own, mine) - _shelter(own, theirs)) / 8
    if weight > 0 and mine is not None:
        words: Words = say_count(
            "The shield guards a peg that has come {count} space.",
            "The shield guards a peg that has come {count} spaces.",
            int(mine),
        )
    elif mine is None:
        words = say("It leaves you without a shield.")
    else:
        words = say("Another move shields a peg that has come further.")
    yield Point("shield", weight, words)


def _shelter(played: Outcome, place: Place | None) -> float:
    return 0 if place is None else _worth(played, place)
