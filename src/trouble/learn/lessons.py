"""The lessons: three on how to play, and one for each of the five usual tips.

The learner is red, against blue, under the `classic` rules. `tests/learn/test_lessons.py` checks
what each sentence claims, so change the two together.
"""

from pathlib import Path
from typing import NamedTuple

from trouble.engine.messages import Words, say
from trouble.engine.rules import Rules

RULES = Rules.edition("classic")
POSITIONS_FILE = Path(__file__).with_name("lessons.json")  # `scripts/find_lessons.py` writes it.


class Pop(NamedTuple):
    """A planned pop. Blue's plays itself. Without a `position`, it follows the step before."""

    die: int
    before: Words
    after: Words
    choose: Words = ""
    position: str = ""


class Choice(NamedTuple):
    """A choice from `POSITIONS_FILE`. `moral` is said after the answer, whichever it was."""

    key: str
    prompt: Words
    moral: Words


class Course(NamedTuple):
    """One lesson. A tip's last step is where the tip is wrong, and `ending` says its worth."""

    title: Words
    picture: str
    steps: tuple[Pop | Choice, ...]
    ending: Words


_PRESS = say("Your turn. Press the dome!")
_BLUE = say("Now Blue pops.")
_TAP = say("Tap your peg.")
_CAREFUL = say("Careful! A tip is not always right. Which move is best here?")

