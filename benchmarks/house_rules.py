"""The house rules that the benchmarks measure one at a time, and a name for each."""

from trouble import Rules
from trouble.engine.options import OPTIONS
from trouble.engine.rules import EDITIONS


def editions() -> dict[str, Rules]:
    return {name: Rules.edition(name) for name in EDITIONS}


def one_at_a_time() -> dict[str, Rules]:
    """`classic` with each of the rules that families bring from other games."""
    return {
        f"{name}={value.text}": Rules.edition("classic", **{name: value.setting})
        for name in ("empty_track", "third_six", "lane", "must_enter", "must_bump", "bump_pops")
        for value in OPTIONS[name].values[1:]
    }
