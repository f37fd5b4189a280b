"""A set of options, and the editions that name such sets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from trouble.engine.errors import RulesError, check_type
from trouble.engine.messages import Words, in_thousands, one_of, say
from trouble.engine.options import OPTIONS, Option, Options, conflict_in, option_text
from trouble.engine.text import keyword, quoted

_TWO_POP: dict[str, Any] = {"max_pops": 2, "blocked_six": "end_turn"}
_MODERN = _TWO_POP | {
    "one": "others_enter",
    "exact_finish": False,
    "double_trouble": True,
    "first": "youngest",
}
_QUICK: dict[str, Any] = {"pegs": 2, "head_start": True, "exact_finish": False}
EDITIONS: Mapping[str, Mapping[str, Any]] = {
    "classic": {},
    "two-pop": _TWO_POP,
    "modern": _MODERN,
    "warp": _MODERN | {"warps": True},
    "power": _MODERN | {"power_die": True},
    "quick": _QUICK,
    "junior": _QUICK | {"empty_track": "any_number", "first": "youngest"},
}

_SWITCHES = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules(Options):
    """A full set of options, which `options.py` declares. `Rules()` is the classic edition."""

    _code: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        settings, code = self.options, 0
        for name, setting in settings.items():
            value = OPTIONS[name].value(setting)
            if value is None:
                raise RulesError(_bad_setting(OPTIONS[name], setting))
            code |= value.bits
        if conflict := conflict_in(settings):
            error = conflict.error.format(setting=settings[conflict.option])
            raise RulesError(conflict.reason, for_programmers=error)
        object.__setattr__(self, "_code", code)

    @classmethod
    def edition(cls, name: str = "classic", /, **options: object) -> Self:
        """An edition by name, with any options changed. Values may be given as text."""
        chosen = dict(EDITIONS[edition_name(name)])
        for given, value in options.items():
            option = option_name(given)
            chosen[option] = setting_in(OPTIONS[option], value) if isinstance(value, str) else value
        return cls(**chosen)

    @property
    def options(self) -> dict[str, Any]:
        """Every option and its value."""
        return {name: getattr(self, name) for name in OPTIONS}

    # Pickled by name, since a dataclass goes by position and a new option may go anywhere.
    def __getstate__(self) -> dict[str, Any]:
        return self.options

    def __setstate__(self, options: dict[str, Any]) -> None:
        Rules.__init__(self, **options)

    def __repr__(self) -> str:
        name, changes = nearest_edition(self)
        arguments = [repr(name), *(f"{option}={value!r}" for option, value in changes.items())]
        return f"Rules.edition({', '.join(arguments)})"


def given_rules(rules: Rules | None) -> Rules:
    """The rules that a program passed, which are Classic if it passed none."""
    if rules is None:
        return Rules()
    check_type(rules, Rules, "Rules.edition(name)", RulesError)
    return rules


def rules_code(rules: Rules) -> int:
    """The rules as the one integer that `core` takes."""
    return rules._code


def edition_name(text: str) -> str:
    """An edition's exact name, from text in any case or spacing."""
    name = keyword(text).replace("_", "-").replace(" ", "-")
    if name not in EDITIONS:
        raise RulesError(
            say(
                "There is no edition {given}. Choose {choices}.",
                given=quoted(text),
                choices=one_of(EDITIONS),
            )
        )
    return name


def option_name(text: str) -> str:
    """An option's exact name, from text in any case or spacing."""
    name = keyword(text).replace("-", "_").replace(" ", "_")
    if name not in OPTIONS:
        raise RulesError(
            say(
                "There is no option {given}. Choose {choices}.",
                given=quoted(text),
                choices=one_of(OPTIONS),
            )
        )
    return name


def nearest_edition(rules: Rules) -> tuple[str, dict[str, Any]]:
    """The edition that these rules are most like, and the options that differ from it."""
    options = rules.options.items()
    differences = {
        name: {option: value for option, value in options if value != base[option]}
        for name, base in ((name, Rules.edition(name).options) for name in EDITIONS)
    }
    return min(differences.items(), key=lambda item: len(item[1]))


def setting_in(option: Option, text: str) -> object:
    """The setting that some text names, or else the text."""
    word = keyword(text).replace(" ", "_")
    if option.classic is None and word in ("none", "null", "unlimited"):
        return None
    if option.numbers:
        return int(word) if word.isdecimal() and len(word) < 10 else text
    return word.replace("-", "_") if isinstance(option.classic, str) else _SWITCHES.get(word, text)


def _bad_setting(option: Option, setting: object) -> Words:
    if len(option.numbers) > len(option.values):
        # Translators: "none" is typed, so keep it. {option} is the English name in a link.
        return say(
            "The option {option} cannot be {given}. Choose none, or a number from 1 to {most}.",
            option=option.name,
            given=quoted(setting),
            most=in_thousands(option.numbers[-1]),
        )
    settings: Iterable[object] = option.numbers or [value.setting for value in option.values]
    if isinstance(option.classic, bool):
        settings = True, False
    return say(
        "The option {option} cannot be {given}. Choose {choices}.",
        option=option.name,
        given=quoted(setting),
        choices=one_of(map(option_text, settings)),
    )
