"""Try it yourself: 1,000 games played in each of two ways, or by each of two sets of rules."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from trouble.bots import scores
from trouble.engine.messages import Language, Words, say, say_as
from trouble.engine.rules import Rules
from trouble.engine.text import as_cell
from trouble.referee.odds.estimates import Estimate
from trouble.referee.odds.findings import TOO_FEW, WINS, from_games
from trouble.referee.odds.runs import Run, Tallies, progress
from trouble.referee.odds.shapes import Finding, bar
from trouble.referee.odds.ways import WAYS, Key

GAMES = 1000
_LETTERS = "AB"
# Translators: what a spreadsheet in your language expects between columns. It is ; wherever
# numbers have a decimal comma, and must be one character.
_SEPARATOR = say_as("spreadsheet", ",")


class Arm(NamedTuple):
    """One of the two things that are compared. `changes` are its house rules, in words."""

    rules: Rules
    title: Words
    way: Key
    changes: Words = ""


class Trial:
    """In each arm one side plays in the arm's way, and the others move any peg."""

    def __init__(self, arms: Sequence[Arm], players: int, seed: int) -> None:
        self.arms, self.seed = arms, seed
        self.runs = [
            Run(
                arm.rules,
                4 if arm.rules.teams else players,
                WAYS[arm.way].kind,
                scores.RANDOM,
                GAMES,
                seed=2 * seed + number,  # Never 0, which is that of the editions' own runs.
            )
            for number, arm in enumerate(arms, 1)
        ]
        # Where everybody moves any peg, only starting sets one player apart.
        self._of_starter = all(arm.way == "random" for arm in arms)

    def findings(self, tallies: Tallies, language: Language) -> list[Finding]:
        """Wins, length, waiting and bumps, each with a bar for each arm."""
        text, found = language.text, []
        games = sum(tallies[run].games for run in self.runs)
        done = sum(progress(run, tallies[run]) for run in self.runs) / len(self.runs)
        evens = [round(100 / run.sides) for run in self.runs]
        for (key, question, unit), pair in zip(
            self._measures(), self._figures(tallies), strict=True
        ):
            is_unlike = key == "wins" and evens[0] != evens[1]
            gaps = [Estimate(0) if is_unlike else pair[n].minus(pair[1 - n]) for n in range(2)]
            bars = [
                bar(_LETTERS[n], text(self._label(n)), pair[n], gaps[n].verdict) for n in range(2)
            ]
            is_early = any(each.margin is None for each in bars)
            more = next((each.label for each in bars if each.verdict == "more"), None)
            sentence = _unlike(*evens) if is_unlike else _verdict(key, more)
            found.append(
                Finding(
                    key=key,
                    question=text(question),
                    sentence=text(TOO_FEW if is_early else sentence),
                    sure="" if is_early else text(from_games(games)),
                    unit=text(unit),
                    baseline=None,
                    baseline_label="",
                    bars=bars,
                    done=done,
                )
            )
        return found

    def as_csv(self, tallies: Tallies, language: Language) -> str:
        """A row for each arm. The byte order mark tells a spreadsheet that it is UTF-8."""
        text, file = language.text, io.StringIO()
        writer = csv.writer(file, delimiter=text(_SEPARATOR))
        heads: list[Words] = [say("Trial"), say("Rules"), say("House rules"), say("Way of playing")]
        heads += [say_as("how many", "Players"), say("Games"), say("Dice number")]
        for _, _, unit in self._measures():
            heads += [unit, say("{figure}, give or take", figure=unit)]
        writer.writerow(map(text, heads))
        for n, (arm, run) in enumerate(zip(self.arms, self.runs, strict=True)):
            numbers = [_decimal(part) for pair in self._figures(tallies) for part in pair[n]]
            names = (as_cell(text(each)) for each in (arm.title, arm.changes, WAYS[arm.way].title))
            counts = run.players, tallies[run].games, self.seed
            writer.writerow([_LETTERS[n], *names, *counts, *map(text, numbers)])
        return "\ufeff" + file.getvalue()

    def _measures(self) -> list[tuple[str, Words, Words]]:
        return [
            ("wins", say("Wins for whoever starts"), say("Wins in 100 games, for whoever starts"))
            if self._of_starter
            else ("wins", say("Wins against players who move any peg"), WINS),
            ("length", say_as("of a game", "Length"), say("Pops in a game")),
            ("waiting", say_as("in a game", "Waiting"), say("Pops with no move in a game")),
            ("bumps", say_as("in a game", "Bumps"), say("Bumps in a game")),
        ]

    def _figures(self, tallies: Tallies) -> list[tuple[Estimate, ...]]:
        order = 0 if self._of_starter else None
        each = ([tallies[run].share(order), *tallies[run].means()] for run in self.runs)
        return list(zip(*each, strict=True))

    def _label(self, number: int) -> Words:
        """An arm's letter, and whatever sets it apart."""
        arm, other = self.arms[number], self.arms[1 - number]
        name = arm.title if arm.way == other.way else WAYS[arm.way].title
        if arm.way != other.way and arm.rules != other.rules:
            name = say_as("list", "{first}, {next}", first=arm.title, next=name)
        # Translators: {letter} is A or B, for one of two things that are compared.
        return say("{letter} ({name})", letter=_LETTERS[number], name=name)


def _unlike(a: int, b: int) -> Words:
    """Two teams share the wins between fewer sides than three or four players do."""
    return say(
        "These cannot be compared: luck alone wins {a} games in 100 with A, and {b} with B.",
        a=a,
        b=b,
    )


def _verdict(key: str, more: str | None) -> Words:
    if more is None:
        return say("Any difference here could be luck.")
    return {
        "wins": say("There are more wins with {name}.", name=more),
        "length": say("Games are longer with {name}.", name=more),
        "waiting": say("There is more waiting with {name}.", name=more),
        "bumps": say("There are more bumps with {name}.", name=more),
    }[key]


def _decimal(number: float) -> Words:
    whole, fraction = f"{number:.2f}".split(".")
    # Translators: the point of 2.75. Use a comma if your language does.
    return say_as("number", "{whole}.{fraction}", whole=whole, fraction=fraction)
