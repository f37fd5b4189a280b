"""A log that does not add up is never taken for one that does."""

import json
import random

import pytest

from tests.tables import OPEN, Evening, finish
from trouble import Game, Position, Rules
from trouble.engine.formats import record
from trouble.table.log import replay
from trouble.table.log.replay import LogPart, Row
from trouble.table.refusal import Damaged


def part(rows):
    return LogPart([Row(*row) for row in rows])


def played(steps=6, **table):
    evening = Evening.at(first="red", **table)
    ann, evening.dice.next = evening.join(), [6, 3, 2, 1]
    for _ in range(steps):
        moves = ann.table.moves
        ann.do("move", source=moves[-1].source) if moves else ann.do("pop")
    return evening


def rows_of(evening):
    return [(version, text) for version, (_, text) in enumerate(evening.log.rows, 1)]


def damage_in(rows):
    with pytest.raises(Damaged) as raised:
        replay.replay(part(rows))
    return raised.value.version


@pytest.mark.parametrize(
    "text",
    [
        '{"kind":"pop","di',
        "",
        None,
        b"\0\0",
        "[]",
        "[" * 100_000,
        '{"kind":["pop"]}',
        '{"kind":"shake"}',
        '{"kind":"pop"}',
        '{"kind":"pop","die":"3"}',
        '{"kind":"pop","die":true}',
        '{"kind":"pop","die":7}',
        '{"kind":"pop","die":3,"twice":true}',
        '{"kind":"pop","die":3,"power":"boost"}',
        '{"kind":"move","source":"0"}',
        '{"kind":"hint","source":"H"}',
        '{"kind":"rematch"}',
        '{"kind":"play_on"}',
        '{"kind":"take_back"}',
        '{"kind":"close"}',
        '{"kind":"remove","colour":"blue"}',
        '{"kind":"reclaim","colour":"green"}',
        '{"kind":"adjust","pace":"warp","hints":true}',
        '{"kind":"arrange","options":{},"seats":[{"colour":"red"}],"pace":"fast","hints":true}',
        '{"kind":"create","creator":"x","options":{},"seats":[]}',
    ],
    ids=lambda text: repr(text)[:40],
)
def test_a_wrong_entry_is_found_and_the_position_before_it_is_kept(text):
    rows = rows_of(played())
    rows[3] = 4, text  # Red has come out on a 6, and is to pop again.
    assert damage_in(rows) == 4
    assert str(replay.last_good(part(rows)).game.position) == "red=H,H,H,0 blue=H,H,H,H turn=red"


def test_a_missing_entry_is_found_even_where_the_rest_would_be_legal():
    rows = rows_of(played())
    assert [damage_in(rows[:gap] + rows[gap + 1 :]) for gap in (0, 3, 5)] == [1, 4, 6]
    assert damage_in([]) == 1


def test_nobody_pops_in_a_lobby_and_a_table_needs_sound_seats():
    lobby = rows_of(played(0, blue=OPEN))
    assert damage_in([*lobby, (2, '{"kind":"pop","die":3}')]) == 2
    first = json.loads(lobby[0][1])
    three = record.to_data(Game(seats=("red", "green", "blue")))
    for wrong in ({"seats": []}, {"options": {"pegs": 9}}, {"kind": "import", "record": three}):
        rows = [(1, json.dumps(first | wrong))]
        assert damage_in(rows) == 1
        with pytest.raises(Damaged):
            replay.last_good(part(rows))


def test_no_changed_character_raises_anything_else():
    rng, rows = random.Random(1), rows_of(played(30))
    outcomes = set()
    for _ in range(600):
        index = rng.choice([0, rng.randrange(len(rows))])
        version, text = rows[index]
        at = rng.randrange(len(text))
        changed = version, text[:at] + rng.choice(['"', "1", "9", "a", "{", ""]) + text[at + 1 :]
        try:
            outcomes.add(replay.replay(part([*rows[:index], changed, *rows[index + 1 :]])).version)
        except Damaged as damage:
            assert damage.version >= version
            outcomes.add("damaged")
    assert outcomes == {len(rows), "damaged"}


def test_a_host_that_catches_up_with_damage_stops_and_says_so():
    evening = played()
    ann = evening.join()
    evening.log.rows.append((None, '{"kind":"rematch"}'))
    finish(evening.host.sync())
    assert (ann.reply.id, ann.reply.error, ann.table.version) == (None, "damaged", 7)
    assert (ann.give("pause").error, len(evening.log.rows)) == ("damaged", 8)


def test_a_command_that_is_resent_long_after_is_still_made_once():
    evening = played(0)
    ann, bo = evening.join(), evening.join()
    ann.do("adjust", pace="slow")
    for _ in range(40):
        bo.do("adjust", pace="fast")
    assert (ann.resend().version, ann.table.version) == (2, 42)
    evening.restart()
    assert (ann.resend().version, len(evening.log.rows)) == (2, 42)


def test_playing_on_gives_the_game_that_those_rules_would_have():
    def race(rules):
        game = Game(start=Position.parse("red=20 green=3 blue=9", rules))
        for die in (5, 1, 1, 3):
            game.pop(die), game.play(game.position.moves[0])
        return game

    won, longer = race(Rules(pegs=1)), race(Rules(pegs=1, play_on=True))
    won.play_on()
    assert (won.events, won.positions()) == (longer.events, longer.positions())
    assert record.to_data(won) == record.to_data(longer)
