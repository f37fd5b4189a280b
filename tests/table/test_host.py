"""A table's host, with no server."""

import json
import pkgutil
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import fields
from gettext import NullTranslations
from pathlib import Path

import pytest

from tests.tables import BOT, OPEN, PERSON, Evening
from trouble import table
from trouble.engine.messages import Language
from trouble.table.log import entries
from trouble.table.log.summary import summarise
from trouble.table.views import listing

ROOT = Path(__file__).parents[2]


class Shouting(NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{\w+\}|[a-z]", lambda m: m[0] if len(m[0]) > 1 else m[0].upper(), message)

    def pgettext(self, _, message):
        return self.gettext(message)


LOUD = Language("loud", Shouting())


def test_importing_a_table_loads_only_the_standard_library():
    modules = ", ".join(f"trouble.table.{m.name}" for m in pkgutil.iter_modules(table.__path__))
    code = (
        f"import sys; before = set(sys.modules); import {modules};"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert loaded.stdout == "{'trouble'}\n"


def test_each_viewer_reads_its_own_language_and_the_log_holds_none():
    evening = Evening.at(
        red=PERSON | {"animal": "fox"},
        green=PERSON | {"name": "Gran"},
        blue=BOT,
        yellow=BOT,
        position="red=4,9 green= blue=26 yellow= die=3",
    )
    ann, loud = evening.join(), evening.join("bo", language=LOUD)
    ann.do("hint")
    assert [s.name for s in ann.table.seats] == ["Fox", "Gran", "Bash", "Bash 2"]
    assert [s.name for s in loud.table.seats] == ["FOX", "Gran", "BASH", "BASH 2"]
    assert ann.state.events[0].text.startswith("A hint for Fox: Step 9 to 12")
    assert loud.state.events[0].text == ann.state.events[0].text.upper()
    assert ann.table.hint_reason == "Bumps Bash back Home"
    assert loud.table.hint_reason == "BUMPS BASH BACK HOME"
    assert loud.give("pop").message == "YOU ARE WATCHING. ONLY PLAYERS CAN DO THAT."
    assert evening.log.rows[-1][1] == '{"kind": "hint", "source": "9"}'
    assert [s["name"] for s in json.loads(evening.log.rows[0][1])["seats"]] == ["", "Gran", "", ""]


def test_a_name_that_looks_like_a_bots_is_still_a_persons():
    evening = Evening.at(red=PERSON | {"name": "Bash bot"}, blue=BOT, first="red")
    ann = evening.join()
    ann.do("lend", colour="red", bot="bumper")
    assert [seat.stand_in for seat in ann.table.seats] == [True, False]
    ann.do("open", colour="red")
    assert ann.seat("red").name == "Bash bot"


def test_a_seat_that_is_opened_before_the_game_forgets_its_player():
    ann = Evening.at(red=PERSON | {"name": "Ann", "animal": "owl"}, blue=OPEN).join()
    ann.do("open", colour="red")
    assert (ann.seat("red").name, ann.seat("red").animal) == ("Red", None)


@pytest.mark.parametrize(
    ("seating", "removable"),
    [
        ({}, True),
        ({"green": None}, False),
        ({"position": "red= green= blue="}, False),
        ({"yellow": BOT, "options": {"teams": True}}, False),
    ],
)
def test_remove_is_offered_only_where_it_is_accepted(seating, removable):
    ann = Evening.at(**{"green": BOT, "blue": OPEN} | seating).join()
    assert ("remove" in ann.actions.seats["blue"]) == removable
    assert ann.give("remove", colour="blue").ok == removable


def test_the_actions_follow_the_turn():
    evening = Evening.at(blue=OPEN, position="red=4,9 blue=")
    ann, bo, watcher = evening.join(), evening.join("bo"), evening.join("cy")
    assert (bo.actions.table, bo.actions.seats) == ([], {"blue": ["sit"]})
    bo.do("sit")
    evening.dice.next = [3]
    assert ann.actions.table == ["pop", "pause", "end", "arrange", "adjust", "react"]
    ann.do("pop")
    assert ann.actions.table[:2] == ["move", "hint"]
    ann.do("move", source="4")
    assert (ann.actions.table[0], bo.actions.table[0]) == ("take_back", "pop")
    assert bo.actions.seats == {"blue": ["rename", "lend", "open", "tutor"]}
    assert (watcher.actions.table, watcher.actions.seats) == ([], {})


def test_a_bot_waits_for_a_first_viewer_and_for_what_is_on_screen():
    evening = Evening.at(red=BOT, position="red=4 blue=", pace="slow")
    evening.dice.next = [3]
    assert evening.clock.tick() is None
    ann = evening.join()
    evening.clock.tick()
    shown = sum(event.ms for event in ann.state.events) / 1000
    assert evening.clock.tick() > shown > 0
    assert (ann.table.turn, evening.clock.tick()) == ("blue", None)


def test_nothing_is_offered_while_the_log_is_down():
    evening = Evening.at(first="red")
    ann, evening.log.fails = evening.join(), "after"
    assert ann.give("pop").error == "unavailable"
    evening.host.refresh()
    assert (ann.table.outage, ann.actions.table, ann.table.version) == (True, [], 1)
    assert ann.resend().version == ann.table.version == 2


def test_every_entry_of_version_1_has_its_type_and_every_type_is_documented():
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((ROOT / "tests/data/database-v1.sql").read_text("utf-8"))
        stored = [json.loads(text) for (text,) in old.execute("SELECT entry FROM commands")]
    read = [entries.from_data(data) for data in stored]
    assert len({entry.kind for entry in read}) == 17
    assert [entries.from_data(entries.to_data(entry)) for entry in read] == read
    rows = (ROOT / "docs/log.md").read_text("utf-8").splitlines()
    for kind, entry in entries.KINDS.items():
        row = next(row for row in rows if row.startswith("|") and f"`{kind}`" in row.split("|")[1])
        assert [field.name for field in fields(entry) if f"`{field.name}`" not in row] == []


def test_a_familys_name_for_its_rules_is_the_tables_title_for_good():
    evening = Evening.at(rules_name="  The \u202eSmiths'\n rules " + "!" * 50)
    assert evening.join().table.title == evening.replayed().rules_name
    assert evening.replayed().rules_name == "The Smiths' rules " + "!" * 22
    assert Evening.at(rules_name=" \u200b").join().table.title == "Classic"


def test_a_familys_rules_are_said_to_be_in_teams_at_the_table_and_in_the_list():
    evening = Evening.at(green=BOT, yellow=BOT, rules_name="Ours", options={"teams": True})
    ann = evening.join()
    line = listing.listed("id", summarise(evening.host.table), 0, ann.device, ann.language)
    assert ann.table.title == line.title == "Ours, in teams"
