"""Every option, declared in `Options`. Forms, tests and the lab read `OPTIONS`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from enum import Flag, auto
from typing import Generic, Literal, NamedTuple, TypeVar

from trouble.engine import core
from trouble.engine.messages import Words, say

Setting = bool | int | str | None
S_co = TypeVar("S_co", bound=Setting, covariant=True)
S = TypeVar("S", bound=Setting)


class Support(Flag):
    """What can handle a value. Otherwise the solver refuses it and the networks ignore it."""

    NONE = 0
    SOLVER = auto()
    NETWORKS = auto()
    BOTH = SOLVER | NETWORKS


class Value(NamedTuple, Generic[S_co]):
    """One setting of an option: its words on a form, and its bits in the rules' code."""

    setting: S_co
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
    values: tuple[Value[Setting], ...]
    # A number may be any of these, offered or not. It is stored `shift` bits up in the code.
    numbers: range = range(0)
    shift: int = 0
    # False if it changes how a game begins or ends, but nobody's chance from a given position.
    bears_on_chances: bool = True

    @property
    def classic(self) -> Setting:
        """Its setting in the classic edition."""
        return self.values[0].setting

    def value(self, setting: object) -> Value[Setting] | None:
        """The `Value` for a setting, or None if this option cannot have it."""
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


def bits_where(wanted: Callable[[Option, Value[Setting]], bool]) -> list[int]:
    """The bits of the values that are `wanted`, lowest first. Numeric options are left out."""
    flags = (option for option in OPTIONS.values() if not option.numbers)
    return sorted(v.bits for o in flags for v in o.values if v.bits and wanted(o, v))


def _option(
    label: Words,
    *values: Value[S],
    numbers: range = range(0),
    shift: int = 0,
    bears_on_chances: bool = True,
) -> S:
    """A field of `Options`, whose default is its first value. `Option` explains the arguments."""
    arguments = label, values, numbers, shift, bears_on_chances
    return field(default=values[0].setting, metadata={"option": arguments})


def _switch(bits: int, support: Support = Support.NONE) -> tuple[Value[bool], ...]:
    return Value(False, _NO), Value(True, _YES, bits, support)


def _numbers(shift: int, support: Support, *numbers: int) -> tuple[Value[int], ...]:
    return tuple(Value(number, str(number), number << shift, support) for number in numbers)


_YES, _NO = say("Yes"), say("No")
_BOTH, _NETWORKS = Support.BOTH, Support.NETWORKS


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Options:
    """The fields of `Rules`, in the order that a form shows them."""

    # Translators: this file has the labels of house rules, each followed by its choices.
    teams: bool = _option(say("Two colours each, or pairs"), *_switch(core.TEAMS, _NETWORKS))
    play_on: bool = _option(
        # Translators: after the winner, the others race on for second and third place.
        say("Play on for places"),
        *_switch(core.PLAY_ON, _BOTH),
        bears_on_chances=False,
    )
    pegs: int = _option(
        say("Pegs each"),
        *_numbers(core.PEGS_SHIFT, _BOTH, 4, 3, 2, 1),
        numbers=range(1, 5),
        shift=core.PEGS_SHIFT,
    )
    head_start: bool = _option(
        say("One peg begins on Start"), *_switch(core.HEAD_START, _BOTH), bears_on_chances=False
    )
    safe_start: bool = _option(say("Your own Start is safe"), *_switch(core.SAFE_START, _BOTH))
    empty_track: Literal["one_try", "three_tries", "any_number"] = _option(
        # Translators: the label for "One try", "Three tries" and "Come out on any number".
        say("With no peg to move"),
        Value("one_try", say("One try")),
        Value("three_tries", say("Three tries"), core.THREE_TRIES, _NETWORKS),
        Value("any_number", say("Come out on any number"), core.ANY_NUMBER, _BOTH),
    )
    must_enter: bool = _option(
        say("Must come out, and clear Start"), *_switch(core.MUST_ENTER, _BOTH)
    )
    must_bump: bool = _option(say("Must bump if you can"), *_switch(core.MUST_BUMP, _BOTH))
    bump_pops: bool = _option(say("A bump earns a pop"), *_switch(core.BUMP_POPS, _BOTH))
    one: Literal["move", "enter", "others_enter"] = _option(
        say("What a 1 does"),
        # Translators: a 1 moves a peg one space. The next two also say what a 1 does.
        Value("move", say("Moves one")),
        Value("enter", say("Can come out too"), core.ONE_ENTERS, _BOTH),
        Value("others_enter", say("Others come out"), core.ONE_OTHERS_ENTER, _BOTH),
    )
    max_pops: int | None = _option(
        say("Pops in a turn"),
        Value(None, say("No limit")),
        *_numbers(core.MAX_POPS_SHIFT, _BOTH, 1, 2, 3),
        numbers=range(1, 1_000_001),
        shift=core.MAX_POPS_SHIFT,
    )
    blocked_six: Literal["pop_again", "end_turn"] = _option(
        say("A 6 with no move"),
        Value("pop_again", say("Pops again"), core.BLOCKED_SIX_POPS, _BOTH),
        Value("end_turn", say("Ends the turn"), 0, _BOTH),
    )
    third_six: Literal["plays", "lost"] = _option(
        say("A third 6 in a row"),
        # Translators: a third 6 in a row is played like any other.
        Value("plays", say("Is played")),
        Value("lost", say("Loses the turn"), core.THIRD_SIX_LOST, _NETWORKS),
    )
    exact_finish: bool = _option(
        say("Exact count to Finish"),
        Value(True, _YES, core.EXACT_FINISH, _BOTH),
        Value(False, _NO, 0, _BOTH),
    )
    lane: Literal["free", "no_jumping", "bounce", "stay"] = _option(
        say("In Finish"),
        Value("free", say("Pegs may jump and go deeper")),
        Value("no_jumping", say("No jumping over pegs"), core.NO_JUMPING, _BOTH),
        # Translators: if the count is too high, the peg bounces back from the end.
        Value("bounce", say("Too many bounces back"), core.BOUNCE, _BOTH),
        Value("stay", say("Pegs stay where they land"), core.STAY, _BOTH),
    )
    double_trouble: bool = _option(
        say("Double Trouble spaces"), *_switch(core.DOUBLE_TROUBLE, _BOTH)
    )
    warps: bool = _option(say("Warps"), *_switch(core.WARPS, _BOTH))
    power_die: bool = _option(say("Power Die (our own faces)"), *_switch(core.POWER_DIE, _NETWORKS))
    first: Literal["highest_pop", "youngest"] = _option(
        say("Who starts"),
        Value("highest_pop", say("Highest pop")),
        # Translators: the youngest player starts, of any gender.
        Value("youngest", say("Youngest"), 0, _BOTH),
        bears_on_chances=False,
    )


OPTIONS: Mapping[str, Option] = {
    each.name: Option(each.name, *each.metadata["option"]) for each in fields(Options)
}

# If several apply, the first is reported.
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
