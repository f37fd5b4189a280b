"""Gather every message in the Python, the templates and the JavaScript into `trouble.pot`.

With --check, write nothing, and fail if that file is stale.
"""

import ast
import io
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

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
    for message in catalogue:
        message.flags.discard("python-format")  # Babel's guess at any "%", which we never use.
    written = io.BytesIO()
    write_po(written, catalogue, width=100, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


def main() -> None:
    text = template()
    if "--check" not in sys.argv:
        TARGET.write_text(text, "utf-8", newline="\n")
    elif TARGET.read_text("utf-8") != text:
        sys.exit("trouble.pot is stale. Run: .venv/bin/python scripts/messages.py")


if __name__ == "__main__":
    main()
