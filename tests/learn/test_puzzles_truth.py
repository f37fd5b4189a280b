"""Each sentence and threat of an exercise is true of the board. The oracle is the judge."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings

from tests import oracle, strategies
from trouble import Position, Rules
from trouble.engine.messages import ENGLISH
from trouble.learn.exercises import exercise
from trouble.learn.puzzles import shipped
from trouble.learn.reasons import points
from trouble.learn.themes import THEMES, theme_of

NAMES = {colour: colour for colour in oracle.ORDER}
SIDES = {"blank": 3, "boost": 1, "start": 1, "shield": 1}


def next_pops(state, colour):
    """The state as that colour would pop in it, with each pop and how many of 36 ways bring it."""
    theirs = (
        state if colour == state.turn else replace(state, turn=colour, pops=0, tries=0, sixes=0)
    )
    powers = SIDES if state.options["power_die"] else {None: 6}
    dice = range(1, 6 if theirs.sixes == 2 else 7)
    return [(theirs, die, power, ways) for die in dice for power, ways in powers.items()]


def own_moves(state, die, power):
    is_invitation = die == 1 and state.options["one"] == "others_enter"
    return {} if is_invitation else oracle.choices(state, die, power)


def shots(state):
    """Every bump that anyone's next pop could bring."""
    found = []
    for popper in set(state.pegs) - set(state.done) if state.turn else ():
        for theirs, die, power, ways in next_pops(state, popper):
            tries = [
                (popper, peg, step, "entering" if peg < 0 else "warping" if far else "counting")
                for peg, landings in own_moves(theirs, die, power).items()
                for far, step in enumerate(landings)
            ]
            if die == 1 and state.options["one"] == "others_enter":
                after = oracle.outcomes(theirs, 1)["-"]
                came_out = [c for c in after.pegs if 0 in after.pegs[c] and 0 not in state.pegs[c]]
                tries = [(guest, -1, 0, "entering") for guest in came_out]
            for by, peg, step, way in tries:
                if hit := oracle.occupant(theirs, by, step):
                    pop = SimpleNamespace(popper=popper, die=die, power=power, ways=ways)
                    found.append(SimpleNamespace(by=by, peg=peg, hit=hit, way=way, **vars(pop)))
    return found


def ways(some):
    return sum({(shot.popper, shot.die, shot.power): shot.ways for shot in some}.values())


class Played:
    """What the oracle knows of one move."""

    def __init__(self, state, before, pop, peg, landings):
        self.state, self.before, self.peg, self.end = state, before, peg, landings[-1]
        self.me, self.leap = state.turn, landings[-1] - landings[0]
        self.after = oracle.outcomes(state, *pop)[oracle.name(peg)]
        self.bumped = [hit for step in landings if (hit := oracle.occupant(state, self.me, step))]
        self.goes_in, self.again = peg < 28 <= self.end, self.after.turn == self.me
        self.spare = peg + pop[0] + 2 * (pop[1] == "boost") - 28 if self.goes_in else 0
        self.shield = self.after.shields.get(self.me)

    @cached_property
    def shots(self):
        return shots(self.after)

    def at(self, peg, by=None):
        """The shots at a peg, which is named by where it stood before the move."""
        now = (self.me, self.end) if peg == (self.me, self.peg) else peg
        return [shot for shot in self.shots if shot.hit == now and by in (None, shot.by)]

    def aims(self, colour):
        return [s for s in self.shots if s.by == s.popper == self.me and s.hit[0] == colour]

    def ways_in(self):
        return sum(
            count
            for state, die, power, count in next_pops(self.after, self.me)
            if any(peg < 28 <= to[-1] for peg, to in own_moves(state, die, power).items())
        )

    def called(self, words):
        """The pegs that some words could mean."""
        racing = sorted(peg for peg in self.after.pegs[self.me] if 0 <= peg < 28)
        if words == "your partner's peg":
            partners = [
                c for c in oracle.others(self.state) if oracle.friends(self.state, self.me, c)
            ]
            return [(colour, peg) for colour in partners for peg in self.after.pegs[colour]]
        places = {
            "this peg": [self.end],
            "your peg on the track": racing * (len(racing) == 1),
            "your front peg": racing[1:][-1:],
            "your back peg": racing[:-1][:1],
            "your middle peg": racing[1:-1] * (len(racing) == 3),
            "one of your middle pegs": racing[1:-1] * (len(racing) == 4),
        }[words]
        return [(self.me, self.peg if place == self.end else place) for place in places]


