"""What a table's log earns its players."""

from dataclasses import replace

import pytest

from tests.tables import PERSON
from trouble.family import earning, progress
from trouble.family.family import Family
from trouble.table import setup
from trouble.table.commands import NewSeat, NewTable
from trouble.table.head_starts import HeadStart
from trouble.table.log import entries
from trouble.table.log.replay import replay

MIA, FOX = PERSON | {"name": "Mia", "animal": "cat"}, PERSON | {"animal": "fox"}
PIP, BASH = ({"kind": "bot", "bot": bot} for bot in ("gentle", "bumper"))


def new_log(*, position=None, teams=False, **seats):
    """One peg each, on Start, and red begins."""
    request = NewTable(
        edition="junior",
        options={"pegs": 1, "teams": teams},
        seats=[NewSeat(colour=colour, **seat) for colour, seat in seats.items()],
        first="red",
        position=position,
    )
    return [setup.from_request(request, "phone")]


def race(log, *winners, pops=99):
    """The winners pop 6s, and everyone else 1s."""
    table = replay(log)
    while not table.game.is_over and (pops or table.game.position.moves):
        if moves := table.game.position.moves:
            log.append(entries.Move(str(moves[0].source)))
        else:
            log.append(entries.Pop(6 if table.turn in winners else 1))
            pops -= 1
        table.apply(log[-1])
    return log


def facts_in(log, after=0):
    return [fact for _, fact in earning.reading(log, "game", {"phone"}, after).earned]


def family_after(*logs, after=0):
    family = Family()
    for at, log in enumerate(logs, 1):
        earned = earning.reading(log, game := f"game{at}", {"phone"}, after).earned
        facts = [replace(fact, person=family.person_in(seat, at).id) for seat, fact in earned]
        family.tables[game] = family.progress_at(game).plus(facts)
    return family


def totals(family):
    found = progress.totals(family.people, family.tables.values())
    return {person.name or person.animal: found[person.id] for person in family.people}


def scores(log, after=0):
    found = totals(family_after(log, after=after))
    return {name: (each.games, each.wins) for name, each in found.items()}


def test_each_rematch_counts_once_however_the_log_is_read():
    log = race(new_log(red=MIA, green=FOX, blue=PIP), "red")
    first = len(log)
    log = race([*log, entries.PlayOn()], "green")
    assert scores(log) == {"Mia": (1, 1), "fox": (1, 0)}
    assert scores(log, after=first) == {"fox": (0, 0)}
    log = race([*log, entries.Rematch()], "green")
    assert scores(log) == {"Mia": (2, 1), "fox": (2, 1)}
    for cut in range(1, len(log)):
        assert facts_in(log[:cut]) + facts_in(log, cut) == facts_in(log)
    assert earning.reading(log, "game", {"another phone"}, 0) == ([], [], None)


def test_playing_on_for_places_earns_stickers():
    def stickers_of_the_fox():
        return sorted(totals(family_after(log))["fox"].stickers)

    log = race(new_log(red=MIA, green=FOX, blue=PIP), "red")
    assert stickers_of_the_fox() == ["sport", "together"]
    log = race([*log, entries.PlayOn()], "green")
    assert stickers_of_the_fox() == ["clover", "finish", "places", "sixes", "sport", "together"]


def test_wins_follow_the_person_and_the_ladder_follows_the_hardest_bot_beaten():
    logs = [
        race(new_log(red=MIA, blue=BASH), "red"),
        race(new_log(red=PIP, green=MIA | {"name": "MIA", "animal": "owl"}), "green"),
        race(new_log(red=FOX, blue=PIP), "blue"),
    ]
    family = family_after(*logs)
    assert [(p.name, p.animal) for p in family.people] == [("", "fox"), ("Mia", "owl")]
    fox, mia = totals(family).values()
    assert (mia.wins, mia.beaten) == (2, {"gentle", "bumper"})
    assert (mia.next_bot, fox.next_bot, fox.games, fox.beaten) == ("tactical", "gentle", 1, set())


def test_a_game_ended_early_keeps_what_happened_but_is_no_win():
    log = [*race(new_log(red=MIA, blue=PIP), "red", pops=3), entries.End()]
    (fact,) = facts_in(log)
    assert (fact.games, fact.wins, fact.beaten, fact.stickers) == (0, 0, (), ("sixes",))


def test_a_file_or_a_position_earns_nothing_until_its_rematch():
    placed = race(new_log(red=MIA, blue=PIP, position="red=27 blue=1"), "red")
    opened = [setup.from_game(replay(placed[:1]).game, "phone")]
    for log in (placed, race(opened, "red")):
        assert scores(log) == {}
        log.append(entries.Rematch())
        assert scores(race(log, "red")) == {"Mia": (1, 1)}


def test_what_a_stand_in_did_is_not_the_players():
    log = race(new_log(red=MIA, blue=PIP), "red", pops=1)
    log.append(entries.Lend("red", "expert", away=False))
    (fact,) = facts_in(race(log, "red"))
    assert (fact.games, fact.wins, fact.beaten, fact.stickers) == (0, 0, (), ())


def test_a_servers_own_bot_is_a_bot_but_no_rung_of_the_ladder():
    (won,) = facts_in(race(new_log(red=MIA, blue={"kind": "bot", "bot": "DadBot"}), "red"))
    assert (won.wins, won.beaten) == (1, ())

    def after_lending(bot):
        seats = [NewSeat(colour="red", **MIA), NewSeat(colour="blue", **PIP)]
        asked = NewTable(edition="junior", options={"pegs": 2}, seats=seats, first="red")
        log = [setup.from_request(asked, "phone"), entries.Lend("red", bot, away=False)]
        log = [*race(log, "red", pops=1), entries.Reclaim("red")]
        (fact,) = facts_in(race(log, "red"))
        return fact.outcome.choices

    assert after_lending("DadBot") == after_lending("expert") != ()


def test_a_name_that_is_corrected_during_a_game_keeps_that_game_and_leaves_nothing_behind():
    log = race(new_log(red=MIA | {"name": "Mai"}, blue=PIP), "red", pops=4)
    early, cut = facts_in(log), len(log)
    log = race([*log, entries.Rename("red", "Mia", "cat", False)], "red")
    (expected,) = facts_in(race(new_log(red=MIA, blue=PIP), "red"))
    (fact,) = facts_in(log)
    assert replace(fact, source=expected.source, version=expected.version) == expected
    assert (early, facts_in(log, cut)) == ([], [fact])


@pytest.mark.parametrize(("partner", "teamwork"), [(MIA, False), (BASH, True)])
def test_two_colours_are_one_win_and_a_partner_is_not_beaten(partner, teamwork):
    log = race(new_log(red=MIA, green=PIP, blue=partner, yellow=PIP, teams=True), "red", "blue")
    (fact,) = facts_in(log)
    assert (fact.games, fact.wins, fact.beaten) == (1, 1, ("gentle",))
    assert ("team" in fact.stickers) == teamwork


@pytest.mark.parametrize(
    ("little", "is_evened", "beaten"),
    [(True, True, ("bumper",)), (True, False, ()), (False, True, ())],
)
def test_a_win_with_a_head_start_climbs_no_ladder_but_for_even_it_up(little, is_evened, beaten):
    (level,) = new_log(red=MIA | {"little": little}, blue=BASH)
    mark = setup.fingerprint(level.options, level.seats) if is_evened else "another"
    mia = MIA | {"little": little, "head_start": HeadStart(steps=4, evened=mark)}
    (fact,) = facts_in(race(new_log(red=mia, blue=BASH), "red"))
    assert (fact.wins, fact.beaten) == (1, beaten)
