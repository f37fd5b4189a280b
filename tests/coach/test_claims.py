"""A reason is true of the whole board, and not of the other move. The oracle is the judge."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings

from tests import oracle, strategies
from trouble import Position, Rules
from trouble.coach import hints

NAMES = {colour: colour for colour in oracle.ORDER}
PLAIN = "Looks best for the race ahead"


def leader(state, colour):
    return max((peg for peg in state.pegs[colour] if 0 <= peg < 28), default=None)


def shots(state):
    """Every bump that anyone's next pop could bring."""
    found = []
    powers = ("blank", "boost", "start", "shield") if state.options["power_die"] else (None,)
    for by in set(state.pegs) - set(state.done) if state.turn else ():
        theirs = state if by == state.turn else replace(state, turn=by, pops=0, tries=0, sixes=0)
        for die in range(1, 6 if theirs.sixes == 2 else 7):
            if die == 1 and state.options["one"] == "others_enter":
                after = oracle.outcomes(theirs, 1)["-"]
                for guest in oracle.others(theirs):
                    hit = oracle.occupant(theirs, guest, 0)
                    if hit and hit[0] != guest and 0 in after.pegs[guest]:
                        found.append(SimpleNamespace(by=guest, peg=-1, hit=hit, gap=None))
                continue
            for power in powers:
                for peg, landings in oracle.choices(theirs, die, power).items():
                    for far, step in enumerate(landings):
                        if hit := oracle.occupant(theirs, by, step):
                            gap = "warp" if far else step - peg if peg >= 0 else None
                            found.append(SimpleNamespace(by=by, peg=peg, hit=hit, gap=gap))
    return found


class Played:
    """What the oracle knows of one move."""

    def __init__(self, state, before, peg, landings, after):
        self.state, self.peg, self.landings, self.after = state, peg, landings, after
        self.me, self.end, self.pegs = state.turn, landings[-1], state.pegs[state.turn]
        self.bumped = [hit for step in landings if (hit := oracle.occupant(state, self.me, step))]
        self.before = before
        self.chasers = [shot for shot in before if shot.hit == (self.me, peg)]
        self.leap = landings[-1] - landings[0]

    @cached_property
    def shots(self):
        return shots(self.after)

    def in_reach(self, by=None):
        ours = [s for s in self.shots if oracle.friends(self.state, self.me, s.hit[0])]
        return {shot.hit for shot in ours if by in (None, shot.by)}

    def escapes(self, by, how=lambda shot: True):
        was = any(shot.by == by and how(shot) for shot in self.chasers)
        return was and (self.me, self.end) not in self.in_reach(by)

    def aims(self, at, how=lambda shot: True):
        return any(s.by == self.me and s.hit[0] == at and how(s) for s in self.shots)

    def finishes(self):
        return self.me in self.after.done

    def wins(self):
        won = self.after.turn is None if self.state.options["teams"] else not self.state.done
        return self.finishes() and won


def escapes(move, by, *_):
    return move.escapes(by)


def aims(move, *said):
    return move.aims(said[-1])


# What each sentence says of a move. A second test is what would make another move just as good.
MEANINGS = {
    "Wins the game": [Played.wins],
    "Brings your last peg in": [Played.finishes],
    r"Bumps (\w+)(?: and (\w+))? back Home": [
        lambda m, *who: set(who) - {None} <= {colour for colour, _ in m.bumped}
    ],
    r"Bumps (\w+)'s leading peg back Home": [lambda m, c: (c, leader(m.state, c)) in m.bumped],
    "Gets a peg going": [lambda m: m.peg == -1 and leader(m.state, m.me) is None],
    "Brings another peg into the race": [lambda m: m.peg == -1 and max(m.pegs) >= 0],
    "Gets a peg safely into Finish": [lambda m: m.peg < 28 <= m.end],
    "Lands on Double Trouble, for another pop": [
        lambda m: m.state.options["double_trouble"] and m.end % 7 == 3 and m.after.turn == m.me,
        lambda m: m.after.turn == m.me,
    ],
    "Takes the warp forward, half way round the board": [lambda m: m.leap == 14],
    "Avoids a warp that would carry you back": [lambda m: m.leap >= 0],
    r"Shields your peg from (\w+)": [
        lambda m, c: m.escapes(c) and m.after.shields.get(m.me) == m.end,
        escapes,
    ],
    r"Gets off (\w+)'s Start, before a peg comes out there": [
        lambda m, c: m.escapes(c, lambda shot: shot.peg == -1),
        escapes,
    ],
    r"Gets away from (\w+), (\d) behind you": [
        lambda m, c, gap: m.escapes(c, lambda shot: shot.gap == int(gap)),
        escapes,
    ],
    r"Gets away from (\w+), who could warp onto you": [
        lambda m, c: m.escapes(c, lambda shot: shot.gap == "warp"),
        escapes,
    ],
    "Clears Start for your next peg": [
        lambda m: m.peg == 0 and -1 in m.pegs and not oracle.closed(m.after, m.me, 0)
    ],
    r"Leaves none of your pegs in (red|green|blue|yellow)'s reach": [
        lambda m, c: not m.in_reach(c)
    ],
    "Leaves none of your pegs in anyone's reach": [lambda m: not m.in_reach()],
    r"Leaves only (\d) of your pegs where (?:it|they) could be bumped": [
        lambda m, pegs: len(m.in_reach()) == int(pegs),
        lambda m, pegs: len(m.in_reach()) <= int(pegs),
    ],
    "Moves deeper into Finish, to make room": [lambda m: 28 <= m.peg < m.end and min(m.pegs) < 28],
    r"Lines up (\d) behind (\w+), ready to bump": [
        lambda m, gap, c: m.aims(c, lambda shot: (shot.peg, shot.gap) == (m.end, int(gap))),
        aims,
    ],
    r"Keeps another peg behind (\w+), ready to bump": [
        lambda m, c: m.aims(c, lambda shot: shot.peg != m.end and isinstance(shot.gap, int)),
        aims,
    ],
    "Brings your leading peg closer to Finish": [
        lambda m: m.peg == leader(m.state, m.me) and m.peg < m.end < 28
    ],
}


