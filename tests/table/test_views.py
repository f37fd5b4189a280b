"""What a table says and shows of a turn, and how long it takes."""

import pytest

from tests.tables import BOT, OPEN, PERSON, Evening
from trouble import Rules
from trouble.engine.rules import EDITIONS
from trouble.narration.rules import marked_sections
from trouble.table.seats import TableSeat, titles
from trouble.web.catalogues import Catalogues

SIDES = {"blank": 1, "boost": 4, "start": 5, "shield": 6}


def remarks(phone):
    return [event.text for event in phone.state.events if event.kind in ("power", "no_extra_pop")]


@pytest.mark.parametrize(
    ("pegs", "die", "power", "at_the_pop", "source", "at_the_move"),
    [
        ("4", 1, "boost", "Boost does nothing this time.", None, None),
        ("", 6, "boost", "Boost does nothing this time.", "H", None),
        ("4", 6, "boost", "Boost: a peg that is out moves two more.", "4", None),
        ("4", 6, "boost", "Boost: a peg that is out moves two more.", "H", "Boost does nothing"),
        ("27", 5, "boost", "Boost does nothing this time.", "27", None),
        ("", 6, "start", "The Start face does nothing this time.", "H", None),
        ("0", 2, "start", "The Start face does nothing this time.", "0", None),
        ("4", 2, "start", "Start: a peg may come out.", "4", None),
        ("", 3, "shield", "Shield does nothing this time.", None, None),
        ("4,27", 2, "shield", "Shield: the peg that moves is protected.", "27", "Shield does"),
    ],
)
def test_a_power_is_promised_only_when_it_does_something(
    pegs, die, power, at_the_pop, source, at_the_move
):
    evening = Evening.at(edition="power", position=f"red={pegs} blue=")
    ann, evening.dice.next = evening.join(), [die, SIDES[power]]
    ann.do("pop")
    assert ann.state.events[0].text == f"Red pops a {die}, with {power.title()}."
    assert remarks(ann) == [at_the_pop]
    if source:
        ann.do("move", source=source)
        assert [told.startswith(at_the_move) for told in remarks(ann)] == [True] * bool(at_the_move)


@pytest.mark.parametrize(
    ("position", "denied"),
    [("red=1 pops=1 die=6", True), ("red=1 pops=1 die=2", True), ("red=1 pops=1 die=3", False)],
)
def test_the_limit_never_denies_a_pop_in_silence(position, denied):
    ann = Evening.at(edition="modern", position=f"{position} blue=").join()
    ann.do("move", source="1")
    assert remarks(ann) == ["No extra pop: a turn has only 2 pops."] * denied
    assert ann.state.events[-1].kind == "turn_passed"


@pytest.mark.parametrize(
    ("edition", "position", "cards"),
    [
        ("classic", "red=3,9,24 blue=1 die=6", "out Come out, bump Bump Blue, finish Into Finish"),
        (
            "classic",
            "red=1,5,9,F1 blue= die=2",
            "hop Back peg, hop Middle peg, hop Front peg, finish Go deeper",
        ),
        ("warp", "red=1,4,18 blue= die=2", "double Pop again, warp Warp ahead, warp Warp back"),
        ("power", "red=4 blue= die=3 power=shield", "shield Hop along"),
    ],
)
def test_a_card_shows_what_its_move_does(edition, position, cards):
    moves = Evening.at(edition=edition, position=position).join().table.moves
    assert ", ".join(f"{move.shows} {move.brief}" for move in moves) == cards


def test_one_player_with_both_colours_wins_alone():
    fox = PERSON | {"animal": "fox"}
    ann = Evening.at(
        red=fox,
        green=BOT,
        blue=fox,
        yellow=BOT,
        options={"teams": True, "pegs": 1},
        position="red=27 green= blue=F4 yellow= die=1",
    ).join()
    ann.do("move", source="27")
    assert ann.state.events[-1].text == "Fox wins!"


def test_a_bots_dead_turn_takes_under_a_second_with_no_wait_for_a_take_back():
    evening = Evening.at(blue=BOT, position="red=4,9 blue= die=3")
    ann, evening.dice.next = evening.join(), [2]
    ann.do("move", source="4")
    own_move = sum(event.ms for event in ann.state.events) / 1000
    before_the_pop = evening.clock.tick() - own_move
    assert 0.5 < before_the_pop + sum(event.ms for event in ann.state.events) / 1000 < 1


def test_a_take_back_undoes_the_bots_too_and_their_pops_come_again():
    evening = Evening.at(green=BOT, blue=BOT, position="red=4,9 green=15 blue=5 die=3")
    ann, evening.dice.next = evening.join(), [3, 1, 5]
    waiting = ann.table.position
    ann.do("move", source="9")
    while evening.clock.tick() is not None:
        pass
    assert ann.table.position == "red=H,H,4,12 green=H,H,H,18 blue=H,H,H,6 turn=red"
    assert ann.do("take_back").position == waiting
    evening.restart()
    ann = evening.join()
    ann.do("move", source="4")
    while evening.clock.tick() is not None:
        pass
    assert ann.table.position == "red=H,H,7,9 green=H,H,H,18 blue=H,H,H,6 turn=red"
    assert ann.do("pop").last_pop.die == 5
    assert ann.give("take_back").error == "illegal"


def test_with_guests_a_bot_waits_a_moment_and_its_pop_is_final():
    evening = Evening.at(green=BOT, blue=OPEN, position="red=4,9 green= blue= die=3")
    ann, evening.dice.next = evening.join(), [2]
    evening.join("bo").do("sit")
    ann.do("move", source="4")
    assert evening.clock.tick() > 1.5
    assert ann.give("take_back").error == "illegal"


def test_a_little_players_hops_are_slow_enough_to_count():
    ann = Evening.at(red=PERSON | {"little": True}, position="red=4 blue= die=3").join()
    ann.do("move", source="4")
    assert ann.state.events[0].ms / 3 >= 450


def test_a_state_names_every_option():
    table = Evening.at(edition="power", options={"must_bump": True}).join().table
    assert table.options == Rules.edition("power", must_bump=True).options


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_unchanged_edition_has_no_house_rule(edition):
    sections = marked_sections(Rules.edition(edition), edition)
    assert "House rule" not in [str(line.mark) for section in sections for line in section.lines]


def test_an_unnamed_animal_is_told_from_a_player_who_typed_its_name_in_any_language():
    seats = [TableSeat("red", name="zorro"), TableSeat("blue", animal="fox")]
    fox, spanish = titles(seats, Rules())["blue"], Catalogues().find("es")
    assert (str(fox), spanish.text(fox)) == ("Fox", "Zorro 2")
