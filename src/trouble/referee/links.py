"""Rules as a link carries them: `edition`, any options by name, and a family's `name`."""

from collections.abc import Mapping
from urllib.parse import urlencode

from trouble.engine.options import option_text
from trouble.engine.rules import EDITIONS, Rules, nearest_edition
from trouble.engine.text import MAX_RULES_NAME, tidy_name

# Our pages' own fields, and those that messengers add to a link.
_NOT_OPTIONS = (
    "edition",
    "name",
    "keep",
    "position",
    "die",
    "power",
    "language",
    "fbclid",
    "gclid",
)


def rules_in(query: Mapping[str, str]) -> Rules:
    """The rules that a link's fields name."""
    options = {k: v for k, v in query.items() if k not in _NOT_OPTIONS and not k.startswith("utm_")}
    return Rules.edition(query.get("edition", "classic"), **options)


def name_in(query: Mapping[str, str]) -> str:
    """What a family calls a link's rules, or ""."""
    return tidy_name(query.get("name", ""), MAX_RULES_NAME)


def link_to(rules: Rules, name: str = "") -> str:
    """The shortest query that `rules_in` reads as these rules."""
    edition, changes = nearest_edition(rules)
    fields = {"edition": edition} | {k: option_text(v) for k, v in changes.items()}
    return urlencode(fields | {"name": name} if name else fields)


def edition_in(query: Mapping[str, str]) -> str:
    """The edition that a link names, or Classic if it names none that we have."""
    asked = query.get("edition", "")
    return asked if asked in EDITIONS else "classic"