def check(reason, move, rivals):
    """Fail unless the sentence is true of the move and of no rival. Returns its pattern."""
    ((pattern, said),) = ((p, f.groups()) for p in MEANINGS if (f := re.fullmatch(p, reason)))
    assert MEANINGS[pattern][0](move, *said)
    assert not any(MEANINGS[pattern][-1](rival, *said) for rival in rivals)
    if escapes in MEANINGS[pattern]:
        assert (move.me, move.end) not in move.in_reach()
        assert move.in_reach() <= {shot.hit for shot in move.before}
    if escapes in MEANINGS[pattern] or reason.startswith("Leaves"):
        assert all(len(move.in_reach()) <= len(rival.in_reach()) for rival in rivals)
    return pattern


def moves_of(popped):
    state, pop = oracle.State.of(popped), (popped.die, popped.power)
    before, after = shots(state), oracle.outcomes(state, *pop)
    return {
        oracle.name(peg): Played(state, before, peg, landings, after[oracle.name(peg)])
        for peg, landings in oracle.choices(state, *pop).items()
    }


def check_every_reason(popped):
    """Each move against all the others, as in a hint, and against each one, as in a review."""
    played = moves_of(popped)
    for move in popped.moves:
        others = [other for other in popped.moves if other != move]
        for rival in [None, *others] if len(others) > 1 else [None]:
            reason = str(hints.reason(popped, move, NAMES, rival))
            rivals = [played[str(other)] for other in ([rival] if rival else others)]
            if reason != PLAIN:
                yield check(reason, played[str(move)], rivals)


@pytest.mark.slow
def test_thousands_of_reasons_are_true_under_any_rules():
    checked = Counter()

    @settings(max_examples=300)
    @given(strategies.positions())
    @example(Position.parse("red=27,F1 blue=", Rules(pegs=2)))
    @example(Position.parse("red=27,F1 green=F1,F2 blue= yellow=", Rules(pegs=2, play_on=True)))
    @example(Position.parse("red=9,6 blue=3", Rules.edition("warp")))
    @example(Position.parse("red=1,5,12 green= blue="))
    @example(Position.parse("red=0,7,20 green=3,16"))
    @example(Position.parse("red=3,7 green="))
    @example(Position.parse("red=1,15 blue=3,17"))
    @example(Position.parse("red=F1 blue=", Rules(one="enter")))
    def run(position):
        for pop in strategies.pops(position.rules)[:: 3 if position.rules.power_die else 1]:
            popped = position.pop(*pop)[0]
            if len(popped.moves) > 1:
                checked.update(check_every_reason(popped))

    run()
    assert checked.total() > 2000
    assert checked.keys() == MEANINGS.keys()


@pytest.mark.parametrize(
    ("edition", "text", "source", "false", "true"),
    [
        (
            "classic",
            "red=1,12,15 blue=24 die=2",
            "1",
            "Leaves none of your pegs in blue's reach",
            PLAIN,
        ),
        (
            "modern",
            "red=19,F4 blue=3,4,24,25 die=6",
            "19",
            "Gets away from blue, who could warp onto you",
            "Gets away from blue, 2 behind you",
        ),
        (
            "classic",
            "red=23,F3 blue=3,7 die=1",
            "23",
            "Gets away from blue, 2 behind you",
            "Brings your leading peg closer to Finish",
        ),
    ],
)
def test_reasons_that_are_easy_to_get_wrong(edition, text, source, false, true):
    popped = Position.parse(text, Rules.edition(edition))
    move = next(move for move in popped.moves if str(move) == source)
    assert str(hints.reason(popped, move, NAMES)) == true
    assert list(check_every_reason(popped))
    played = moves_of(popped)
    with pytest.raises(AssertionError):
        check(false, played.pop(source), played.values())
