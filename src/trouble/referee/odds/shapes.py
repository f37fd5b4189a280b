"""What the pages are sent of a study or a trial."""

from dataclasses import dataclass, field
from math import isinf

from trouble.referee.odds.estimates import Estimate, Verdict
from trouble.table.types import about


@dataclass(frozen=True, slots=True, kw_only=True)
class Bar:
    """One figure of a picture."""

    key: str
    label: str
    value: float
    margin: float | None = field(metadata=about("Give or take this. Null after too few games."))
    verdict: Verdict = field(metadata=about('Against the baseline. Within luck, it is "same".'))
    note: str = field(default="", metadata=about("What the label means."))
    says: str = field(default="", metadata=about("The verdict, in words."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """A question, its answer in one sentence, and the figures for its picture."""

    key: str
    question: str
    sentence: str
    sure: str = field(metadata=about("How many games it rests on, and how sure it is."))
    unit: str = field(metadata=about("What the bars' values count."))
    baseline: float | None = field(metadata=about("What the bars are compared with."))
    baseline_label: str
    bars: list[Bar]
    done: float


def bar(key: str, label: str, figure: Estimate, verdict: Verdict, **words: str) -> Bar:
    """A bar for an estimate."""
    margin = None if isinf(figure.margin) else round(figure.margin, 2)
    value = round(figure.value, 2)
    return Bar(key=key, label=label, value=value, margin=margin, verdict=verdict, **words)
