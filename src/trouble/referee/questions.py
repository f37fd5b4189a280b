"""The disputes that come up at a real board, each answered from the options."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from trouble.engine.messages import Words, paragraph, say, say_as
from trouble.engine.rules import Rules
from trouble.narration.rules import (
    BUMP_RULE,
    blocked_six_rule,
    bump_pops_rule,
    coming_out_rule,
    empty_track_rule,
    finish_rule,
    first_rule,
    has_room_for_three_sixes,
    in_finish_rule,
    must_bump_rule,
    must_enter_rule,
    one_rule,
    pops_rule,
    third_six_rule,
    warp_rule,
)


class Scene(NamedTuple):
    """Red's pops from a position, while the turn is red's. The hindmost peg that can move does.

    `{in}` in the position stands for all but one of a colour's pegs, deep in Finish. `options`
    change the edition's, and `note` says so.
    """

    position: str
    dice: tuple[int, ...]
    options: Mapping[str, object] = MappingProxyType({})
    note: Words = ""
    watch: str = ""  # The peg on this place moves first. If it cannot, the scene says why.


class Question(NamedTuple):
    """A question, its answer under any rules, and scenes for the engine to play out."""

    title: Words
    answer: Callable[[Rules], Words]
    scenes: Callable[[Rules], list[Scene]]
    house_rule: bool = False


def _always(text: Words) -> Callable[[Rules], Words]:
    return lambda _: text


def _scene(position: str, *dice: int, **options: object) -> Callable[[Rules], list[Scene]]:
    return lambda _: [Scene(position, dice, options)]


def _house(
    title: Words,
    rule: Callable[[Rules], Words],
    scene: Scene,
    unfit: Callable[[Rules], Words | None] = lambda _: None,
) -> Question:
    """A question that a house rule answers with yes: the one in the scene's options.

    `unfit` gives the whole answer for an edition in which that rule cannot apply.
    """

    def with_it(rules: Rules) -> Rules:
        return Rules.edition(**rules.options | dict(scene.options))

    def answer(rules: Rules) -> Words:
        if instead := unfit(rules):
            return instead
        if with_it(rules) == rules:
            return paragraph(say_as("answer", "Yes."), rule(rules))
        # Translators: {rule} is one or more whole sentences.
        return say(
            "No, not in these rules. Some families add a house rule, which says: “{rule}”",
            rule=rule(with_it(rules)),
        )

    def scenes(rules: Rules) -> list[Scene]:
        usual = scene._replace(options={})
        if unfit(rules):
            classic = Rules().options | dict(scene.options)
            note = say("Now in Classic, with the house rule.")
            return [usual, scene._replace(options=classic, note=note)]
        if with_it(rules) == rules:
            return [usual]
        return [usual, scene._replace(note=say("Now with the house rule."))]

    return Question(title, answer, scenes, house_rule=True)


def _nobody_waits(rules: Rules) -> Words | None:
    if rules.empty_track != "any_number":
        return None
    return paragraph(say("There is no need."), empty_track_rule(rules))


def _turn_too_short(rules: Rules) -> Words | None:
    if has_room_for_three_sixes(rules):
        return None
    return say("It cannot happen: no turn is long enough for a third 6.")


def _without_exact_count(answer: Words) -> Callable[[Rules], Words | None]:
    return lambda rules: None if rules.exact_finish else paragraph(answer, finish_rule(rules))


def _blocked_six(rules: Rules) -> Words:
    if rules.exact_finish or rules.power_die or rules.teams or rules.safe_start:
        return blocked_six_rule(rules)
    return say("It cannot happen: Finish needs no exact count, so some peg can always use a 6.")


def _blocked_six_scenes(rules: Rules) -> list[Scene]:
    return [Scene("red=8,{in} blue=0*" if rules.power_die else "red=27,{in} blue=4", (6, 1))]


def _in_finish_scenes(rules: Rules) -> list[Scene]:
    if rules.exact_finish:
        return [Scene("red=F1 blue=4", (2,))]
    note = say("The peg in Finish stays where it is, so the other one moves.")
    return [Scene("red=5,F4 blue=4", (2,), note=note)]


def _own_peg(rules: Rules) -> Words:
    if rules.lane == "no_jumping":
        return say("You may pass any peg, except in Finish. You may never land on your own.")
    return say("You may pass any peg. You may never land on your own, even on Start.")


def _safe(rules: Rules) -> Words:
    if rules.safe_start:
        shield = say("A peg with a shield (our own rule) is safe anywhere.")
        return paragraph(
            say("A peg is safe on its own Start and in Finish. No other space is safe."),
            shield if rules.power_die else None,
        )
    if rules.double_trouble and rules.power_die:
        return say(
            "No. Neither Start nor Double Trouble is safe. "
            "Only Finish, and a peg with a shield (our own rule), are."
        )
    if rules.power_die:
        return say(
            "No. Neither Start nor any other space is safe. "
            "Only Finish, and a peg with a shield (our own rule), are."
        )
    if rules.double_trouble:
        return say("No. Neither Start nor Double Trouble is safe. Only Finish is.")
    return say("No. Neither Start nor any other space is safe. Only Finish is.")


def _six_onto_double(rules: Rules) -> Words:
    if rules.max_pops == 1:
        return pops_rule(rules)
    if rules.double_trouble:
        return say("One extra pop, not two.")
    return say("There are no Double Trouble spaces. The 6 earns its one pop.")


def _on_your_start(rules: Rules) -> Words:
    shield = say("If it has a shield (our own rule), you cannot come out.")
    return paragraph(
        say("You may come out on top of it, and it goes back Home."),
        shield if rules.power_die else None,
    )


def _who_starts(rules: Rules) -> Words:
    tie = say("Our ruling: those who tie for highest pop again.")
    return paragraph(first_rule(rules), tie if rules.first == "highest_pop" else None)


QUESTIONS = {
    "come-out": Question(
        say("How do I bring a peg out?"), coming_out_rule, _scene("red= blue=4", 6)
    ),
    "bump": Question(
        say("What if I land on an opponent?"), _always(BUMP_RULE), _scene("red=15 blue=4", 3)
    ),
    "one": Question(say("What does a 1 do?"), one_rule, _scene("red=4 blue=", 1)),
    "pops": Question(
        say("How many pops can one turn have?"), pops_rule, _scene("red=2,{in} blue=", 6, 6, 2)
    ),
    "blocked-six": Question(
        say("What if a 6 cannot be played?"), _blocked_six, _blocked_six_scenes
    ),
    "exact": Question(
        say("Do I need an exact count to finish?"), finish_rule, _scene("red=27 blue=4", 5)
    ),
    "own-peg": Question(
        say("May I pass, or land on, my own peg?"),
        _own_peg,
        lambda _: [Scene("red=2,5 blue=", (3,)), Scene("red=2,5 blue=", (5,))],
    ),
    "must-move": Question(
        say("Must I move if I can?"),
        _always(say("Yes, even if the only move is one that you do not want.")),
        _scene("red=14 blue=2", 4),
    ),
    "safe": Question(
        say("Is Start or Double Trouble safe?"),
        _safe,
        lambda _: [Scene("red=12 blue=0", (2,)), Scene("red=8 blue=24", (2,))],
    ),
    "six-double": Question(
        say("What does a 6 onto Double Trouble earn?"),
        _six_onto_double,
        _scene("red=4,{in} blue=", 6, 2, 2),
    ),
    "warp": Question(say("What does a warp do?"), warp_rule, _scene("red=2 blue=", 4)),
    "your-start": Question(
        say("What if an opponent is on my Start?"), _on_your_start, _scene("red= blue=14", 6)
    ),
    "in-finish": Question(say("May a peg move inside Finish?"), in_finish_rule, _in_finish_scenes),
    "arrows": Question(
        say("What do the arrows mean?"),
        _always(say("Only the way to go: clockwise. Landing on one does nothing.")),
        _scene("red=2 blue=", 5),
    ),
    "first": Question(say("Who starts?"), _who_starts, lambda _: []),
    "two-colours": Question(
        say("Can two players take two colours each?"),
        _always(
            say(
                "Yes: take opposite colours. Our ruling: each colour keeps its own turn, your two "
                "colours cannot land on each other, and you win when both are in."
            )
        ),
        _scene("red=11 green= blue=0 yellow=", 3, teams=True),
    ),
    "places": Question(
        say("Can we play on for second and third place?"),
        _always(
            say(
                "The game ends with its winner, but you may agree to play on, "
                "skipping whoever is in."
            )
        ),
        _scene("red=26,{in} green=9 blue=4", 2, play_on=True),
    ),
    "ludo": Question(
        say("How is Trouble different from Ludo and Sorry!?"),
        _always(
            say(
                "Ludo has a loose die and safe spaces. Sorry! has cards, swaps and slides. "
                "Trouble has its die in a dome, and no safe space on the track."
            )
        ),
        _scene("red=3 green=0 blue=", 4),
    ),
    "three-tries": _house(
        say("Do I get three tries to come out?"),
        empty_track_rule,
        Scene("red= blue=4", (2, 4, 6), {"empty_track": "three_tries"}),
        _nobody_waits,
    ),
    "any-number": _house(
        say("May I come out on any number?"),
        empty_track_rule,
        Scene("red= blue=4", (3,), {"empty_track": "any_number"}),
    ),
    "must-enter": _house(
        say("Must I come out, and clear Start, when I can?"),
        must_enter_rule,
        Scene("red=8 blue=4", (6, 2), {"must_enter": True}, watch="8"),
    ),
    "must-bump": _house(
        say("Must I bump if I can?"),
        must_bump_rule,
        Scene("red=2,15 blue=4", (3,), {"must_bump": True}, watch="2"),
    ),
    "bump-pops": _house(
        say("Does a bump earn another pop?"),
        bump_pops_rule,
        Scene("red=15 blue=4", (3, 4), {"bump_pops": True}),
    ),
    "third-six": _house(
        say("Does a third 6 in a row lose the turn?"),
        third_six_rule,
        Scene("red=3 blue=", (6, 6, 6), {"third_six": "lost"}),
        _turn_too_short,
    ),
    "no-jumping": _house(
        say("Does a peg in Finish block the pegs behind it?"),
        in_finish_rule,
        Scene("red=26,F1 blue=4", (4,), {"lane": "no_jumping"}),
        _without_exact_count(say_as("answer", "No.")),
    ),
    "bounce": _house(
        say("Does a peg bounce back from the end of Finish?"),
        finish_rule,
        Scene("red=27 blue=4", (5,), {"lane": "bounce"}),
        _without_exact_count(say_as("answer", "No.")),
    ),
    "stay": _house(
        say("Must a peg stay where it lands in Finish?"),
        in_finish_rule,
        Scene("red=5,F1 blue=4", (2,), {"lane": "stay"}, watch="F1"),
        _without_exact_count(say_as("answer", "Yes.")),
    ),
}
