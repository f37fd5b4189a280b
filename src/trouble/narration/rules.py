"""The rules in force, written out from the options so that they cannot disagree with play."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from trouble.engine.core import moves_in_finish
from trouble.engine.messages import Words, all_of, paragraph, say, say_as, say_count
from trouble.engine.options import OPTIONS
from trouble.engine.rules import Rules, nearest_edition, rules_code

UNOFFICIAL = say(
    "This project is unofficial. Trouble and Pop-O-Matic are trademarks of Hasbro, "
    "which has no part in it."
)
BUMP_RULE = say("Land on an opponent, also when coming out, and that peg goes back to its Home.")
# Translators: a mark beside a rule that we settled, as the published rules do not.
_OUR_RULING = say("Our ruling")
_HOUSE_RULE = say("House rule")
# Translators: a mark beside the Power Die's rules, as we made up what its faces do.
_OUR_FACES = say("Our own faces")


class EditionCard(NamedTuple):
    """An edition as it is offered to players."""

    title: Words
    blurb: Words


EDITION_CARDS = {
    "classic": EditionCard(
        # Translators: an edition's name, of about 10 letters at most. It is never inflected.
        say_as("edition", "Classic"),
        say("Every 6 pops again, and Finish needs an exact count."),
    ),
    "two-pop": EditionCard(
        say_as("edition", "Two-pop"), say("Like Classic, with at most two pops in a turn.")
    ),
    "modern": EditionCard(
        say_as("edition", "Modern"),
        say("A 1 brings the others out. Double Trouble. No exact count."),
    ),
    "warp": EditionCard(
        say_as("edition", "Warp"), say("Modern, with warps that carry you across the board.")
    ),
    "power": EditionCard(
        say_as("edition", "Power"), say("Modern, with a Power Die. Its faces are our own.")
    ),
    "quick": EditionCard(
        say_as("edition", "Quick"), say("Our own short game: two pegs, one already out.")
    ),
    "junior": EditionCard(
        say_as("edition", "Junior"),
        say("For small children: like Quick, and nobody waits at Home."),
    ),
}


class Line(NamedTuple):
    """One rule. `mark` says that it is ours and not from a published rule sheet."""

    text: Words
    mark: Words = ""


class Section(NamedTuple):
    """The rules on one topic."""

    key: str
    title: Words
    lines: list[Line]


def based_on(rules: Rules, chosen: str | None = None) -> tuple[str, dict[str, Any]]:
    """An edition, and the options that differ. It is `chosen`, unless another edition fits."""
    name, changes = nearest_edition(rules)
    if chosen is None or chosen not in EDITION_CARDS or not changes.keys() - {"teams", "play_on"}:
        return name, changes
    base = Rules.edition(chosen).options
    return chosen, {option: v for option, v in rules.options.items() if v != base[option]}


def rules_title(rules: Rules, chosen: str | None = None) -> Words:
    """The edition's name, and whether anything differs from it."""
    name, changes = based_on(rules, chosen)
    title = EDITION_CARDS[name].title
    if changes.pop("teams", False):
        # Translators: {title} is an edition's name. Up to three notes like this follow it.
        title = say("{title}, in teams", title=title)
    if changes.pop("play_on", False):
        # Translators: a note after an edition's name: play goes on for second and third place.
        title = say("{title}, for places", title=title)
    return say("{title}, with house rules", title=title) if changes else title


def edition_titles(names: list[str]) -> Words:
    """Some editions by name, as in "Classic and Quick"."""
    if len(names) == len(EDITION_CARDS):
        return say("Every edition")
    return all_of(EDITION_CARDS[name].title for name in names)


def rule_sections(rules: Rules) -> list[Section]:
    """Everything that a player needs to know under these rules."""
    sections = [
        Section("start", say("Getting started"), list(_start(rules))),
        Section("move", say("Popping and moving"), list(_moving(rules))),
        Section("again", say("Popping again"), list(_again(rules))),
        Section("bump", say("Bumping"), list(_bumping(rules))),
        Section("warp", say("Warps"), list(_WARPS if rules.warps else ())),
        Section("power", say("The Power Die"), list(_POWER if rules.power_die else ())),
        Section("finish", say("Finishing and winning"), list(_finishing(rules))),
    ]
    return [section for section in sections if section.lines]


