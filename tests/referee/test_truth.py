"""Under any rules, what a sentence says is what happened. Each check starts from the English."""

import re

import pytest
from hypothesis import example, given, settings

from tests import strategies
from trouble import Position, Rules
from trouble.coach import hints
from trouble.engine.pieces import COLOUR_NAMES as NAMES
from trouble.narration.events import caption, sentence
from trouble.narration.moves import move_label, why_stuck
from trouble.narration.rules import marked_sections
from trouble.referee.questions import QUESTIONS

HOME, ORDER = -1, ["red", "green", "blue", "yellow"]


def step_named(words):
    number = int(words.split()[-1]) if words != "Start" else 0
    return 27 + number if words.startswith("Finish") else number


def seen_by(colour, owner, step):
    return (step + 7 * (ORDER.index(owner) - ORDER.index(colour))) % 28 if step < 28 else None


def goes_deeper(rules, step, pegs):
    return rules.exact_finish and rules.lane != "stay" and set(range(step, 32)) - set(pegs)


def has_further_to_go(position):
    pegs = position.pegs(position.turn)
    return any(0 <= p < 28 or (p >= 28 and goes_deeper(position.rules, p, pegs)) for p in pegs)


def is_in_the_way(position, text, count):
    rules, mover = position.rules, position.turn
    owner = re.search("red|green|blue|yellow", text.lower())[0]
    step = step_named(re.findall(r"Start|step \d+|Finish \d", text)[-1])
    end = 62 - count if rules.lane == "bounce" and count > 31 else count
    far = {6: 20, 20: 6, 13: 27, 27: 13}.get(end) if rules.warps else None
    there = [
        p if owner == mover else seen_by(mover, owner, p) for p in position.pegs(owner) if p >= 0
    ]
    return step in there and step in (end, far)


def stuck_claims(position, popped, die, power, source, text):
    """What each phrase claims of the peg on `source`."""
    rules, pegs, moves = position.rules, position.pegs(position.turn), popped.moves
    count = 0 if source == HOME else source + die + 2 * (power == "boost")
    bounces = rules.lane == "bounce" and source < 28
    return {
        "needs a 6": lambda: die != 6 and rules.one != "enter" and power != "start",
        "needs a 1 or a 6": lambda: die not in (1, 6) and rules.one == "enter" and power != "start",
        "no other peg has further": lambda: has_further_to_go(position),
        "On a 1": lambda: die == 1 and not moves,
        "A third 6": lambda: (die, position.sixes) == (6, 2) and popped.turn != position.turn,
        "can come out, so it must": lambda: [m.source for m in moves] == [HOME],
        "on Start must move": lambda: [m.source for m in moves] == [0] and HOME in pegs,
        "must bump": lambda: moves and all(move.bumps for move in moves),
        "jump over": lambda: any(max(source, 27) < peg < count for peg in pegs),
        "past the end": lambda: count > 31 and rules.exact_finish and not bounces,
        "bounce right out": lambda: bounces and 62 - count < 28,
        "stays where it is": lambda: source >= 28 and not goes_deeper(rules, source, [source]),
        " is on ": lambda: is_in_the_way(position, text, count),
    }


def pop_claims(position, die, move):
    """What each phrase claims of the pop that earned another, and of its move if it had one."""
    missed = not move and not has_further_to_go(position)
    return {
        "Double Trouble": lambda: position.rules.double_trouble and move.target % 7 == 3,
        "bump": lambda: position.rules.bump_pops and move.bumps,
        "second try": lambda: missed and position.tries == 0,
        "last try": lambda: missed and position.tries == 1,
        "^(\\w+ pops again.|pop again!)$": lambda: die == 6,
    }


def assert_true(text, claims):
    made = [claim for phrase, claim in claims.items() if re.search(phrase, text, re.IGNORECASE)]
    assert made, text
    assert all(claim() for claim in made), text


