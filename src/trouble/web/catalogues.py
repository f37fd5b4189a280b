"""The languages that we speak: English, and one for each `.po` file in a folder."""

import io
import json
from datetime import UTC, datetime
from functools import cache, cached_property
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from trouble.engine.messages import ENGLISH, Language

FOLDER = Path(__file__).parents[1] / "narration" / "catalogues"
TEMPLATE = FOLDER / "trouble.pot"
# Babel would write the time, and every build of the travel edition would then be an update.
_NO_DATE = datetime.fromtimestamp(0, UTC)


class Catalogues:
    """`es.po` is the language `es`, and `pt_BR.po` is `pt-BR`. Each is read when first wanted."""

    def __init__(self, folder: Path = FOLDER) -> None:
        self._files = {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}
        self._codes = {code.lower(): code for code in (ENGLISH.code, *self._files)}
        self._loaded: dict[str, tuple[Language, str | None]] = {ENGLISH.code: (ENGLISH, None)}

    @cached_property
    def names(self) -> dict[str, str]:
        """Each language's code and its name for itself, in the order of those names."""
        names = {code: _own_name(code) for code in self._codes.values()}
        return dict(sorted(names.items(), key=lambda each: each[1]))

    def find(self, tag: str) -> Language | None:
        """The language for a tag, or else for its first part: `es-MX` finds `es`."""
        tag = tag.lower().replace("_", "-")
        code = self._codes.get(tag) or self._codes.get(tag.partition("-")[0])
        return self._load(code)[0] if code else None

    def script(self, code: str) -> str | None:
        """The script that gives `i18n/words.js` a language's messages. English has none."""
        return self._load(code)[1] if code in self._files else None

    def compiled(self, code: str) -> bytes:
        """A language's `.mo` file, for a Python that has no Babel. English has none."""
        translations = self._load(code)[0].translations
        return translations.data if isinstance(translations, _Compiled) else b""

    def _load(self, code: str) -> tuple[Language, str | None]:
        if code not in self._loaded:
            catalogue = _read(self._files[code])
            self._loaded[code] = Language(code, _compiled(catalogue)), _script(catalogue)
        return self._loaded[code]


def _own_name(code: str) -> str:
    name = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


class _Compiled(GNUTranslations):
    """Translations that can be sent to another process."""

    def __init__(self, data: bytes) -> None:
        super().__init__(io.BytesIO(data))
        self.data = data

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return type(self), (self.data,)


def _compiled(catalogue: Catalog) -> GNUTranslations:
    compiled = io.BytesIO()
    catalogue.creation_date = _NO_DATE
    write_mo(compiled, catalogue)
    return _Compiled(compiled.getvalue())


@cache
def _client_messages() -> list[tuple[str, str | None]]:
    """The template and context of each message that JavaScript says."""
    return [
        (message.id if isinstance(message.id, str) else message.id[0], message.context)
        for message in _read(TEMPLATE)
        if any(file.endswith(".js") for file, _ in message.locations)
    ]


def _script(catalogue: Catalog) -> str:
    """Each of the client's messages as a list of its forms, under gettext's own key."""
    forms = {}
    for template, context in _client_messages():
        message = catalogue.get(template, context)
        if message and any(message.string or ()) and not message.fuzzy:
            key = f"{context}\x04{template}" if context else template
            forms[key] = [message.string] if isinstance(message.string, str) else message.string
    # A page may not evaluate text, so the plural rule arrives as code. It is a C expression that
    # JavaScript reads alike, and GNUTranslations has refused it unless it is arithmetic on n.
    rule = f"(n) => Number({catalogue.plural_expr})"
    messages = json.dumps(forms, ensure_ascii=False, separators=(",", ":"))
    return f"globalThis.catalogue = {{ form: {rule}, messages: {messages} }};\n"
