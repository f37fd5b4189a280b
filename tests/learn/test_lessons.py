"""What each sentence of a lesson claims, checked against the oracle and the measured tips."""

import re
import subprocess
import sys
from copy import deepcopy
from itertools import pairwise
from pathlib import Path

import pytest

from tests import oracle
from tests.servers import Device, Running
from trouble.coach import chances
from trouble.engine.messages import ENGLISH
from trouble.learn.lesson_views import lesson_view, positions, stored_chances
from trouble.learn.lessons import LESSONS, Choice, Pop

HOME, RING, DIE = -1, 28, range(1, 7)
STEPS = [each for course in LESSONS.values() for each in positions(course)]
POPS = [(step, position) for step, position in STEPS if isinstance(step, Pop)]
CHOICES = {step.key: (step, position) for step, position in STEPS if isinstance(step, Choice)}


def track(state, colour="red"):
    return sorted(peg for peg in state.pegs[colour] if 0 <= peg < RING)


def blue_holes(state):
    """Blue's pegs on the track, counted from red's Start."""
    return [oracle.hole("blue", peg) for peg in track(state, "blue")]


def with_turn(state, colour):
    state = deepcopy(state)
    state.turn = colour
    return state


def in_reach(state):
    """Red's pegs that blue could bump with one pop."""
    theirs = with_turn(state, "blue")
    futures = [after for die in DIE for after in oracle.outcomes(theirs, die).values()]
    return {peg for after in futures for peg in state.pegs["red"] if peg not in after.pegs["red"]}


def comes_out_only_on_six(state, colour):
    state = with_turn(state, colour)
    state.pegs[colour] = [HOME] * 4
    return [die for die in DIE if "H" in oracle.outcomes(state, die)] == [6]


def blocks_itself(state):
    back, front = track(state)
    return any(oracle.stops(state, "red", back, die, None) == [front] for die in DIE)


class Played:
    """One move, as the oracle plays it. With no move, `source` is None."""

    def __init__(self, before, die, name):
        self.before, self.after = before, oracle.outcomes(before, die)[name]
        mover, other = (before.turn, *oracle.others(before))
        self.source = next((peg for peg in before.pegs[mover] if oracle.name(peg) == name), None)
        self.target = next(iter(set(self.after.pegs[mover]) - set(before.pegs[mover])), None)
        self.victim = next(iter(set(track(before, other)) - set(track(self.after, other))), None)
        self.in_reach = set() if self.after.turn is None else in_reach(self.after)
        self.gap = min([7, *(ahead - behind for behind, ahead in pairwise(track(self.after)))])
        self.is_front = self.source == max(track(before), default=None)


class Popped(Played):
    """A planned pop, and its first move if it has any."""

    def __init__(self, step, position):
        before, self.die = oracle.State.of(position), step.die
        self.moves = list(oracle.outcomes(before, step.die))
        super().__init__(before, step.die, self.moves[0])
        self.is_red, self.is_stuck = before.turn == "red", self.moves == ["-"]
        self.ahead = [hole - peg for hole in blue_holes(before) for peg in track(before)]


def _entering_pops(state):
    ours, (peg,) = with_turn(state, "red"), track(state)
    return [die for die in DIE if peg in oracle.choices(ours, die, None) and peg + die >= RING]


def _is_safe_in_finish(p):
    return p.target >= RING and p.target not in p.in_reach


