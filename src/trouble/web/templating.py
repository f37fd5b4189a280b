"""Templates in a reader's language. They say things as Python does: `{{ say("Menu") }}`."""

import dataclasses
import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from trouble.engine.messages import (
    Language,
    Listing,
    Message,
    Paragraph,
    Words,
    say,
    say_as,
    say_count,
)
from trouble.engine.options import OPTIONS
from trouble.family.stickers import ALBUM
from trouble.narration.rules import EDITION_CARDS, UNOFFICIAL
from trouble.web.facts import FACTS
from trouble.web.house_rules import GROUPS, WISHES

WEB = Path(__file__).parent
_TRANSLATABLE = (Message, Listing, Paragraph)


class _InHtml(Language):
    """Escapes a translation and its arguments. Only a template's own markup gets through."""

    def text(self, words: Words | int) -> str:
        return super().text(words) if isinstance(words, _TRANSLATABLE) else str(escape(words))

    def _template(self, message: Message) -> str:
        return str(escape(super()._template(message)))


@lru_cache(maxsize=64)
def templates_in(language: Language) -> Environment:
    """A Jinja environment that translates every message that it prints, inside `tojson` too."""
    in_html = _InHtml(language.code, language.translations)

    def printed(value: Any) -> Any:
        return Markup(in_html.text(value)) if isinstance(value, _TRANSLATABLE) else value

    def as_data(value: Any) -> Any:
        if isinstance(value, _TRANSLATABLE):
            return language.text(value)
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}

    templates = Environment(
        loader=FileSystemLoader(WEB / "templates"),
        autoescape=True,
        finalize=printed,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_function"] = json.JSONEncoder(
        default=as_data, ensure_ascii=False, separators=(",", ":")
    ).encode
    templates.policies["json.dumps_kwargs"] = {}
    templates.globals.update(say=say, say_count=say_count, say_as=say_as, language=language.code)
    templates.globals.update(zip=zip, facts=FACTS, cards=EDITION_CARDS, option_labels=OPTIONS)
    templates.globals.update(wishes=WISHES, rule_groups=GROUPS)
    templates.globals.update(album=ALBUM, unofficial=UNOFFICIAL, only=_only)
    return templates


def _only(values: dict[str, Any], keys: list[str]) -> dict[str, Any]:
    return {key: values[key] for key in keys}
