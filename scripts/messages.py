"""Gather every message into `trouble.pot`, and bring each language's `.po` file up to date."""

import argparse
import ast
import io
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from itertools import takewhile
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "trouble"
TARGET = SOURCE / "narration" / "catalogues" / "trouble.pot"

_WITH_PLURAL, _WITH_CONTEXT = (1, 2), ((1, "c"), 2)
KEYWORDS = {
    "say": None,
    "sayNodes": None,
    "say_count": _WITH_PLURAL,
    "sayCount": _WITH_PLURAL,
    "say_as": _WITH_CONTEXT,
    "sayAs": _WITH_CONTEXT,
}
_CALL = re.compile(rf"\b({'|'.join(KEYWORDS)})\(")
_LITERAL = r"""\s*(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*[,)]"""
_TAG = "Translators:"
# No date and no version, so the file changes only when a message does.
_HEADER = """\
# Trouble's messages, written by scripts/messages.py. CONTRIBUTING.md says how to translate them.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""
_NEW_LANGUAGE = """\
# Trouble in {name}. Say here who translated it, and who has checked it.
#
# Glossary. Choose one word for each, and keep to it: peg, pop, dome, die, bump, come out, Home,
# Start, Finish, track, space, step, turn, move, warp, shield, seat, table, host, edition, bot.
"""
_LANGUAGE_HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""
_ARGUMENT = re.compile(r"\{\w+\}|[{}]")  # A stray brace counts as one, and so never matches.
_READERS = {
    ".py": ("python", {}),
    ".html": ("jinja2.ext:babel_extract", {"silent": "false"}),
    ".js": ("javascript", {"jsx": False, "parse_template_string": True}),
}


def calls_in(path: Path) -> Iterator[tuple[int, bool]]:
    """The line of each call, found without Babel, and whether its templates are plain literals."""
    text = path.read_text("utf-8")
    if path.suffix == ".py":
        for call in ast.walk(ast.parse(text)):
            if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in KEYWORDS:
                templates = call.args[: 2 if KEYWORDS[name] else 1]
                yield call.lineno, all(isinstance(each, ast.Constant) for each in templates)
        return
    for call in _CALL.finditer(text):
        literals = re.compile(_LITERAL * (2 if KEYWORDS[call[1]] else 1))
        yield text.count("\n", 0, call.start()) + 1, bool(literals.match(text, call.end()))


def messages_in(path: Path) -> list[tuple]:
    """Each message's line, text, comments and context. Babel skips in silence, so we count."""
    calls = list(calls_in(path))
    for line, literal in calls:
        if not literal:
            sys.exit(f"{path}:{line}: write the template as one quoted literal.")
    method, options = _READERS[path.suffix]
    # Babel also warns of an f-string that is only an argument, which is harmless.
    with path.open("rb") as file, redirect_stderr(io.StringIO()):
        found = list(extract(method, file, KEYWORDS, (_TAG,), options)) if calls else []
    if len(found) != len(calls):
        sys.exit(
            f"{path} has {len(calls)} messages, and Babel read {len(found)}. "
            "It can miss one inside another message or an f-string: give that one a name first."
        )
    return found


def template(source: Path = SOURCE) -> str:
    """The text of the `.pot` file. It names files but not lines, which every edit would move."""
    catalogue = Catalog()
    for path in sorted(source.rglob("*"), key=Path.as_posix):
        if path.suffix in _READERS:
            place = [(path.relative_to(source).as_posix(), None)]
            for _, text, comments, context in messages_in(path):
                catalogue.add(text, locations=place, auto_comments=comments, context=context)
    return _HEADER + _written(catalogue)


def _written(catalogue: Catalog) -> str:
    for message in catalogue:
        message.flags.discard("python-format")  # Babel's guess at any "%", which we never use.
    written = io.BytesIO()
    write_po(written, catalogue, 100, omit_header=True, ignore_obsolete=True, include_lineno=False)
    return written.getvalue().decode().rstrip() + "\n"


def read(path: Path) -> Catalog:
    """A catalogue. A `.po` file's name gives its language, and so its plural rule."""
    locale = path.stem if path.suffix == ".po" else None
    return read_po(io.StringIO(path.read_text("utf-8-sig")), locale, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """Keep the comments at the top of the file, which hold its glossary, and write no date."""
    top = takewhile(lambda line: line.startswith("#"), path.read_text("utf-8-sig").splitlines())
    glossary = "".join(f"{line}\n" for line in top if not line.startswith("#,"))
    header = _LANGUAGE_HEADER.format(code=path.stem, plural_forms=catalogue.plural_forms)
    path.write_text(glossary + header + _written(catalogue), "utf-8", newline="\n")


def update(path: Path, english: Catalog) -> None:
    """Add what is new, and drop what is gone. A reworded message keeps its text, marked fuzzy."""
    catalogue = read(path)
    catalogue.update(english)
    write(path, catalogue)


def faults(catalogue: Catalog, english: Catalog) -> Iterator[str]:
    """What keeps a translation from being whole, one line for each message."""
    for message in catalogue:
        if message.id and not english.get(message.id, message.context):
            yield f"stale: {message.id!r}"
    for source in filter(lambda message: message.id, english):
        message = catalogue.get(source.id, source.context)
        forms = _forms(message.string) if message else []
        wanted = set(_ARGUMENT.findall(_forms(source.id)[-1]))
        if not any(forms):
            yield f"missing: {source.id!r}"
        elif message.fuzzy or _forms(message.id) != _forms(source.id):
            yield f"fuzzy: {source.id!r}"
        elif source.pluralizable and sum(map(bool, forms)) != catalogue.num_plurals:
            yield f"needs {catalogue.num_plurals} plural forms: {source.id!r}"
        elif any(set(_ARGUMENT.findall(form)) != wanted for form in forms):
            yield f"arguments differ: {source.id!r}"


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def begin(code: str) -> None:
    """An empty file for a language, unless it has one."""
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"There is no language {code!r}. Give its code, such as sv or pt_BR.")
    if not (path := TARGET.with_name(f"{locale}.po")).exists():
        path.write_text(_NEW_LANGUAGE.format(name=locale.english_name), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--add", metavar="CODE", help="begin a language, such as sv or pt_BR")
    action.add_argument("--check", action="store_true", help="write nothing, and fail on a fault")
    asked, text = parser.parse_args(), template()
    if asked.add:
        begin(asked.add)
    if not asked.check:
        TARGET.write_text(text, "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != text:
        sys.exit("trouble.pot is stale. Run: .venv/bin/python scripts/messages.py")
    english, languages = read(TARGET), sorted(TARGET.parent.glob("*.po"))
    if not asked.check:
        for path in languages:
            update(path, english)
    elif found := [f"{p.name}: {fault}" for p in languages for fault in faults(read(p), english)]:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
