"""The client's two seams: every address goes through the back end, and every message is found."""

import json
import re
from pathlib import Path

import pytest

from scripts import messages

WEB = messages.SOURCE / "web"
# A quote or `url(` and then a slash, other than the end of an empty element or a lone "/" that
# splits a path; or any way to reach the network.
_ROOTED = re.compile(r"""(?<!split\()["'`]/(?!>)|url\(\s*/|=/\w|location\.origin""")
_NETWORK = re.compile(r"\b(fetch\(|WebSocket\(|XMLHttpRequest|EventSource|sendBeacon)")


def lines_with(pattern, paths):
    return [
        f"{path.name}: {line.strip()}"
        for path in paths
        for line in path.read_text("utf-8").splitlines()
        if pattern.search(line)
    ]


@pytest.mark.parametrize(
    "line", ['<a href="/">', "ask(`/api/${id}`)", "go('/new')", "url(/a.svg)", "<img src=/a.svg>"]
)
def test_a_root_absolute_address_would_be_noticed(line):
    assert _ROOTED.search(line)


def test_no_address_is_root_absolute_and_only_the_back_end_reaches_the_network():
    paths = [path for path in WEB.rglob("*") if path.suffix in (".js", ".css", ".html")]
    assert len(paths) > 50
    assert lines_with(_ROOTED, paths) == []
    others = [path for path in paths if not {"api", "offline"} & {*path.relative_to(WEB).parts}]
    assert lines_with(_NETWORK, others) == []


def modules_from(path, found):
    if path not in found:
        found.add(path)
        for name in re.findall(
            r'^(?:import|export|}).* from "(.+)";$', path.read_text("utf-8"), re.M
        ):
            modules_from((path.parent / name).resolve(), found)
    return found


def test_each_page_is_sent_exactly_the_facts_that_its_scripts_read():
    sent, read = {}, {}
    for template in (WEB / "templates").rglob("*.html"):
        values = dict(re.findall(r"{% set (script\w*) = (.+) %}", template.read_text("utf-8")))
        if values:
            script = WEB / "static/js/pages" / f"{json.loads(values['script'])}.js"
            source = "".join(path.read_text("utf-8") for path in modules_from(script, set()))
            sent[script.name] = set(json.loads(values["script_facts"]))
            read[script.name] = set(re.findall(r"\bfacts\.(\w+)", source)) - {"js", "py"}
    assert "table.js" in sent
    assert sent == read


def found_in(folder: Path, name, text):
    (folder / name).write_text(text, "utf-8")
    return [found[1:] for found in messages.messages_in(folder / name)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.py",
            '# Translators: Why.\nsay("A")\nx(y=say_as("c", "B", z=say_count("C", "Cs", len(n))))',
        ),
        (
            "a.html",
            "{# Translators: Why. #}\n<a title=\"{{ say('A') }}\">"
            '{{ f({"k": say_as("c", "B", z=say_count("C", "Cs", n | length))}) }}',
        ),
        (
            "a.js",
            '// Translators: Why.\nsayNodes("A", { b });\nclass K { #x = /"/.test(a?.b ?? 1);\n'
            '#f = () => `${sayAs("c", "B")} and ${n ? sayCount("C", "Cs", n) : ""}`; }',
        ),
    ],
)
def test_messages_are_found_with_their_comments_contexts_and_plurals(tmp_path, name, text):
    found = {
        words: (comments, context) for words, comments, context in found_in(tmp_path, name, text)
    }
    assert found.pop("A")[0] in (["Translators: Why."], ["Why."])
    assert found == {"B": ([], "c"), ("C", "Cs"): ([], None)}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", 'say(f"Hello {name}")'),
        ("a.py", 'say("A" if one else "B")'),
        ("a.html", '{{ say("A " ~ name) }}'),
        ("a.js", "say(`Hello ${name}`)"),
        ("a.js", 'say("Hello " + name)'),
        ("a.js", 'sayAs("c", one ? "A" : "B")'),
        ("a.js", 'say("A {b}", { b: say("B") })'),
    ],
)
def test_a_message_that_would_be_missed_stops_the_extraction(tmp_path, name, text):
    with pytest.raises(SystemExit, match=name):
        found_in(tmp_path, name, text)
