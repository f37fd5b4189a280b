"""Reads the links of the referee and the set-up, however they were retyped or mangled.

A link has an `edition`, any options by name, a family's `name` for them, and perhaps a board.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote_plus, urlencode

from trouble.engine.errors import RulesError
from trouble.engine.messages import Language, Words, all_of, paragraph, say
from trouble.engine.options import OPTIONS, Option, Setting, Value, conflict_in, option_text
from trouble.engine.rules import EDITIONS, Rules, setting_in
from trouble.engine.text import MAX_RULES_NAME, quoted, tidy_name
from trouble.narration.rules import based_on

_RULES = ("edition", "name", *OPTIONS)
_BOARD = ("position", "die", "power", "again", "refit")
_NAVIGATION = ("at", "q", "from", "keep", "table", "language", "players")
_TRACKER = re.compile(
    r"(utm|mc|mtm|pk|hsa|hs|ga|gl|mkt|vero|oly)[_-].*|_.*|.*(clid|clkid|braid|cid)"
    r"|igsh(id)?|si|ref(_.*)?|source|usp|mibextid|srsltid|trk|feature|amp|",
    re.IGNORECASE,
)
_PUNCTUATION = " \t\r\n.,;:!?/()[]<>_~'\"…«»“”‘’。"  # noqa: RUF001
_ESCAPE = re.compile("%[0-9A-F]{2}", re.IGNORECASE)
_LONGEST = 4000
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class RuleChoice:
    """Rules as a page holds them: an edition, and the options that differ from it, as text."""

    name: str
    edition: str
    options: dict[str, str]


@dataclass(frozen=True, slots=True)
class LinkView:
    """A `Link` for a script. `rules` is None if the link names none."""

    rules: RuleChoice | None
    fields: dict[str, str]
    problem: str


class Link(NamedTuple):
    """What a link asks for, as near as can be played. `fields` are those that are not rules."""

    rules: Rules
    edition: str
    name: str
    names_rules: bool
    fields: dict[str, str]
    wrong: Words  # Why `rules` are not just what was asked for.
    unknown: list[str]

    @property
    def problem(self) -> Words:
        """All that the reader should be told about the link, or ""."""
        if not self.unknown:
            return self.wrong
        parts = all_of(map(quoted, self.unknown[:_MOST_NAMED]))
        left_out = say("Part of this link was not understood: {parts}.", parts=parts)
        return paragraph(self.wrong or None, left_out)

    def view(self, language: Language) -> LinkView:
        usual = Rules.edition(self.edition).options
        changes = {k: option_text(v) for k, v in self.rules.options.items() if v != usual[k]}
        rules = RuleChoice(self.name, self.edition, changes) if self.names_rules else None
        return LinkView(rules, self.fields, language.text(self.problem))


def read_link(query: Mapping[str, str], own: Collection[str] = ()) -> Link:
    """Everything in a link. `own` are more fields that its page has, which are left as they are."""
    known = {_letters(name): name for name in (*_RULES, *_BOARD, *_NAVIGATION, *own)}
    fields, unknown = {}, []
    for key, text in _repaired(query, known, own):
        if name := known.get(_letters(key)):
            fields[name] = text
        elif not _TRACKER.fullmatch(key.strip(_PUNCTUATION.replace("_", ""))):
            unknown.append(key)
    asked = {name: fields.pop(name) for name in _RULES if name in fields}
    given = asked.get("edition", "")
    edition = next((name for name in EDITIONS if _letters(name) == _letters(given)), None)
    rules, wrong = _nearest_rules(edition or "classic", asked)
    if given and not edition:
        wrong.insert(
            0, say("This link's edition is not one that we know: {name}.", name=quoted(given))
        )
    return Link(
        rules=rules,
        edition=edition or based_on(rules)[0],
        name=tidy_name(asked.get("name", ""), MAX_RULES_NAME),
        names_rules=bool(asked),
        fields=fields,
        wrong=paragraph(*wrong) if wrong else "",
        unknown=unknown,
    )


def rules_in(query: Mapping[str, str]) -> Rules:
    """Just the rules that a link names, or else `RulesError`. Other fields are ignored."""
    link = read_link(query)
    if link.wrong:
        raise RulesError(link.wrong)
    return link.rules


def name_in(query: Mapping[str, str]) -> str:
    """What a family calls a link's rules, or ""."""
    return read_link(query).name


