"""Rules as a link carries them: `edition`, any options by name, and a family's `name`."""

from collections.abc import Mapping
from urllib.parse import urlencode

from trouble.engine.errors import RulesError
from trouble.engine.messages import Words, all_of, say
from trouble.engine.options import CONFLICTS, OPTIONS, option_text
from trouble.engine.rules import EDITIONS, Rules
from trouble.engine.text import MAX_RULES_NAME, keyword, tidy_name
from trouble.narration.rules import based_on

_PUNCTUATION = ".,;:!?)]>*_~'\"…»”’。"  # noqa: RUF001


def rules_in(query: Mapping[str, str]) -> Rules:
    """The rules that a link's fields name. Other fields are ignored."""
    options = {name: _bare(text) for name, text in query.items() if name in OPTIONS}
    edition = _bare(query.get("edition", "classic"))
    try:
        return Rules.edition(edition, **options)
    except RulesError:
        Rules.edition(edition)  # Raises its own error for an unknown edition.
        raise RulesError(_in_family_words(edition, options)) from None


def _bare(value: str) -> str:
    """A value without the punctuation that followed its link in a chat."""
    return value.rstrip(_PUNCTUATION) or value


def _in_family_words(edition: str, options: Mapping[str, str]) -> Words:
    """The error for a link's options, with the labels of the form and not the options' names."""
    base = {name: option_text(value) for name, value in Rules.edition(edition).options.items()}
    wanted = base | {name: keyword(text) for name, text in options.items()}
    for conflict in CONFLICTS:
        applies = wanted[conflict.option] in map(option_text, conflict.settings)
        if applies and wanted[conflict.other] != option_text(conflict.must_be):
            return conflict.reason
    odd = [
        OPTIONS[name].label
        for name in options
        if all(wanted[name] != option_text(value.setting) for value in OPTIONS[name].values)
    ]
    return say("This link has a setting that we do not know, for: {rules}.", rules=all_of(odd))


def name_in(query: Mapping[str, str]) -> str:
    """What a family calls a link's rules, or ""."""
    return tidy_name(query.get("name", ""), MAX_RULES_NAME)


def link_to(rules: Rules, name: str = "", chosen: str | None = None) -> str:
    """The shortest query that `rules_in` reads as these rules."""
    edition, changes = based_on(rules, chosen)
    fields = {"edition": edition} | {k: option_text(v) for k, v in changes.items()}
    return urlencode(fields | {"name": name} if name else fields)


def edition_in(query: Mapping[str, str]) -> str:
    """The edition that a link names, or Classic if it names none that we have."""
    asked = keyword(_bare(query.get("edition", "")))
    return asked if asked in EDITIONS else "classic"