# Each meaning takes the move, the other move, what the paragraph is about so far, and the words
# that vary. It returns whether the sentence is true, and may say more of what it is about.


def could_bump(way=None):
    def meaning(m, _, about, by, called):
        about.shots = [s for s in m.at(about.peg, by) if s.popper == by]
        about.ways = ways(about.shots)
        return (
            about.peg in m.called(called)
            and about.shots
            and {way} >= {way and s.way for s in about.shots}
        )

    return meaning


def invited(hosts):
    def meaning(m, _, about, by, called):
        poppers = {s.popper for s in m.at(about.peg, by) if s.die == 1} - {by}
        return about.peg in m.called(called) and hosts(m, poppers)

    return meaning


def spared(m, o, about, called, by):
    return about.peg in m.called(called) and not m.at(about.peg) and o.at(about.peg, by)


def bumps(m, _, about, colour, spaces=0):
    about.victim = colour, int(spaces)
    return about.victim in m.bumped


def misses_bump(m, o, about, colour):
    about.victim = next(hit for hit in o.bumped if hit[0] == colour)
    return not m.bumped


def aims(m, o, about, colour):
    about.ways, about.victim = ways(m.aims(colour)), m.aims(colour)[0].hit
    return about.ways > ways(o.aims(colour))


def aims_in(m, o, about):
    about.ways = m.ways_in()
    return about.ways > o.ways_in()


def is_last(m, _, about, colour):
    return [(colour, peg) for peg in m.state.pegs[colour] if peg < 28] == [about.victim]


def has_come(m, _, about, spaces):
    return int(spaces) == (m.end if about.peg == (m.me, m.peg) else about.peg[1])


def wins(m, *_):
    won = m.after.turn is None if m.state.options["teams"] else not m.state.done
    return m.me in m.after.done and won


