"""The options as a form shows them: a label, and a few words for each value."""

from typing import NamedTuple


class OptionLabel(NamedTuple):
    """`values` maps each value that is offered, as `--rule` takes it, to its words."""

    label: str
    values: dict[str, str]


_YES_NO = {"false": "No", "true": "Yes"}
OPTION_LABELS = {
    "teams": OptionLabel("Two colours each, or pairs", _YES_NO),
    "play_on": OptionLabel("Play on for places", _YES_NO),
    "pegs": OptionLabel("Pegs each", {str(count): str(count) for count in (4, 3, 2, 1)}),
    "head_start": OptionLabel("One peg begins on Start", _YES_NO),
    "safe_start": OptionLabel("Your own Start is safe", _YES_NO),
    "one": OptionLabel(
        "What a 1 does",
        {"move": "Moves one", "enter": "Can come out too", "others_enter": "Others come out"},
    ),
    "max_pops": OptionLabel("Pops in a turn", {"none": "No limit", "1": "1", "2": "2", "3": "3"}),
    "blocked_six": OptionLabel(
        "A 6 with no move", {"pop_again": "Pops again", "end_turn": "Ends the turn"}
    ),
    "exact_finish": OptionLabel("Exact count to Finish", _YES_NO),
    "double_trouble": OptionLabel("Double Trouble spaces", _YES_NO),
    "warps": OptionLabel("Warps", _YES_NO),
    "power_die": OptionLabel("Power Die (our own faces)", _YES_NO),
    "first": OptionLabel("Who starts", {"highest_pop": "Highest pop", "youngest": "Youngest"}),
}


def option_text(value: object) -> str:
    """An option's value as `--rule` and links take it."""
    return str(value).lower()
