"""Which choices were not a person's own and unaided."""

from tests.tables import BOT, Evening

POSITION = "red=4,9 blue=2,20"


def choose(evening, phone, die=1):
    """Pop, and make the first move."""
    evening.dice.next = [die]
    phone.do("move", source=phone.do("pop").moves[0].source)


def helped(evening):
    assert evening.replayed().helped == evening.host.table.helped
    return evening.host.table.helped


def test_a_hint_and_a_take_back_count_and_other_choices_do_not():
    evening = Evening.at(position=POSITION)
    ann = evening.join()
    choose(evening, ann)
    assert helped(evening) == set()
    evening.dice.next = [1]
    ann.do("pop"), ann.do("hint"), ann.do("move", source="2")
    choose(evening, ann)
    ann.do("take_back"), ann.do("move", source="9")
    choose(evening, ann)
    assert helped(evening) == {3, 5}
    ann.do("end"), ann.do("rematch")
    assert helped(evening) == set()


def test_moves_by_a_stand_in_and_by_the_timer_count():
    evening = Evening.at(position=POSITION)
    ann, evening.dice.next = evening.join(), [1, 1]
    ann.do("lend", colour="red", bot="bumper")
    evening.clock.tick(), evening.clock.tick()
    ann.do("reclaim", colour="red"), ann.do("adjust", timer=15)
    for _ in ("time is up", "pop", "move"):
        evening.clock.tick()
    choose(evening, ann)
    assert helped(evening) == {1, 3}


def test_a_choice_with_a_pop_that_was_seen_before_counts():
    evening = Evening.at(blue=BOT, position="red=4,7 blue=2,20")
    ann = evening.join()
    evening.dice.next = [1, 6, 1]
    ann.do("pop"), ann.do("move", source="4")
    while evening.clock.tick() is not None:
        pass
    ann.do("take_back"), ann.do("lend", colour="red", bot="bumper")
    assert helped(evening) == {1}
    ann.do("reclaim", colour="red"), ann.do("move", source="7"), ann.do("open", colour="blue")
    ann.do("sit", colour="blue")
    choose(evening, ann), choose(evening, ann), choose(evening, ann)
    assert helped(evening) == {1, 3, 5}


def test_the_choice_that_a_game_begins_with_counts():
    assert helped(Evening.at(position=f"{POSITION} die=1")) == {0}
