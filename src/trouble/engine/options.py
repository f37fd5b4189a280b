"""Every option, declared once. Forms, tests, the solver and self-play all read this list."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from trouble.engine import core
from trouble.engine.messages import Words, say

Setting = bool | int | str | None


class Support(Flag):
    """Who knows about a value. The solver refuses any other, and the networks cannot see it."""

    NONE = 0
    SOLVER = auto()
    NETWORKS = auto()
    BOTH = SOLVER | NETWORKS


class Value(NamedTuple):
    """One setting of an option: its words on a form, and its bits in the rules' code."""

    setting: Setting
    words: Words
    bits: int = 0
    support: Support = Support.NONE

    @property
    def text(self) -> str:
        """As `--rule`, links and forms give it."""
        return option_text(self.setting)


@dataclass(frozen=True, slots=True)
class Option:
    """`values` are what a form offers. The first is the classic one, which everything supports."""

    name: str
    label: Words
    values: tuple[Value, ...]
    # A number may be any of these, offered or not. It is stored `shift` bits up in the code.
    numbers: range = range(0)
    shift: int = 0
    # False if it changes how a game begins or ends, but nobody's chance from a given position.
    bears_on_chances: bool = True
    # Records and solved tables name the other options only where they are not classic, so that a
    # release that lacks an option still reads every game that does not use it.
    always_written: bool = False

    @property
    def classic(self) -> Setting:
        """Its setting in the classic edition."""
        return self.values[0].setting

    def value(self, setting: object) -> Value | None:
        """What a setting means, or None if this option cannot have it."""
        for value in self.values:
            # To Python True is 1, but neither will do for the other here.
            alike = isinstance(setting, str) or type(setting) is type(value.setting)
            if alike and setting == value.setting:
                return value
        if type(setting) is int and setting in self.numbers:
            return Value(setting, str(setting), setting << self.shift, self.values[-1].support)
        return None


class Conflict(NamedTuple):
    """While `option` has one of `settings`, the option `other` must be `must_be`."""

    option: str
    settings: tuple[Setting, ...]
    other: str
    must_be: Setting
    reason: Words  # For a family.
    error: str  # For a programmer, with `{setting}` for the setting that was given.


def option_text(setting: object) -> str:
    """A setting as `--rule`, links and forms give it."""
    return str(setting).lower()


def conflict_in(settings: Mapping[str, object]) -> Conflict | None:
    """The first conflict that a full set of options breaks."""
    for conflict in CONFLICTS:
        applies = settings[conflict.option] in conflict.settings
        if applies and settings[conflict.other] != conflict.must_be:
            return conflict
    return None


def unsupported(settings: Mapping[str, object], by: Support) -> list[str]:
    """The options whose settings the solver, or the networks, do not know about."""
    return [
        name
        for name, option in OPTIONS.items()
        if settings[name] != option.classic
        and (value := option.value(settings[name]))
        and by not in value.support
    ]


def bits_where(wanted: Callable[[Option, Value], bool]) -> list[int]:
    """The one-bit flags of some values, lowest first. Numbers are not flags."""
    flags = (option for option in OPTIONS.values() if not option.numbers)
    return sorted(v.bits for o in flags for v in o.values if v.bits and wanted(o, v))


_YES, _NO = say("Yes"), say("No")


def _switch(bits: int, support: Support = Support.NONE) -> tuple[Value, ...]:
    return Value(False, _NO), Value(True, _YES, bits, support)


def _numbers(shift: int, support: Support, *numbers: int) -> tuple[Value, ...]:
    return tuple(Value(number, str(number), number << shift, support) for number in numbers)


_BOTH, _NETWORKS = Support.BOTH, Support.NETWORKS

