"""A study's answers in words and figures. None claims a difference that could be luck."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from math import ceil
from typing import NamedTuple

from trouble.engine.messages import (
    Language,
    Message,
    Words,
    all_of,
    in_thousands,
    paragraph,
    say,
    say_as,
    say_count,
)
from trouble.engine.options import OPTIONS, option_text
from trouble.engine.rules import Rules
from trouble.referee.odds.estimates import Estimate
from trouble.referee.odds.runs import Tallies, progress
from trouble.referee.odds.shapes import Bar, Finding, bar
from trouble.referee.odds.studies import Change, Study, Topic, minutes
from trouble.referee.odds.ways import TIPS, WAYS

Text = Callable[[Words], str]
WINS, MINUTES = say("Wins in 100 games"), say("Minutes a game")
TOO_FEW = say("Too few games have been played to say.")
_ORDER = say("Goes first"), say("Goes second"), say("Goes third"), say("Goes fourth")
_SLIGHT = 1.5  # Points.


class _Answer(NamedTuple):
    """`is_negative` if the sentence says that something makes no difference."""

    sentence: Words
    bars: list[Bar]
    baseline: float | None
    baseline_label: Words = say("An even share")
    unit: Words = WINS
    is_negative: bool = False


def finding(study: Study, topic: Topic, tallies: Tallies, language: Language) -> Finding:
    """The answer to one question, from its runs as far as they have been played."""
    question, answer_from = _TOPICS[topic]
    runs, text = study.runs(topic), language.text
    answer = answer_from(study, tallies, text)
    is_early = any(each.margin is None for each in answer.bars)
    games = sum(tallies[run].games for run in set(runs))
    done = sum(progress(run, tallies[run]) for run in runs) / len(runs)
    # That nothing has stood out is no answer while there are games to come.
    is_open, wait = done < 1 and answer.is_negative, text(say("Too early to say"))
    bars = [replace(b, says=wait) if done < 1 and b.verdict == "same" else b for b in answer.bars]
    return Finding(
        key=topic,
        question=text(question),
        sentence=text(TOO_FEW if is_early or is_open else answer.sentence),
        sure="" if is_early else text(how_sure(games, answer.bars, answer.unit)),
        unit=text(answer.unit),
        baseline=answer.baseline and round(answer.baseline, 2),
        baseline_label=text(answer.baseline_label),
        bars=bars,
        done=done,
    )


def how_sure(games: int, bars: list[Bar], unit: Words) -> Words:
    """The number of games, and the widest margin."""
    most = max(ceil(max(each.margin or 0 for each in bars)), 1)
    within = (
        say_count(
            "Each figure may be off by up to {count} minute.",
            "Each figure may be off by up to {count} minutes.",
            most,
        )
        if unit == MINUTES
        else say_count(
            "Each figure may be off by up to {count} win in 100.",
            "Each figure may be off by up to {count} wins in 100.",
            most,
        )
    )
    return paragraph(from_games(games), within)


def from_games(games: int) -> Words:
    """What a figure rests on."""
    # Translators: {games} is a number, and is 30 or more.
    return say("From {games} games that the computer played.", games=in_thousands(games))


def _luck(study: Study, tallies: Tallies, text: Text) -> _Answer:
    wins, even = tallies[study.careful].share(), 100 / study.careful.sides
    edge, values = wins.minus(Estimate(even)), {"wins": round(wins.value), "even": round(even)}
    # Where it is mostly luck, careful play wins under half of the games that luck would lose.
    beside_half = edge.minus(Estimate((100 - even) / 2)).verdict
    if edge.verdict != "more":
        sentence = say("It looks like all luck: careful play did not win clearly more often.")
    elif beside_half == "same":
        sentence = say(
            "Both luck and choices count: against players who move any peg, careful play wins "
            "about {wins} games in 100, where luck alone wins {even}.",
            **values,
        )
    elif beside_half == "less":
        sentence = say(
            "It is mostly luck, but not all: against players who move any peg, careful play wins "
            "about {wins} games in 100, where luck alone wins {even}.",
            **values,
        )
    else:
        sentence = say(
            "Choices count for a lot here: against players who move any peg, careful play wins "
            "about {wins} games in 100, where luck alone wins {even}.",
            **values,
        )
    blind, careful = WAYS["random"], WAYS["tactical"]
    bars = [
        bar("random", text(blind.title), Estimate(even), "same", note=text(blind.how)),
        bar("tactical", text(careful.title), wins, edge.verdict, note=text(careful.how)),
    ]
    return _Answer(sentence, bars, even, is_negative=edge.verdict != "more")


def _first(study: Study, tallies: Tallies, text: Text) -> _Answer:
    sides = study.random.sides
    shares, even = [tallies[study.random].share(order) for order in range(sides)], 100 / sides
    edges = [share.minus(Estimate(even)) for share in shares]
    values = {"wins": round(shares[0].value), "even": round(even)}
    if edges[0].verdict == "same":
        sentence = say("It seems not: any difference is too small to tell from luck.")
    elif values["wins"] == values["even"]:
        sentence = say("Hardly: it changes less than one game in 100.")
    elif abs(edges[0].value) < _SLIGHT:
        sentence = say(
            "Hardly: whoever starts wins about {wins} games in 100, and an even share is {even}.",
            **values,
        )
    else:
        sentence = say(
            "Yes: whoever starts wins about {wins} games in 100, and an even share is {even}.",
            **values,
        )
    bars = [bar(str(n + 1), text(_ORDER[n]), shares[n], edges[n].verdict) for n in range(sides)]
    return _Answer(sentence, bars, even, is_negative=edges[0].verdict == "same")


def _tips(study: Study, tallies: Tallies, text: Text) -> _Answer:
    even, bars = 100 / study.random.sides, []
    named: dict[str, list[Words]] = {"more": [], "less": [], "same": []}
    for key, run in study.tips.items():
        wins, tip = tallies[run].share(), TIPS[key]
        gain = wins.minus(Estimate(even))
        # Translators: the name of a tip or a rule, in your language's quotation marks.
        named[gain.verdict].append(say("“{name}”", name=tip.title))
        words = {"note": text(tip.how), "says": text(_of_a_tip(gain))}
        bars.append(bar(key, text(tip.title), wins, gain.verdict, **words))
    good, bad = all_of(named["more"]), all_of(named["less"])
    if len(good.items) == len(TIPS):
        sentence = say("Yes: all five tips win more games than moving any peg.")
    elif good.items and bad.items:
        sentence = say("You win more with {good}, but less with {bad}.", good=good, bad=bad)
    elif good.items:
        sentence = say("You win more with {good}; the rest make no clear difference.", good=good)
    elif bad.items:
        sentence = say("No tip clearly helps, and you win less with {bad}.", bad=bad)
    else:
        sentence = say("No tip makes a clear difference.")
    return _Answer(sentence, bars, even, WAYS["random"].title, is_negative=bool(named["same"]))


def _of_a_tip(gain: Estimate) -> Words:
    size = round(abs(gain.value))
    if gain.verdict == "same":
        return say("It makes no clear difference.")
    if not size:
        return say("It makes hardly any difference.")
    if gain.verdict == "more":
        return say_count(
            "It helps: about {count} more win in 100 games.",
            "It helps: about {count} more wins in 100 games.",
            size,
        )
    return say_count(
        "It backfires: about {count} win fewer in 100 games.",
        "It backfires: about {count} wins fewer in 100 games.",
        size,
    )


def _length(study: Study, tallies: Tallies, text: Text) -> _Answer:
    now = minutes(tallies[study.length])
    sentence = say_count("About {count} minute.", "About {count} minutes.", _whole(now))
    label = say("These rules")
    return _Answer(sentence, [bar("now", text(label), now, "same")], None, label, MINUTES)


def _shorter(study: Study, tallies: Tallies, text: Text) -> _Answer:
    now, found = minutes(tallies[study.length]), []
    for change in study.changes():
        after = minutes(tallies[study.length_under(change.rules)])
        found.append((after, after.minus(now), change))
    found.sort(key=lambda each: each[0].value)
    bars = [
        bar(
            f"{change.option}={option_text(change.setting)}",
            text(_title(study, change)),
            after,
            gap.verdict,
            says=text(_of_a_change(gap, abs(_whole(after) - _whole(now)))),
        )
        for after, gap, change in found
    ]
    sentence: Words = say("No house rule makes it clearly shorter.")
    if best := next((each for each in found if each[1].verdict == "less"), None):
        rule = say("“{name}”", name=_title(study, best[2]))
        sentence = say("{rule} makes it a little shorter.", rule=rule)
        if _whole(best[0]) < _whole(now):
            sentence = say_count(
                "With {rule}, a game takes about {count} minute instead of {now}.",
                "With {rule}, a game takes about {count} minutes instead of {now}.",
                _whole(best[0]),
                rule=rule,
                now=_whole(now),
            )
    return _Answer(sentence, bars, now.value, say("These rules"), MINUTES, is_negative=not best)


def _whole(length: Estimate) -> int:
    return max(round(length.value), 1)


def _title(study: Study, change: Change) -> Words:
    """The option that was changed, and then any that had to give way."""
    return differences(study.rules, change.rules, change.option)


def differences(usual: Rules, changed: Rules, first: str = "") -> Words:
    """Each option that is set otherwise, with its new setting."""
    ours, theirs = usual.options, changed.options
    names = sorted((n for n in ours if ours[n] != theirs[n]), key=lambda n: n != first)
    values = ((OPTIONS[name].label, OPTIONS[name].value(theirs[name])) for name in names)
    # Translators: a house rule and its setting, as in "Pegs each: 2".
    each = [say("{label}: {value}", label=label, value=v.words) for label, v in values if v]
    return reduce(_and_then, each) if each else ""


def _and_then(first: Message, then: Message) -> Message:
    return say_as("list", "{first}, {next}", first=first, next=then)


def _of_a_change(gap: Estimate, size: int) -> Words:
    """`size` is the difference between the two times as they are shown."""
    if gap.verdict == "same":
        return say("About as long")
    if gap.verdict == "more":
        longer = say_count("Adds about {count} minute", "Adds about {count} minutes", size)
        return longer if size else say("A little longer")
    shorter = say_count("Saves about {count} minute", "Saves about {count} minutes", size)
    return shorter if size else say("A little shorter")


_TOPICS: dict[Topic, tuple[Words, Callable[[Study, Tallies, Text], _Answer]]] = {
    "luck": (say("Is it all luck?"), _luck),
    "first": (say("Does going first matter?"), _first),
    "tips": (say("Are the tips true?"), _tips),
    "length": (say("How long does a game take?"), _length),
    "shorter": (say("Which house rule makes it shorter?"), _shorter),
}
