"""The tool that keeps translations whole, and the translations that we ship."""

import re
from html import unescape

import pytest
from babel.messages import Catalog

from scripts import messages
from tests.languages import disguised
from trouble.engine.messages import Message, all_of, in_thousands
from trouble.web.catalogues import Catalogues
from trouble.web.templating import templates_in

WHOLE = """\
# peg: pionek
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\nPO-Revision-Date: 2020-01-01 00:00+0000\\n"

msgid "Tips for {name}"
msgstr "Rady: {name}"

msgid "{count} win"
msgid_plural "{count} wins"
msgstr[0] "{count} wygrana"
msgstr[1] "{count} wygrane"
msgstr[2] "{count} wygranych"
"""


def english(*more):
    catalogue = Catalog()
    for text in (*(more or ["Tips for {name}"]), ("{count} win", "{count} wins")):
        catalogue.add(text)
    return catalogue


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Rady", "Porady", None),
        ("Rady: {name}", "", "missing"),
        ('msgid "Tips', '#, fuzzy\nmsgid "Tips', "fuzzy"),
        ('"{count} wins"', '"{count} victories"', "fuzzy"),
        ('msgid "Tips', 'msgid "Gone"\nmsgstr "Nie ma"\n\nmsgid "Tips', "stale"),
        ("Rady: {name}", "Rady", "arguments differ"),
        ("Rady: {name}", "Rady: {imie}", "arguments differ"),
        ("Rady: {name}", "Rady: {name} {name.title}", "arguments differ"),
        ("{count} wygrane", "dwie wygrane", "arguments differ"),
        ('msgstr[2] "{count} wygranych"', "", "needs 3 plural forms"),
    ],
)
def test_the_check_names_each_kind_of_fault(tmp_path, old, new, fault):
    (path := tmp_path / "pl.po").write_text(WHOLE.replace(old, new), "utf-8")
    found = [line.partition(":")[0] for line in messages.faults(messages.read(path), english())]
    assert found == ([fault] if fault else [])


def test_an_update_keeps_the_glossary_and_a_reworded_message_and_then_changes_nothing(tmp_path):
    (path := tmp_path / "pl.po").write_text(WHOLE, "utf-8-sig", newline="\r\n")
    now = english("Some tips for {name}", "Volume")
    messages.update(path, now)
    text = path.read_text("utf-8")
    assert text.startswith("# peg: pionek\nmsgid") and "Rady: {name}" in text and "2020" not in text
    assert list(messages.faults(messages.read(path), now)) == [
        "fuzzy: 'Some tips for {name}'",
        "missing: 'Volume'",
    ]
    messages.update(path, now)
    assert path.read_text("utf-8") == text


def test_a_file_is_a_language_with_its_own_name_and_is_not_read_until_wanted(tmp_path):
    (tmp_path / "pt_BR.po").write_text("not a catalogue", "utf-8")
    (tmp_path / "de.po").write_text(
        'msgctxt "number"\nmsgid "{thousands},{units}"\nmsgstr "{thousands}.{units}"\n', "utf-8"
    )
    catalogues = Catalogues(tmp_path)
    assert catalogues.names == {"de": "Deutsch", "en": "English", "pt-BR": "Português (Brasil)"}
    assert catalogues.find("de-AT").text(in_thousands(1_002_030)) == "1.002.030"
    assert [str(in_thousands(number)) for number in (999, 1000)] == ["999", "1,000"]


def test_a_compiled_catalogue_does_not_say_when_it_was_compiled():
    header = Catalogues().find("fi").translations.info()
    assert (header["pot-creation-date"], header["po-revision-date"]) == (
        "1970-01-01 00:00+0000",
        "YEAR-MO-DA HO:MI+ZONE",
    )


def test_a_spanish_list_says_e_before_the_sound_i():
    spanish = Catalogues().find("es")
    lists = [spanish.text(all_of(["Ana", name])) for name in ("Inés", "Hilda", "Hiedra", "Bo")]
    assert lists == ["Ana e Inés", "Ana e Hilda", "Ana y Hiedra", "Ana y Bo"]


def test_the_made_up_language_is_two_fifths_longer():
    texts = [each.id for each in messages.read(messages.TARGET) if not each.pluralizable]
    texts = [re.sub(r"\{\w+\}", "", text) for text in texts]
    assert 1.4 <= sum(len(disguised(text)) for text in texts) / sum(map(len, texts)) < 1.45


@pytest.mark.slow
@pytest.mark.parametrize("code", [code for code in Catalogues().names if code != "en"])
def test_a_name_stays_text_in_every_translated_sentence(code):
    name, language = "<b>{name}", Catalogues().find(code)
    page = templates_in(language).from_string("{{ words }}")
    for each in list(messages.read(messages.TARGET))[1:]:
        one, many = each.id if each.pluralizable else (each.id, None)
        holes = set(re.findall(r"\{(\w+)\}", one)) - {"count"}
        for count in (1, 2):
            arguments = (("count", count), *((hole, name) for hole in holes))
            words = Message(one, arguments, many, each.context)
            text, markup = language.text(words), page.render(words=words)
            assert text.count(name) >= len(holes), one
            assert "<" not in markup and unescape(markup) == text, one