# In the order of a form.
_DECLARED = (
    Option(
        "teams",
        # Translators: this file has the labels of house rules, each followed by its choices.
        say("Two colours each, or pairs"),
        _switch(core.TEAMS, _NETWORKS),
        always_written=True,
    ),
    Option(
        "play_on",
        # Translators: after the winner, the others race on for second and third place.
        say("Play on for places"),
        _switch(core.PLAY_ON, _BOTH),
        bears_on_chances=False,
        always_written=True,
    ),
    Option(
        "pegs",
        say("Pegs each"),
        _numbers(core.PEGS_SHIFT, _BOTH, 4, 3, 2, 1),
        numbers=range(1, 5),
        shift=core.PEGS_SHIFT,
        always_written=True,
    ),
    Option(
        "head_start",
        say("One peg begins on Start"),
        _switch(core.HEAD_START, _BOTH),
        bears_on_chances=False,
        always_written=True,
    ),
    Option(
        "safe_start",
        say("Your own Start is safe"),
        _switch(core.SAFE_START, _BOTH),
        always_written=True,
    ),
    Option(
        "empty_track",
        # Translators: the label for "One try", "Three tries" and "Come out on any number".
        say("With no peg to move"),
        (
            Value("one_try", say("One try")),
            Value("three_tries", say("Three tries"), core.THREE_TRIES, _NETWORKS),
            Value("any_number", say("Come out on any number"), core.ANY_NUMBER, _BOTH),
        ),
    ),
    Option("must_enter", say("Must come out, and clear Start"), _switch(core.MUST_ENTER, _BOTH)),
    Option("must_bump", say("Must bump if you can"), _switch(core.MUST_BUMP, _BOTH)),
    Option("bump_pops", say("A bump earns a pop"), _switch(core.BUMP_POPS, _BOTH)),
    Option(
        "one",
        say("What a 1 does"),
        (
            # Translators: a 1 moves a peg one space. The next two also say what a 1 does.
            Value("move", say("Moves one")),
            Value("enter", say("Can come out too"), core.ONE_ENTERS, _BOTH),
            Value("others_enter", say("Others come out"), core.ONE_OTHERS_ENTER, _BOTH),
        ),
        always_written=True,
    ),
    Option(
        "max_pops",
        say("Pops in a turn"),
        (Value(None, say("No limit")), *_numbers(core.MAX_POPS_SHIFT, _BOTH, 1, 2, 3)),
        numbers=range(1, 1_000_001),
        shift=core.MAX_POPS_SHIFT,
        always_written=True,
    ),
    Option(
        "blocked_six",
        say("A 6 with no move"),
        (
            Value("pop_again", say("Pops again"), core.BLOCKED_SIX_POPS, _BOTH),
            Value("end_turn", say("Ends the turn"), 0, _BOTH),
        ),
        always_written=True,
    ),
    Option(
        "third_six",
        say("A third 6 in a row"),
        (
            # Translators: a third 6 in a row is played like any other.
            Value("plays", say("Is played")),
            Value("lost", say("Loses the turn"), core.THIRD_SIX_LOST, _NETWORKS),
        ),
    ),
    Option(
        "exact_finish",
        say("Exact count to Finish"),
        (Value(True, _YES, core.EXACT_FINISH, _BOTH), Value(False, _NO, 0, _BOTH)),
        always_written=True,
    ),
    Option(
        "lane",
        say("In Finish"),
        (
            Value("free", say("Pegs may jump and go deeper")),
            Value("no_jumping", say("No jumping over pegs"), core.NO_JUMPING, _BOTH),
            # Translators: if the count is too high, the peg bounces back from the end.
            Value("bounce", say("Too many bounces back"), core.BOUNCE, _BOTH),
            Value("stay", say("Pegs stay where they land"), core.STAY, _BOTH),
        ),
    ),
    Option(
        "double_trouble",
        say("Double Trouble spaces"),
        _switch(core.DOUBLE_TROUBLE, _BOTH),
        always_written=True,
    ),
    Option("warps", say("Warps"), _switch(core.WARPS, _BOTH), always_written=True),
    Option(
        "power_die",
        say("Power Die (our own faces)"),
        _switch(core.POWER_DIE, _NETWORKS),
        always_written=True,
    ),
    Option(
        "first",
        say("Who starts"),
        (
            Value("highest_pop", say("Highest pop")),
            # Translators: the youngest player starts, of any gender.
            Value("youngest", say("Youngest"), 0, _BOTH),
        ),
        bears_on_chances=False,
        always_written=True,
    ),
)
OPTIONS: Mapping[str, Option] = {option.name: option for option in _DECLARED}

# The first that applies is the one that is told.
CONFLICTS = (
    # This follows from the next two, but the cure for either would only lead to the other.
    Conflict(
        "one",
        ("others_enter",),
        "lane",
        "free",
        say(
            "When a 1 brings the others out, there can be no house rule for Finish. "
            "Those need an exact count, and a last peg that needs a 1 could never finish."
        ),
        "one={setting} needs lane=free: the other lanes need exact_finish, "
        "and a last peg that needs exactly a 1 could never finish.",
    ),
    Conflict(
        "one",
        ("others_enter",),
        "exact_finish",
        False,
        say(
            "When a 1 brings the others out, Finish cannot need an exact count: "
            "a last peg that needs exactly a 1 could never finish."
        ),
        "one={setting} cannot go with exact_finish: "
        "a last peg that needs exactly a 1 could never finish.",
    ),
    Conflict(
        "lane",
        ("no_jumping", "bounce", "stay"),
        "exact_finish",
        True,
        say(
            "This rule for Finish needs an exact count. "
            "Without one, a peg goes straight to the deepest free space."
        ),
        "lane={setting} needs exact_finish: "
        "without it, a peg goes straight to the deepest free space.",
    ),
)
