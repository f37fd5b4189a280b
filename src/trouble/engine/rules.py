"""Options, and the editions that name sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, Self

from trouble.engine import core
from trouble.engine.errors import RulesError
from trouble.engine.text import keyword, listed, quoted

_TWO_POP: dict[str, Any] = {"max_pops": 2, "blocked_six": "end_turn"}
_MODERN = _TWO_POP | {
    "one": "others_enter",
    "exact_finish": False,
    "double_trouble": True,
    "first": "youngest",
}
EDITIONS: Mapping[str, Mapping[str, Any]] = {
    "classic": {},
    "two-pop": _TWO_POP,
    "modern": _MODERN,
    "warp": _MODERN | {"warps": True},
    "power": _MODERN | {"power_die": True},
    "quick": {"pegs": 2, "head_start": True, "exact_finish": False},
}

CHOICES: Mapping[str, tuple[str, ...]] = {
    "one": ("move", "enter", "others_enter"),
    "blocked_six": ("pop_again", "end_turn"),
    "first": ("highest_pop", "youngest"),
}
_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)
_MOST_POPS = 1_000_000


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """A full set of options. `Rules()` is the classic edition."""

    one: Literal["move", "enter", "others_enter"] = "move"
    max_pops: int | None = None
    blocked_six: Literal["pop_again", "end_turn"] = "pop_again"
    exact_finish: bool = True
    double_trouble: bool = False
    warps: bool = False
    power_die: bool = False
    first: Literal["highest_pop", "youngest"] = "highest_pop"
    play_on: bool = False
    teams: bool = False
    pegs: int = 4
    head_start: bool = False
    safe_start: bool = False
    _code: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        for name in OPTIONS:
            _check(name, getattr(self, name))
        if self.one == "others_enter" and self.exact_finish:
            raise RulesError(
                "one=others_enter cannot go with exact_finish: "
                "a last peg that needs exactly a 1 could never finish."
            )
        object.__setattr__(self, "_code", _encode(self))

    @classmethod
    def edition(cls, name: str = "classic", /, **options: object) -> Self:
        """An edition by name, with any options changed. Values may be given as text."""
        chosen = dict(EDITIONS[edition_name(name)])
        for given, value in options.items():
            option = option_name(given)
            chosen[option] = _from_text(option, value) if isinstance(value, str) else value
        return cls(**chosen)

    @property
    def options(self) -> dict[str, Any]:
        """Every option and its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    def __repr__(self) -> str:
        name, changes = nearest_edition(self)
        arguments = [repr(name), *(f"{option}={value!r}" for option, value in changes.items())]
        return f"Rules.edition({', '.join(arguments)})"


OPTIONS = tuple(option.name for option in fields(Rules) if option.init)


def rules_code(rules: Rules) -> int:
    """The rules as the one integer that `core` takes."""
    return rules._code


def edition_name(text: str) -> str:
    """The edition that someone meant."""
    name = keyword(text).replace("_", "-").replace(" ", "-")
    if name not in EDITIONS:
        raise RulesError(f"There is no edition {quoted(text)}. Choose {listed(EDITIONS)}.")
    return name


def option_name(text: str) -> str:
    """The option that someone meant."""
    name = keyword(text).replace("-", "_").replace(" ", "_")
    if name not in OPTIONS:
        raise RulesError(f"There is no option {quoted(text)}. Choose {listed(OPTIONS)}.")
    return name


def nearest_edition(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The edition that these rules are most like, and the options that differ from it."""
    options = rules.options.items()
    differences = {
        name: {option: value for option, value in options if value != base[option]}
        for name, base in ((name, Rules.edition(name).options) for name in EDITIONS)
    }
    return min(differences.items(), key=lambda item: len(item[1]))


def _from_text(option: str, text: str) -> object:
    word = keyword(text).replace(" ", "_")
    if option in CHOICES:
        return word.replace("-", "_")
    if option == "max_pops" and word in ("none", "null", "unlimited"):
        return None
    if option in ("max_pops", "pegs"):
        return int(word) if word.isdecimal() and len(word) < 10 else text
    return _SWITCHES.get(word, text)


def _check(option: str, value: object) -> None:
    if option in CHOICES:
        valid, wanted = value in CHOICES[option], listed(CHOICES[option])
    elif option == "pegs":
        valid, wanted = type(value) is int and 1 <= value <= 4, "1, 2, 3 or 4"
    elif option == "max_pops":
        valid = value is None or (type(value) is int and 1 <= value <= _MOST_POPS)
        wanted = f"none, or a number from 1 to {_MOST_POPS:,}"
    else:
        valid, wanted = isinstance(value, bool), "true or false"
    if not valid:
        raise RulesError(f"The option {option} cannot be {quoted(value)}. Choose {wanted}.")


def _encode(rules: Rules) -> int:
    return (
        core.ONE_ENTERS * (rules.one == "enter")
        | core.ONE_OTHERS_ENTER * (rules.one == "others_enter")
        | core.BLOCKED_SIX_POPS * (rules.blocked_six == "pop_again")
        | core.EXACT_FINISH * rules.exact_finish
        | core.DOUBLE_TROUBLE * rules.double_trouble
        | core.WARPS * rules.warps
        | core.POWER_DIE * rules.power_die
        | core.PLAY_ON * rules.play_on
        | core.TEAMS * rules.teams
        | core.HEAD_START * rules.head_start
        | core.SAFE_START * rules.safe_start
        | rules.pegs << core.PEGS_SHIFT
        | (rules.max_pops or 0) << core.MAX_POPS_SHIFT
    )
