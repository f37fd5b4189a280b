"""Which language a page comes in, and what a translation can and cannot do to it."""

import re

import pytest

from tests.languages import CODE, disguised, teach
from tests.servers import Device
from trouble.engine.messages import all_of, say
from trouble.web.templating import templates_in

pytestmark = pytest.mark.slow


def language(response):
    return re.search('<html lang="(.*?)"', response.text)[1]


def test_a_link_or_a_cookie_names_the_language_and_else_the_browser_does(server, tmp_path):
    (tmp_path / "pt_BR.po").write_text('msgid "Join"\nmsgstr "Entrar"\n', "utf-8")
    teach(server, tmp_path)
    ann = Device(server.url)
    for query, headers, expected in (
        ("", {}, "en"),
        ("", {"accept-language": "uk-UA"}, "uk"),
        ("", {"accept-language": "pt-br, uk;q=0.9"}, "pt-BR"),
        ("", {"accept-language": "ja, en;q=0.5, uk; q=0.8"}, "uk"),
        ("", {"accept-language": "en-GB, uk;q=0.9"}, "en"),
        ("", {"accept-language": "ja, uk;q=0, *;q=0.1, ;q=x"}, "en"),
        ("", {"accept-language": "en", "cookie": "language=uk"}, "uk"),
        ("?language=en", {"accept-language": "uk", "cookie": "language=uk"}, "en"),
        ("?language=klingon", {}, "en"),
    ):
        assert language(ann.get(f"/{query}", headers=headers)) == expected, (query, headers)
    partly = ann.get("/?language=PT_br")
    assert partly.cookies["language"] == "pt-BR"
    assert ">Entrar<" in partly.text and ">Your games<" in partly.text
    assert language(ann.get("/docs?language=uk")) == "en"


def test_a_device_is_sent_only_the_clients_messages_and_english_is_sent_none(server, tmp_path):
    teach(server, tmp_path, {"Boing!": ""})
    ann = Device(server.url)
    script = ann.get(f"/static/words/{CODE}.js").text
    assert disguised("Pop the dome first.") in script
    assert '"Your games":' not in script and "Boing!" not in script
    assert "/words/" not in ann.get("/").text
    assert ann.get("/static/words/en.js").status_code == 404


def test_translations_and_names_stay_text_in_markup_and_in_data(server, tmp_path):
    teach(server, tmp_path, {"Tips for {name}": '<i>"{name}"'})
    templates = templates_in(server.site.catalogues.find(CODE))
    words = say("Tips for {name}", name=all_of(["<b>{name}"]))
    assert templates.from_string("{{ words }}").render(words=words) == (
        "&lt;i&gt;&#34;&lt;b&gt;{name}&#34;"
    )
    assert templates.from_string("{{ [words] | tojson }}").render(words=words) == (
        r'["\u003ci\u003e\"\u003cb\u003e{name}\""]'
    )
    own = '{% set name %}<b>Jo</b>{% endset %}{{ say("Tips for {name}", name=name) }}'
    assert templates.from_string(own).render() == "&lt;i&gt;&#34;<b>Jo</b>&#34;"