def check_pop(position, die, power):
    rules, (popped, events) = position.rules, position.pop(die, power)
    blocked = [e for e in events if e.kind == "blocked" and e.colour == position.turn]
    told = [(peg, why_stuck(peg, rules, NAMES)) for peg in popped.stuck]
    for event in blocked:
        told += [(peg, why_stuck(peg, rules, NAMES)) for peg in event.pegs]
        peg = next(peg for peg in event.pegs if peg.reason == event.reason)
        told.append((peg, sentence(event, rules, NAMES | {position.turn: "Ann"})))
    for peg, words in told:
        text = str(words)
        assert_true(text, stuck_claims(position, popped, die, power, peg.source, text))
    for move in popped.moves or [None]:
        after, told = popped.play(move) if move else (popped, events)
        extra = [event for event in told if event.kind == "extra_pop"]
        assert bool(extra) == (after.turn == position.turn)
        for tell in (lambda e: sentence(e, rules, NAMES), lambda e: caption(e, rules)):
            for event in extra:
                assert_true(str(tell(event)), pop_claims(position, die, move))
        if move:
            label = str(move_label(popped, move, NAMES))
            count = move.source + die + 2 * (power == "boost")
            assert ("bouncing" in label) == (rules.exact_finish and count > 31)
            assert ("pops again" in label) == (bool(extra) and die != 6)
            check_hint(popped, move)


def check_hint(popped, move):
    reason, rules = str(hints.reason(popped, move, NAMES)), popped.rules
    if "Double Trouble" in reason:
        assert rules.double_trouble
        assert move.target % 7 == 3
    assert rules.warps or "warp" not in reason
    after = popped.play(move)[0]
    if found := re.match(r"Gets away from (\w+), (\d) behind", reason):
        chaser = found[1].lower()
        threats = moves_of(popped, chaser, int(found[2]))
        assert any(
            (b.colour, b.place) == (move.colour, move.source) for m in threats for b in m.bumps
        )
    if found := re.match(r"Lines up (\d) behind", reason):
        next_moves = moves_of(after, move.colour, int(found[1]))
        assert any(m.bumps for m in next_moves if m.source == move.target)


def moves_of(position, colour, count):
    """A colour's moves if its next pop counted this far, with the pegs as they stand."""
    text = re.sub(r" (die|power)=\w+", "", str(position))
    if colour != position.turn:
        text = re.sub(r" (turn|pops|tries|sixes)=\w+", "", text) + f" turn={colour}"
    fresh = Position.parse(text, position.rules)
    pops = [(d, p) for d, p in strategies.pops(position.rules) if d + 2 * (p == "boost") == count]
    return [move for pop in pops for move in fresh.pop(*pop)[0].moves]


@pytest.mark.slow
@settings(max_examples=150)
@given(strategies.positions())
@example(Position.parse("red=27,F4 blue=", Rules(lane="bounce", power_die=True)))
def test_why_a_peg_is_stuck_or_a_pop_is_earned_is_what_happened(position):
    for die, power in strategies.pops(position.rules):
        check_pop(position, die, power)


@pytest.mark.parametrize(
    ("key", "untrue"),
    [
        ("three-tries", "If you cannot, the pop is lost."),
        ("any-number", "It takes a 6"),
        ("must-enter", "You may move instead."),
        ("must-bump", "You may move instead."),
        ("bump-pops", None),
        ("third-six", "Every 6 earns another pop"),
        ("no-jumping", "may pass any peg,|even past another"),
        ("bounce", "Too many is no move."),
        ("stay", "may move deeper"),
    ],
)
def test_a_house_rule_is_marked_on_the_sheet_and_takes_out_what_it_makes_untrue(key, untrue):
    def lines(rules):
        return {
            (str(text), str(mark))
            for s in marked_sections(rules, "classic")
            for text, mark in s.lines
        }

    question = QUESTIONS[key]
    usual, house = lines(Rules()), lines(Rules(**question.scenes(Rules())[1].options))
    marked = tuple(text for text, mark in house - usual if mark == "House rule")
    assert str(question.answer(Rules())).removesuffix("”").endswith(marked)
    if untrue:
        assert any(re.search(untrue, text) for text, _ in usual)
        assert not any(re.search(untrue, text) for text, _ in house)