OF_A_POP = {
    "You are Red. Your four pegs wait at Home. Press the dome!": lambda p: (
        p.is_red and p.before.pegs["red"] == [HOME] * 4
    ),
    "A 3. Only a 6 lets a peg out, so you have to wait.": lambda p: (
        p.die == 3 and p.is_stuck and comes_out_only_on_six(p.before, "red")
    ),
    "Now Blue pops.": lambda p: not p.is_red,
    "Blue needs a 6 too.": lambda p: p.is_stuck and comes_out_only_on_six(p.before, "blue"),
    "Your turn. Press the dome!": lambda p: p.is_red,
    "A 6! Tap a red peg to bring it out.": lambda p: p.die == 6 and p.moves == ["H"],
    "Your peg is on Start. A 6 also gives you another pop!": lambda p: (
        p.die == 6 and p.target == 0 and p.after.turn == "red"
    ),
    "Press the dome again!": lambda p: p.is_red,
    "A 4! Tap your peg, and count its hops.": lambda p: p.die == 4 and len(track(p.before)) == 1,
    "Four dots, four hops. Pegs go round the way that the arrow points.": lambda p: (
        p.die == p.target - p.source == 4
    ),
    "Blue is in front of you. Press the dome!": lambda p: p.is_red and 0 < p.ahead[0] <= 6,
    "Tap your peg.": lambda p: len(p.moves) == len(track(p.before)) == 1 and not p.is_stuck,
    "You can hop over any peg.": lambda p: 0 < p.ahead[0] < p.die and p.victim is None,
    "Blue can bump you! A peg that is landed on goes back Home.": lambda p: (
        not p.is_red and p.victim is not None and p.after.pegs["red"] == [HOME] * 4
    ),
    "Later, Blue is three spaces ahead of you. Press the dome!": lambda p: (
        p.is_red and p.ahead == [3]
    ),
    "Bump! Now Blue's peg has to start again.": lambda p: p.is_red and p.victim is not None,
    "Now you have two pegs out. Press the dome!": lambda p: p.is_red and len(track(p.before)) == 2,
    "Tap either peg.": lambda p: len(p.moves) == len(track(p.before)) == 2,
    "When more than one peg can move, you choose.": lambda p: len(p.moves) > 1,
    "Here your pegs are three spaces apart. Press the dome!": lambda p: (
        p.is_red and [b - a for a, b in pairwise(track(p.before))] == [3]
    ),
    "Only the front peg can move. Tap it.": lambda p: len(p.moves) == 1 and p.is_front,
    "A peg may never land on its own colour.": lambda p: (
        track(p.before)[0] + p.die in track(p.before) and p.source != track(p.before)[0]
    ),
    "Your peg has gone nearly all the way round. Press the dome!": lambda p: (
        p.is_red and p.source >= RING - 6
    ),
    "Safe in Finish! Nobody can bump it there.": _is_safe_in_finish,
    "Later, your last peg is nearly in. Press the dome!": lambda p: (
        p.is_red and sorted(p.before.pegs["red"])[1] >= RING and _entering_pops(p.before)
    ),
    "Too many! Getting into Finish takes just the right number.": lambda p: (
        p.is_stuck and [die < p.die for die in _entering_pops(p.before)] == [True]
    ),
    "Blue hops on. You need a 2.": lambda p: not p.is_stuck and _entering_pops(p.after) == [2],
    "All four pegs are in Finish. You win!": lambda p: (
        p.after.done == ["red"] and p.after.turn is None
    ),
}


def _bumps(move, least, most=RING):
    return move.victim is not None and least <= move.victim <= most


def _leads(peg, state):
    return [(peg - hole) % RING for hole in blue_holes(state)]