def marked_sections(rules: Rules, chosen: str | None = None) -> list[Section]:
    """The sections, with every change from the edition marked."""
    name = based_on(rules, chosen)[0]
    usual = {str(line.text) for s in rule_sections(Rules.edition(name)) for line in s.lines}

    def marked(line: Line) -> Line:
        return line if line.mark or str(line.text) in usual else line._replace(mark=_HOUSE_RULE)

    return [s._replace(lines=list(map(marked, s.lines))) for s in rule_sections(rules)]


def sheet_sections(rules: Rules, chosen: str | None) -> list[Section]:
    """The marked sections, with the changes listed at the end."""
    (name, changes), sections = based_on(rules, chosen), marked_sections(rules, chosen)
    listed = [
        Line(say("{rule}: {setting}", rule=option.label, setting=value.words if value else setting))
        for option, setting in ((OPTIONS[key], changes[key]) for key in changes)
        for value in [option.value(setting)]
    ]
    # Translators: a heading over the rules that differ from an edition.
    title = say("Changed from {edition}", edition=EDITION_CARDS[name].title)
    return [*sections, Section("changes", title, listed)] if listed else sections


def coming_out_rule(rules: Rules) -> Words:
    """What brings a peg out."""
    power = say("With the Power Die, its Start face brings one out too.")
    lines = (line.text for line in _coming_out(rules))
    return paragraph(*lines, power if rules.power_die else None)


def warp_rule(rules: Rules) -> Words:
    """What a warp does."""
    if not rules.warps:
        return say("There are no warps in these rules.")
    return paragraph(*(line.text for line in _WARPS))


def first_rule(rules: Rules) -> Words:
    """Who starts."""
    if rules.first == "youngest":
        return say("The youngest player starts.")
    return say("Everyone pops once, and the highest number starts.")


def one_rule(rules: Rules) -> Words:
    """What a 1 does."""
    return {
        "move": say("A 1 is an ordinary number: it moves a peg one space."),
        "enter": say("A 1 brings a peg out or moves a peg one space. It earns no pop of its own."),
        "others_enter": say("On a 1 you move nothing, and every opponent brings a peg out."),
    }[rules.one]


def pops_rule(rules: Rules) -> Words:
    """How many pops a turn may have."""
    if rules.max_pops is None and rules.third_six == "lost":
        return say("A 6 earns another pop, unless it is the third in a row.")
    if rules.max_pops is None:
        return say("Every 6 earns another pop, with no limit.")
    if rules.max_pops == 1 and rules.empty_track == "three_tries":
        return say("Apart from tries that miss, a turn is one pop, even after a 6.")
    if rules.empty_track == "three_tries":
        return paragraph(_limit(rules.max_pops), say("Tries that miss do not count."))
    if rules.max_pops == 1:
        return say("A turn is one pop, even after a 6.")
    return _limit(rules.max_pops)


def _limit(pops: int) -> Words:
    return say_count(
        "A 6 earns another pop, but a turn has at most {count} pop.",
        "A 6 earns another pop, but a turn has at most {count} pops.",
        pops,
    )


def has_room_for_three_sixes(rules: Rules) -> bool:
    """Whether a turn can be long enough for a third 6."""
    return rules.max_pops is None or rules.max_pops > 2


def third_six_rule(rules: Rules) -> Words:
    """The house rule that loses a third 6."""
    if not has_room_for_three_sixes(rules):
        return say("A third 6 in a row would lose the turn, but no turn is long enough for one.")
    blocked = say("A 6 that could not be played counts as one of the three.")
    return paragraph(
        say("A third 6 in a row moves nothing, and ends your turn."),
        blocked if rules.blocked_six == "pop_again" else None,
    )