LESSONS = {
    "pop": Course(
        # Translators: this file's sentences are lessons, read aloud to a child. Red and Blue are
        # the players.
        say("Pop the dome"),
        "press",
        (
            Pop(
                3,
                say("You are Red. Your four pegs wait at Home. Press the dome!"),
                say("A 3. Only a 6 lets a peg out, so you have to wait."),
                position="red= blue=",
            ),
            Pop(2, _BLUE, say("Blue needs a 6 too.")),
            Pop(
                6,
                _PRESS,
                say("Your peg is on Start. A 6 also gives you another pop!"),
                say("A 6! Tap a red peg to bring it out."),
            ),
            Pop(
                4,
                say("Press the dome again!"),
                say("Four dots, four hops. Pegs go round the way that the arrow points."),
                say("A 4! Tap your peg, and count its hops."),
            ),
        ),
        say("Pop a 6 to come out. Then hop as many spaces as the die shows."),
    ),
    "hop": Course(
        say("Hop and bump"),
        "hop",
        (
            Pop(
                4,
                say("Blue is in front of you. Press the dome!"),
                say("You can hop over any peg."),
                _TAP,
                "red=5 blue=21",
            ),
            Pop(2, _BLUE, say("Blue can bump you! A peg that is landed on goes back Home.")),
            Pop(
                3,
                say("Later, Blue is three spaces ahead of you. Press the dome!"),
                say("Bump! Now Blue's peg has to start again."),
                _TAP,
                "red=8 blue=25",
            ),
            Pop(
                2,
                say("Now you have two pegs out. Press the dome!"),
                say("When more than one peg can move, you choose."),
                say("Tap either peg."),
                "red=2,11 blue=6",
            ),
            Pop(
                3,
                say("Here your pegs are three spaces apart. Press the dome!"),
                say("A peg may never land on its own colour."),
                say("Only the front peg can move. Tap it."),
                "red=8,11 blue=6",
            ),
        ),
        say("Hop over any peg. Land on another colour to bump it, but never on your own."),
    ),
    "finish": Course(
        say("Win the race"),
        "finish",
        (
            Pop(
                4,
                say("Your peg has gone nearly all the way round. Press the dome!"),
                say("Safe in Finish! Nobody can bump it there."),
                _TAP,
                "red=25,F3,F4 blue=9,F4",
            ),
            Pop(
                5,
                say("Later, your last peg is nearly in. Press the dome!"),
                say("Too many! Getting into Finish takes just the right number."),
                position="red=26,F2,F3,F4 blue=16,F3,F4",
            ),
            Pop(3, _BLUE, say("Blue hops on. You need a 2.")),
            Pop(2, _PRESS, say("All four pegs are in Finish. You win!"), _TAP),
        ),
        say("The first to bring every peg into Finish wins. Now you can play!"),
    ),
    "come_out": Course(
        say("Come out early"),
        "out",
        (
            Choice(
                "second_peg",
                say("Tip: come out early, because only a 6 lets a peg out. Try it!"),
                say("Coming out gives you two pegs on the track, and so more to choose from."),
            ),
            Choice(
                "out_with_a_bump",
                say("Look who is standing on your Start. What will you do with this 6?"),
                say("A peg that comes out bumps Blue off your Start."),
            ),
            Choice(
                "six_bumps",
                _CAREFUL,
                say("Coming out can wait. This 6 bumps a peg that is more than half way round."),
            ),
        ),
        say(
            "In our test games, always coming out helped in Classic for two. With four players, "
            "or in Modern or Junior, it was worse than guessing."
        ),
    ),
    "bump": Course(
        say("Bump them Home"),
        "bump",
        (
            Choice(
                "bump_near_finish",
                say("Tip: bump when you can. Which peg can bump Blue?"),
                say("Blue's peg was nearly in Finish. A bump makes it start all over again."),
            ),
            Choice(
                "two_bumps",
                say("Both moves bump! Which of Blue's pegs has more to lose?"),
                say("The peg that has gone further has more to lose."),
            ),
            Choice(
                "small_bump",
                _CAREFUL,
                say("Blue's peg has hardly begun, so this 6 is better spent on coming out."),
            ),
        ),
        say(
            "In our test games, bumping always beat guessing. It helped more with two players "
            "than with four."
        ),
    ),
    "spread_out": Course(
        say("Spread out"),
        "spread",
        (
            Choice(
                "bunch_in_reach",
                say("Tip: spread out. Which move leaves your pegs further apart?"),
                say("Close together, both pegs are in Blue's reach. Spread out, only one is."),
            ),
            Choice(
                "bunch_blocks",
                say("Keep your pegs out of each other's way. Which move does that?"),
                say("Pegs that are close can block each other. Far apart, yours cannot."),
            ),
            Choice(
                "spread_into_reach",
                _CAREFUL,
                say("Here, spreading out puts a peg in Blue's reach. Staying close is safer."),
            ),
        ),
        say(
            "In our test games, spreading out helped most in Modern. In Classic for two, it was "
            "hardly better than guessing."
        ),
    ),
    "watch_behind": Course(
        say("Watch behind you"),
        "behind",
        (
            Choice(
                "run_away",
                say("Tip: watch behind you. Blue is chasing one of your pegs. Run!"),
                say("One pop goes six spaces at most. Get further ahead, and it cannot reach you."),
            ),
            Choice(
                "blues_start",
                say("Blue has a peg waiting at Home. Where is it risky to stop?"),
                say("On Blue's Start, you can be bumped by a peg that comes out."),
            ),
            Choice(
                "worth_the_risk",
                _CAREFUL,
                say("This time the risk is worth it, to bump a peg that is nearly in Finish."),
            ),
        ),
        say(
            "In our test games, watching behind always beat guessing. In Classic, no other tip "
            "did better."
        ),
    ),
    "rush": Course(
        say("Rush to Finish"),
        "rush",
        (
            Choice(
                "run_in",
                say("Tip: rush your front peg to Finish. Try it!"),
                say("Blue was chasing your front peg. In Finish, nobody can bump it."),
            ),
            Choice(
                "save_the_front",
                say("Both of your pegs are in danger, and only one can run. Which one?"),
                say("Your front peg has gone further, so it has more to lose."),
            ),
            Choice(
                "rush_past",
                _CAREFUL,
                say("Rushing past Blue puts your front peg in its reach. Stay behind it for now."),
            ),
        ),
        say(
            "In our test games, rushing helped a lot in Modern, and also in Junior and with four "
            "players. In Classic for two, it was worse than guessing."
        ),
    ),
}