# Each takes the best move and the other one.
OF_A_CHOICE = {
    "Careful! A tip is not always right. Which move is best here?": None,  # It has its own test.
    "Tip: come out early, because only a 6 lets a peg out. Try it!": lambda best, _: (
        best.source == HOME and comes_out_only_on_six(best.before, "red")
    ),
    "Coming out gives you two pegs on the track, and so more to choose from.": lambda best, other: (
        (len(track(best.after)), len(track(other.after))) == (2, 1)
    ),
    "Look who is standing on your Start. What will you do with this 6?": lambda best, other: (
        0 in blue_holes(best.before) and other.target - other.source == 6
    ),
    "A peg that comes out bumps Blue off your Start.": lambda best, _: (
        best.source == HOME and best.victim is not None
    ),
    "Coming out can wait. This 6 bumps a peg that is more than half way round.": lambda best, _: (
        best.target - best.source == 6 and _bumps(best, RING // 2 + 1)
    ),
    "Tip: bump when you can. Which peg can bump Blue?": lambda best, other: (
        _bumps(best, 0) and not _bumps(other, 0)
    ),
    "Blue's peg was nearly in Finish. A bump makes it start all over again.": lambda best, _: (
        _bumps(best, RING - 6)
    ),
    "Both moves bump! Which of Blue's pegs has more to lose?": lambda best, other: (
        _bumps(best, 0) and _bumps(other, 0)
    ),
    "The peg that has gone further has more to lose.": lambda best, other: (
        best.victim > other.victim
    ),
    "Blue's peg has hardly begun, so this 6 is better spent on coming out.": lambda best, other: (
        best.source == HOME and other.target - other.source == 6 and _bumps(other, 0, 4)
    ),
    "Tip: spread out. Which move leaves your pegs further apart?": lambda best, other: (
        best.gap > other.gap
    ),
    "Close together, both pegs are in Blue's reach. Spread out, only one is.": lambda best, other: (
        other.gap <= 2 and other.in_reach == set(track(other.after)) and len(best.in_reach) == 1
    ),
    "Keep your pegs out of each other's way. Which move does that?": lambda best, _: (
        not blocks_itself(best.after)
    ),
    "Pegs that are close can block each other. Far apart, yours cannot.": lambda best, other: (
        blocks_itself(other.after) and best.gap == 7 and not blocks_itself(best.after)
    ),
    "Here, spreading out puts a peg in Blue's reach. Staying close is safer.": lambda best, other: (
        best.gap <= 2 and other.target in other.in_reach and not best.in_reach
    ),
    "Tip: watch behind you. Blue is chasing one of your pegs. Run!": lambda best, _: (
        in_reach(best.before) == {best.source} and min(_leads(best.source, best.before)) <= 6
    ),
    "One pop goes six spaces at most. Get further ahead, and it cannot reach you.": lambda b, _: (
        min(_leads(b.target, b.after)) > 6 and not b.in_reach
    ),
    "Blue has a peg waiting at Home. Where is it risky to stop?": lambda best, other: (
        HOME in best.before.pegs["blue"] and other.target in other.in_reach and not best.in_reach
    ),
    "On Blue's Start, you can be bumped by a peg that comes out.": lambda _, other: (
        other.target == oracle.hole("blue", 0)
        and other.target not in oracle.outcomes(with_turn(other.after, "blue"), 6)["H"].pegs["red"]
    ),
    "This time the risk is worth it, to bump a peg that is nearly in Finish.": lambda best, _: (
        best.in_reach and _bumps(best, RING - 6)
    ),
    "Tip: rush your front peg to Finish. Try it!": lambda best, _: (
        best.is_front and best.target >= RING
    ),
    "Blue was chasing your front peg. In Finish, nobody can bump it.": lambda best, _: (
        best.source in in_reach(best.before) and _is_safe_in_finish(best)
    ),
    "Both of your pegs are in danger, and only one can run. Which one?": lambda best, other: (
        in_reach(best.before) == set(track(best.before)) == {best.source, other.source}
        and len(best.in_reach) == len(other.in_reach) == 1
    ),
    "Your front peg has gone further, so it has more to lose.": lambda best, _: (
        best.is_front and best.target not in best.in_reach
    ),
    "Rushing past Blue puts your front peg in its reach. Stay behind it for now.": lambda best, o: (
        any(o.source < hole < o.target for hole in blue_holes(o.before))
        and o.in_reach == {o.target}
        and max(track(best.after)) == o.source
    ),
}

# Each tip's row in docs/editions.md, and how much it likes a move, as that page says it is played.
TIPS = {
    "come_out": ("Come out early", lambda move: move.source == HOME),
    "bump": ("Bump them Home", lambda move: -1 if move.victim is None else move.victim),
    "spread_out": ("Spread out", lambda move: move.gap),
    "watch_behind": ("Watch behind you", lambda move: -sum(peg + 1 for peg in move.in_reach)),
    "rush": ("Rush to Finish", lambda move: move.is_front),
}


def best_and_other(step, position):
    odds, state = stored_chances(step, position), oracle.State.of(position)
    ranked = sorted(odds, key=odds.get, reverse=True)
    return [Played(state, position.die, str(move)) for move in ranked]


@pytest.mark.parametrize(("step", "position"), POPS, ids=[str(step.after) for step, _ in POPS])
def test_what_is_said_of_a_planned_pop_is_true(step, position):
    popped = Popped(step, position)
    assert bool(step.choose) == (popped.is_red and not popped.is_stuck)
    for sentence in filter(None, (step.before, step.choose, step.after)):
        assert OF_A_POP[str(sentence)](popped), sentence


def test_a_lesson_on_how_to_play_has_shown_what_it_ends_by_saying():
    pop, hop, finish = (
        [Popped(*each) for each in positions(LESSONS[key])] for key in ("pop", "hop", "finish")
    )
    claims = {
        "Pop a 6 to come out. Then hop as many spaces as the die shows.": [
            (p.die, p.source, p.target) for p in pop if not p.is_stuck
        ]
        == [(6, HOME, 0), (4, 0, 4)],
        "Hop over any peg. Land on another colour to bump it, but never on your own.": (
            hop[0].victim is None and hop[2].victim is not None and len(hop[4].moves) == 1
        ),
        "The first to bring every peg into Finish wins. Now you can play!": [
            p.after.done for p in finish if min(p.after.pegs["red"]) >= RING
        ]
        == [["red"]],
    }
    assert claims == {str(LESSONS[key].ending): True for key in LESSONS.keys() - TIPS}


def test_the_page_is_sent_the_oracles_boards_and_each_step_follows_the_last():
    for key, course in LESSONS.items():
        last = None
        for (step, position), view in zip(
            positions(course), lesson_view(key, ENGLISH).steps, strict=True
        ):
            if isinstance(step, Pop):
                assert step.position or str(position) == str(last)
                afters = list(oracle.outcomes(oracle.State.of(position), step.die).values())
                assert [frame.board.pegs for frame in view.moved or [view.popped]] == [
                    {
                        colour: list(map(oracle.name, sorted(pegs)))
                        for colour, pegs in a.pegs.items()
                    }
                    for a in afters
                ]
                last = afters[0]


@pytest.mark.parametrize("key", CHOICES)
def test_what_is_said_of_a_choice_is_true(key):
    step, position = CHOICES[key]
    for sentence in step.prompt, step.moral:
        if claim := OF_A_CHOICE[str(sentence)]:
            assert claim(*best_and_other(step, position)), sentence


def test_no_claim_is_left_without_its_sentence():
    said = {str(words) for step, _ in STEPS for words in step}
    assert {*OF_A_POP, *OF_A_CHOICE} - said == set()


@pytest.mark.parametrize("key", TIPS)
def test_a_tip_is_right_twice_and_then_wrong(key):
    _, liking = TIPS[key]
    pairs = [best_and_other(*each) for each in positions(LESSONS[key])]
    leanings = [liking(best) - liking(other) for best, other in pairs]
    assert [(lean > 0) - (lean < 0) for lean in leanings] == [1, 1, -1]


@pytest.mark.parametrize("key", CHOICES)
def test_the_coach_agrees_with_the_stored_best_move(key):
    step, position = CHOICES[key]
    stored, estimated = stored_chances(step, position), chances(position)
    assert max(stored, key=stored.get) == max(estimated, key=estimated.get)
    assert max(stored.values()) - min(stored.values()) >= 0.03
    assert estimated == pytest.approx(stored, abs=0.03)


def test_each_tip_ends_with_what_the_manual_has_measured():
    manual = (Path(__file__).parents[2] / "docs/editions.md").read_text("utf-8")
    gains = {}
    for key, (row, _) in TIPS.items():
        cells = re.search(rf"^\| {row} \|[^|]*\|(.*)", manual, re.MULTILINE)[1]
        tables = [(edition, n) for edition in ("classic", "modern", "junior") for n in (2, 4)]
        gains[key] = dict(zip(tables, map(float, re.findall(r"[+-][\d.]+", cells)), strict=True))
    out, bump, spread, watch, rush = gains.values()
    two = "classic", 2

    def but_two(gain):
        return [points for table, points in gain.items() if table != two]

    claims = {
        "In our test games, always coming out helped in Classic for two. With four players, "
        "or in Modern or Junior, it was worse than guessing.": out[two] > 0 > max(but_two(out)),
        "In our test games, bumping always beat guessing. It helped more with two players "
        "than with four.": all(bump[name, 2] > bump[name, 4] > 0 for name, _ in bump),
        "In our test games, spreading out helped most in Modern. In Classic for two, it was "
        "hardly better than guessing.": 0 <= spread[two] < 1
        and {name for name, _ in sorted(spread, key=spread.get)[-2:]} == {"modern"},
        "In our test games, watching behind always beat guessing. In Classic, no other tip "
        "did better.": min(watch.values()) > 0
        and all(
            watch["classic", n] >= gain["classic", n] for gain in gains.values() for n in (2, 4)
        ),
        "In our test games, rushing helped a lot in Modern, and also in Junior and with four "
        "players. In Classic for two, it was worse than guessing.": rush["modern", 2] > 10
        and rush["modern", 4] > 10
        and min(but_two(rush)) > 0 > rush[two],
    }
    assert claims == {str(LESSONS[key].ending): True for key in TIPS}


def test_lessons_need_no_numpy():
    script = """if True:
        import sys
        from trouble.engine.messages import ENGLISH
        from trouble.learn.lesson_views import LESSONS, lesson_view
        print(len([lesson_view(key, ENGLISH) for key in LESSONS]), "numpy" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "8 False"


def test_a_finished_lesson_belongs_to_its_person(tmp_path):
    with Running(tmp_path / "games.db") as server:
        http, people = Device(server.url), "/app/family/people"
        mia, bo = (http.request("POST", people, json={"name": n}).json() for n in ("Mia", "Bo"))
        done = {"task": "lesson-bump", "solved": True}
        http.request("POST", f"{people}/{mia}/attempts", params=done).raise_for_status()
        for person, expected in (mia, ["bump"]), (bo, []), ("", []):
            listed = http.get("/app/lessons", params={"person": person}).json()
            assert [each["key"] for each in listed] == list(LESSONS)
            assert [each["key"] for each in listed if each["done"]] == expected
        assert http.get("/app/lessons/nothing").status_code == 404