def empty_track_rule(rules: Rules) -> Words:
    """Three tries, or coming out on any number."""
    ones = rules.one == "others_enter"
    if rules.empty_track == "three_tries":
        rule = paragraph(
            say("With no peg on the track, you get up to three tries to come out."),
            say("A 1 still ends your turn.") if ones else None,
        )
    elif ones:
        rule = paragraph(say("With no peg on the track, any number but a 1 brings a peg out."))
    else:
        rule = paragraph(say("With no peg on the track, any number brings a peg out."))
    deeper = say("This does not apply while one of your pegs in Finish could still go deeper.")
    return paragraph(
        rule, deeper if moves_in_finish(rules_code(rules)) and rules.pegs > 1 else None
    )


def must_enter_rule(_: Rules) -> Words:
    """The house rule that makes a peg come out, or clear Start."""
    return say(
        "While you have a peg at Home, you must come out if you can. "
        "If you cannot, your peg on Start must move if it can."
    )


def must_bump_rule(rules: Rules) -> Words:
    """The house rule that forces a bump."""
    return paragraph(
        say("If you have a move that bumps, you must choose one that does."),
        say("But coming out, and clearing Start, come first.") if rules.must_enter else None,
    )


def bump_pops_rule(rules: Rules) -> Words:
    """The house rule that rewards a bump."""
    if rules.max_pops == 1:
        return say("A bump would earn another pop, but no turn has room for one.")
    invited = say("When a 1 brings the others out, their bumps earn nothing.")
    return paragraph(
        say("A move that bumps earns another pop, if the turn has room for one.")
        if rules.max_pops
        else say("A move that bumps earns another pop."),
        say("One move never earns two."),
        invited if rules.one == "others_enter" else None,
    )


def blocked_six_rule(rules: Rules) -> Words:
    """What a 6 with no move does."""
    if rules.blocked_six == "pop_again" and rules.max_pops != 1:
        return say("A 6 that cannot be played still earns its pop.")
    return say("A 6 that cannot be played ends your turn.")


def finish_rule(rules: Rules) -> Words:
    """How a peg gets into Finish."""
    if rules.lane == "bounce":
        return say(
            "If the count is too high, a peg from the track goes to the end of Finish "
            "and bounces back. It must end on a free Finish space, or it cannot move."
        )
    if rules.exact_finish:
        return say(
            "A peg needs an exact count to land on a free Finish space. Too many is no move."
        )
    return say("No exact count is needed: a peg that reaches Finish takes the deepest free space.")


def in_finish_rule(rules: Rules) -> Words:
    """What a peg may do once it is in Finish."""
    if not moves_in_finish(rules_code(rules)):
        return say("A peg in Finish stays where it is.")
    if rules.lane == "no_jumping":
        return say(
            "No peg may jump over a peg that is in Finish. "
            "A peg there may move deeper by exact count, but never back."
        )
    return say("A peg in Finish may move deeper by exact count, even past another, but never back.")


def _start(rules: Rules) -> Iterator[Line]:
    yield Line(
        say_count(
            "Each colour has {count} peg, and races once round the board from Home to Finish.",
            "Each colour has {count} pegs, and races once round the board from Home to Finish.",
            rules.pegs,
        ),
    )
    if rules.head_start:
        yield Line(say("Each colour begins with one peg on its Start."))
    if rules.teams:
        yield Line(say("Opposite colours are one side: two colours each, or two pairs."))
        yield Line(
            say("Each colour keeps its own turn. Treat a partner's peg as your own."), _OUR_RULING
        )
    yield Line(paragraph(first_rule(rules), say("Turns go clockwise.")))
    if rules.first == "highest_pop":
        yield Line(say("Players who tie for the highest pop again."), _OUR_RULING)