PEG = r"(this peg|(?:one of )?your [\w' ]*?pegs?(?: on the track)?)"
MEANINGS = {
    "It wins the game": wins,
    "It brings your last peg in": lambda m, *_: m.me in m.after.done,
    "It misses a chance to bring your last peg in": lambda m, o, _: o.me in o.after.done,
    r"It bumps (\w+), who loses (\d+) spaces?": bumps,
    r"It bumps (\w+) from Start back Home": bumps,
    r"It misses a chance to bump (\w+)": misses_bump,
    "Another move bumps two pegs at once": lambda m, o, _: len(o.bumped) == 2 > len(m.bumped),
    r"Another move bumps a peg of (\w+)'s that has come (\d+) spaces?": (
        lambda m, o, about, *said: bumps(o, m, about, *said)
    ),
    r"(\w+) has only one peg left to bring in": is_last,
    rf"(\w+) could bump {PEG}": could_bump(),
    rf"(\w+) could come out and bump {PEG}": could_bump("entering"),
    rf"(\w+) could take a warp and bump {PEG}": could_bump("warping"),
    rf"Your own 1 could bring (\w+) out onto {PEG}": invited(lambda m, who: who == {m.me}),
    rf"Another player's 1 could bring (\w+) out onto {PEG}": invited(lambda m, who: who - {m.me}),
    r"(\d) pops? of the six would do it": (
        lambda m, _, about, n: about.ways == 6 * int(n) and not m.state.options["power_die"]
    ),
    r"With both dice, (\d+) pops? in 36 would do it": (
        lambda m, _, about, n: about.ways == int(n) and m.state.options["power_die"]
    ),
    "Any pop would do it": lambda m, _, about: about.ways == 36,
    r"That peg has come (\d+) spaces?": has_come,
    "It leaves a peg safe at Home": lambda m, o, _: o.peg == -1 and -1 in m.after.pegs[m.me],
    r"On Start, (\w+) could bump it": lambda m, o, _, by: o.at((m.me, -1), by),
    rf"The shield keeps (\w+) from bumping {PEG}": lambda m, o, about, by, called: (
        spared(m, o, about, called, by)
        and about.peg[0] in m.after.shields
        and has_come(m, o, about, m.after.shields[about.peg[0]])
    ),
    rf"It leaves fewer pops that could bump {PEG}": lambda m, o, about, called: (
        about.peg in m.called(called) and 0 < ways(m.at(about.peg)) < ways(o.at(about.peg))
    ),
    rf"It gets {PEG} out of (\w+)'s reach": lambda m, o, about, called, by: (
        spared(m, o, about, called, by) and any((s.by, s.hit) == (by, about.peg) for s in m.before)
    ),
    rf"Moving {PEG} instead would put it in (\w+)'s reach": lambda m, o, about, *said: (
        spared(m, o, about, *said) and about.peg == (o.me, o.peg)
    ),
    rf"It keeps {PEG} out of (\w+)'s reach": spared,
    r"Your next pop could bump (\w+), as the pegs stand": aims,
    r"It leaves you fewer pops that could bump (\w+)": (
        lambda m, o, _, c: 0 < ways(m.aims(c)) < ways(o.aims(c))
    ),
    r"It leaves (\w+) out of your reach": lambda m, o, _, c: o.aims(c) and not m.aims(c),
    "It brings a peg into the race": lambda m, *_: m.peg == -1,
    "It misses a chance to bring a peg out": lambda m, o, _: o.peg == -1 != m.peg,
    "It spends the pop on coming out": lambda m, *_: m.peg == -1,
    "It uses the pop to race on": lambda m, *_: 0 <= m.peg < 28 and m.end > m.peg,
    "An opponent's 1 can bring a peg out for you": (
        lambda m, *_: m.state.options["one"] == "others_enter" and -1 in m.state.pegs[m.me]
    ),
    "It clears Start for your next peg": (
        lambda m, *_: m.peg == 0 and {-1, 0} & set(m.after.pegs[m.me]) == {-1}
    ),
    "It leaves Start blocked for your next peg": lambda m, *_: {-1, 0} <= set(m.after.pegs[m.me]),
    "It takes a peg into Finish, where nobody can bump it": lambda m, *_: m.goes_in,
    "It misses a chance to take a peg into Finish": lambda m, o, _: o.goes_in and not m.goes_in,
    "Your next pop could take a peg into Finish": aims_in,
    "It leaves fewer pops that could take a peg into Finish": (
        lambda m, o, _: 0 < m.ways_in() < o.ways_in()
    ),
    "It leaves no pop that could take a peg into Finish": lambda m, *_: not m.ways_in(),
    r"It wastes (\d) spaces? of the pop, because the peg is so near Finish": (
        lambda m, _, __, n: m.spare == int(n) and not m.state.options["exact_finish"]
    ),
    "It wastes fewer spaces of the pop": lambda m, o, _: m.goes_in and m.spare < o.spare,
    "It leaves a peg near Finish for later, as this pop is more than that peg needs": (
        lambda m, o, _: o.spare > 0 and o.peg in m.after.pegs[m.me]
    ),
    "It lands on Double Trouble, so you pop again": (
        lambda m, *_: m.again and m.state.options["double_trouble"] and m.end in (3, 10, 17, 24)
    ),
    "It earns you another pop": lambda m, *_: m.again,
    "It misses a chance to pop again": lambda m, o, _: o.again and not m.again,
    "It warps ahead, half way round the board": lambda m, *_: m.leap == 14,
    "It warps back, half way round the board": lambda m, *_: m.leap == -14,
    "It misses a chance to warp ahead": lambda m, o, _: (m.leap, o.leap) == (0, 14),
    "It stays off the warp that would carry you back": lambda m, o, _: (m.leap, o.leap) == (0, -14),
    r"The shield guards a peg that has come (\d+) spaces?": lambda m, _, __, n: m.shield == int(n),
    "It leaves you without a shield": lambda m, *_: m.shield is None,
    "Another move shields a peg that has come further": lambda m, o, _: o.shield > m.shield,
}