def link_to(rules: Rules, name: str = "", chosen: str | None = None) -> str:
    """The shortest query for these rules. A name comes first, out of reach of a full stop.

    It is for commands that print a link. Pages write the same fields with `queryOf`.
    """
    edition, changes = based_on(rules, chosen)
    fields = {"edition": edition} | {k: option_text(v) for k, v in changes.items()}
    return urlencode({"name": name} | fields if name else fields)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _repaired(
    query: Mapping[str, str], known: Mapping[str, str], own: Collection[str], depth: int = 3
) -> Iterator[tuple[str, str]]:
    """Each field without what mail and chat add: `&amp;`, more encoding, and punctuation."""
    for index, (given, whole) in enumerate(query.items(), 1):
        key = re.sub(r"^(\?|(amp|#0*38);)+", "", given[:_LONGEST], flags=re.IGNORECASE)
        name, text = known.get(_letters(key)), whole[:_LONGEST]
        if name in (*own, "q"):
            yield key, text
        elif name in ("name", "position"):
            text = unquote_plus(text) if _ESCAPE.search(text) and " " not in text else text
            text = re.sub(r"\?\w+=.*", "", text)
            yield key, _without_ending(text) if index == len(query) else text
        elif depth and re.search("[=&?;%]", key + (text if name else "")):
            joined = re.sub("[?;]", "&", f"{key}={text}" if text else key)
            joined = joined if "=" in joined else unquote_plus(joined)
            inner = dict(parse_qsl(joined, keep_blank_values=True))
            yield from _repaired(inner, known, own, depth - 1)
        else:
            yield key, text.strip(_PUNCTUATION + "*").lower()


def _without_ending(text: str) -> str:
    """The last value of a link, without the punctuation of the sentence that the link was in."""
    unopened = "".join(close for opening, close in ("()", "[]", "<>") if opening not in text)
    return text.rstrip(".,;:" + unopened)


def _nearest_rules(edition: str, asked: Mapping[str, str]) -> tuple[Rules, list[Words]]:
    """The edition with every option that can be read. As on a form, the edition's give way."""
    values = {name: _value(OPTIONS[name], text) for name, text in asked.items() if name in OPTIONS}
    chosen = {name: value.setting for name, value in values.items() if value}
    settings = Rules.edition(edition).options | chosen
    told: list[Words] = []
    if odd := [OPTIONS[name].label for name in values if name not in chosen]:
        told = [
            say("This link has a setting that we do not know, for: {rules}.", rules=all_of(odd))
        ]
    if first := conflict_in(settings):
        told += [first.reason, say("The other rule was changed.")]
    return settled(settings, chosen), told


def settled(options: Mapping[str, object], chosen: Collection[str]) -> Rules:
    """Rules from every option. Where two conflict, one that was not `chosen` gives way."""
    settings = dict(options)
    while conflict := conflict_in(settings):
        if conflict.other in chosen and conflict.option not in chosen:
            settings[conflict.option] = OPTIONS[conflict.option].classic
        else:
            settings[conflict.other] = conflict.must_be
    return Rules.edition(**settings)


def _value(option: Option, text: str) -> Value[Setting] | None:
    """The value that some text names. A switch that is named with no value is on."""
    if isinstance(option.classic, str):
        return next((v for v in option.values if _letters(v.text) == _letters(text)), None)
    return option.value(setting_in(option, text or "on"))