def _moving(rules: Rules) -> Iterator[Line]:
    yield Line(say("Pop the die, and move one peg that many spaces clockwise."))
    yield from _coming_out(rules)
    yield Line(one_rule(rules))
    if rules.one == "others_enter":
        yield Line(
            # Translators: "they" are the opponents who bring a peg out on your 1.
            say(
                "They come out clockwise from you, bumping as usual, unless their Start is closed."
            ),
            _OUR_RULING,
        )
    yield Line(
        say("A peg may pass any peg on the track, but never land on its own colour, even on Start.")
        if rules.lane == "no_jumping"
        else say("A peg may pass any peg, but never land on its own colour, even on Start.")
    )
    yield Line(
        say("If you can move, you must. If you cannot, and have no try left, the pop is lost.")
        if rules.empty_track == "three_tries"
        else say("If you can move, you must. If you cannot, the pop is lost.")
    )


def _coming_out(rules: Rules) -> Iterator[Line]:
    # Translators: instead of bringing a peg out.
    free = None if rules.must_enter or rules.must_bump else say("You may move instead.")
    if rules.empty_track == "any_number":
        yield Line(empty_track_rule(rules))
        usual = (
            say("At other times, it takes a 1 or a 6 to bring a peg from Home to Start.")
            if rules.one == "enter"
            else say("At other times, it takes a 6 to bring a peg from Home to Start.")
        )
        if rules.pegs > 1:
            yield Line(paragraph(usual, free))
    elif rules.one == "enter":
        yield Line(paragraph(say("It takes a 1 or a 6 to bring a peg from Home to Start."), free))
    else:
        yield Line(paragraph(say("It takes a 6 to bring a peg from Home to Start."), free))
    if rules.empty_track == "three_tries":
        yield Line(empty_track_rule(rules))
    if rules.must_enter:
        yield Line(must_enter_rule(rules))


def _again(rules: Rules) -> Iterator[Line]:
    yield Line(pops_rule(rules))
    if rules.max_pops != 1 or rules.empty_track == "three_tries":
        yield Line(blocked_six_rule(rules))
    if rules.third_six == "lost":
        yield Line(third_six_rule(rules))
    if rules.max_pops != 1 and rules.double_trouble:
        yield Line(
            say("Ending on a Double Trouble space earns a pop too. With a 6, it is still one.")
        )
    if rules.bump_pops:
        yield Line(bump_pops_rule(rules))


def _bumping(rules: Rules) -> Iterator[Line]:
    yield Line(BUMP_RULE)
    if rules.must_bump:
        yield Line(must_bump_rule(rules))
    if rules.safe_start:
        yield Line(say("A peg on its own Start cannot be landed on."))
        yield Line(say("No other space on the track is safe. Finish is safe."))
    else:
        yield Line(say("No space on the track is safe. Finish is safe."))


_WARPS = (
    Line(say("End your count on a warp, and your peg goes to its other end.")),
    Line(say("You must warp, forward or back, and you bump opponents at both ends."), _OUR_RULING),
    Line(
        say("The move is not allowed if you could not land on either one of the ends."), _OUR_RULING
    ),
)
_POWER = (
    # Translators: "it" is the Power Die, a second die in the dome.
    Line(say("It pops with the die. We have not seen this edition's rule sheet."), _OUR_FACES),
    Line(say("Boost: move two more, unless coming out. A boosted 4 is not a 6.")),
    Line(say("Start: a peg may come out without a 6.")),
    Line(say("Shield: the peg that you move takes your one shield, if it ends on the track.")),
    Line(say("Nobody can land on a shielded peg. Its shield ends when it reaches Finish.")),
    Line(say("The other three sides are blank. A pop with no move wastes its power.")),
)


def _finishing(rules: Rules) -> Iterator[Line]:
    yield Line(finish_rule(rules))
    yield Line(in_finish_rule(rules))
    if rules.teams:
        yield Line(say("The first side with both colours in Finish wins."))
        yield Line(say("A colour that has finished is skipped."), _OUR_RULING)
        return
    yield Line(say("The first colour with all its pegs in Finish wins."))
    if rules.play_on:
        yield Line(
            say("The others play on for places. The move that finishes a colour earns no pop.")
        )