def check(text, move, other):
    """The patterns of a paragraph's sentences, which must all be true of some one peg."""
    said = []
    for sentence in text.removesuffix(".").split(". "):
        (found,) = ((p, f.groups()) for p in MEANINGS if (f := re.fullmatch(p, sentence)))
        said.append(found)
    pegs = {(colour, peg) for colour, own in move.state.pegs.items() for peg in own}
    subjects = (SimpleNamespace(peg=peg) for peg in pegs)
    assert any(all(MEANINGS[p](move, other, about, *w) for p, w in said) for about in subjects), (
        text
    )
    return [pattern for pattern, _ in said]


def check_threats(views, state, colour, all_shots):
    """Every shot at the mover's side is drawn, and nothing else is."""
    true = {
        (s.hit[0], oracle.name(s.hit[1]), s.by, oracle.name(s.peg), s.way, s.popper, s.die, s.power)
        for s in all_shots
        if oracle.friends(state, colour, s.hit[0])
    }
    plain = "blank" if state.options["power_die"] else None
    drawn = {
        (v.colour, v.place, v.by, v.source, v.way, popper, die, v.power or plain)
        for v in views
        for popper in v.poppers
        for die in v.faces
    }
    assert drawn <= true
    assert all(shot in drawn or (*shot[:-1], plain) in drawn for shot in true)


def check_exercise(popped, chances):
    """Every move against every other, and then the exercise that these chances make."""
    state, pop = oracle.State.of(popped), (popped.die, popped.power)
    before = shots(state)
    played = {
        oracle.name(peg): Played(state, before, pop, peg, landings)
        for peg, landings in oracle.choices(state, *pop).items()
    }
    shown = exercise(popped, chances, ENGLISH, NAMES)
    check_threats(shown.threats, state, state.turn, before)
    for move, answer in zip(popped.moves, shown.answers, strict=True):
        own, said = played[answer.source], {}
        for other in set(popped.moves) - {move}:
            assert theme_of(popped, move, other) in (None, *THEMES)
            for point in points(popped, move, other, NAMES):
                said[str(point.words)] = point.weight > 0
                yield from check(str(point.words), own, played[str(other)])
        often = f"It wins {'more' if answer.is_best else 'less'} often in the long run."
        assert {remark.text for remark in answer.reasons} <= {*said, often}
        check_threats(answer.threats, state, state.turn, own.shots)
        assert len(answer.dangers) == len({(view.colour, view.place) for view in answer.threats})
        for text in answer.dangers:
            yield from check(text, own, None)


@pytest.mark.slow
def test_thousands_of_sentences_are_true_under_any_rules():
    checked = Counter()

    @settings(max_examples=200)
    @given(strategies.positions())
    @example(Position.parse("red=27,F1 blue=", Rules(pegs=2)))
    @example(Position.parse("red=27,F1 green=F1,F2 blue= yellow=", Rules(pegs=2, play_on=True)))
    @example(Position.parse("red=4,9,25 blue=6,20,25", Rules.edition("warp")))
    @example(Position.parse("red=9,6 blue=3", Rules.edition("warp")))
    @example(Position.parse("red=1,5,9,20 blue=17"))
    @example(Position.parse("red=3,12 blue=0"))
    @example(Position.parse("red=3,25,27 blue=", Rules.edition("modern")))
    @example(Position.parse("red=3,27 blue=19", Rules(bump_pops=True, exact_finish=False)))
    def run(position):
        for pop in strategies.pops(position.rules)[:: 3 if position.rules.power_die else 1]:
            popped = position.pop(*pop)[0]
            chances = {move: (move.source * 7 % 10) / 10 for move in popped.moves}
            checked.update(check_exercise(popped, chances) if chances else ())

    run()
    assert checked.total() > 3000
    assert MEANINGS.keys() - checked.keys() == set()


@pytest.mark.slow
def test_all_that_a_shipped_puzzle_says_is_true():
    for puzzle in shipped().values():
        assert list(check_exercise(puzzle.position, puzzle.chances))
