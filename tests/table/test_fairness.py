"""Even it up, against games that the plain engine plays."""

import random
from dataclasses import replace

import pytest

from tests.strategies import each_change, settled
from tests.tables import PERSON
from trouble import PositionError, Rules, bots
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import COLOURS, DEFAULT_COLOURS, POWER_SIDES
from trouble.engine.position import side_of
from trouble.table import fairness, head_starts
from trouble.table.commands import NewSeat, NewTable
from trouble.table.head_starts import HeadStart

MIA = PERSON | {"name": "Mia", "little": True}
LEO = PERSON | {"name": "Leo", "little": True}


def bot(name):
    return {"kind": "bot", "bot": name}


def table(*seats, edition="classic", **options):
    colours = DEFAULT_COLOURS[len(seats)]
    listed = [NewSeat(colour=c, **seat) for c, seat in zip(colours, seats, strict=True)]
    return NewTable(edition=edition, options=options, seats=listed)


def even_up(*seats, **rules):
    return fairness.even_up(table(*seats, **rules), ENGLISH)


def played_share(request, proposals, games):
    rules, rng = Rules.edition(request.edition, **request.options), random.Random(1)
    ahead = {s.colour: s.head_start for s in request.seats}
    ahead |= {proposal.colour: proposal.head_start for proposal in proposals}
    players = {
        s.colour: bots.create(s.bot or ("random" if s.little else "bumper"), seed)
        for seed, s in enumerate(request.seats)
    }
    won = 0
    for _ in range(games):
        position = head_starts.start_position(rules, ahead, rng.choice(list(ahead)))
        while not position.is_over:
            power = rng.choice(POWER_SIDES) if rules.power_die else None
            position = position.pop(rng.randint(1, 6), power)[0]
            if position.moves:
                position = position.play(players[position.turn].choose(position))[0]
        won += position.winners[0] in side_of(position, proposals[0].colour)
    return won / games


@pytest.mark.slow
@pytest.mark.parametrize(
    "asked",
    [
        table(MIA, bot("bumper")),
        # Nothing below is measured as it stands: the rules, or the mix of players.
        table(MIA, PERSON | {"head_start": HeadStart(False, 1)}, pegs=3, third_six="lost"),
        table(MIA, LEO, PERSON | {"head_start": HeadStart(True, 1)}, pegs=3, lane="bounce"),
        table(MIA, bot("gentle"), PERSON, PERSON, edition="quick", pegs=3, bump_pops=True),
        table(MIA, PERSON, MIA, PERSON, teams=True, pegs=3, empty_track="any_number"),
    ],
    ids=["measured", "two", "three", "four", "teams"],
)
def test_a_proposal_wins_the_share_that_it_says(asked):
    proposals = fairness.even_up(asked, ENGLISH)
    # With 600 games, luck is within 0.04 nineteen times in twenty.
    assert played_share(asked, proposals, 600) == pytest.approx(proposals[0].share_with, abs=0.06)


def test_a_little_player_gets_the_nearest_head_start_and_hears_what_it_is_worth():
    (proposal,) = even_up(MIA, bot("tactical"))
    assert (proposal.colour, proposal.head_start) == ("red", HeadStart(False, 1))
    assert proposal.text == (
        "With this, Mia wins about 5 games in 10. Without it, that would be about 3 games in 10."
    )
    assert even_up(MIA | {"head_start": HeadStart(True, 9)}, bot("tactical")) == [proposal]
    assert even_up(MIA, bot("expert"))[0].share_without < proposal.share_without


@pytest.mark.parametrize(
    ("seats", "rules", "text"),
    [
        ((MIA, bot("random")), {}, "This game is fair already. Mia wins about 5 games in 10."),
        ((MIA, LEO, LEO), {}, "This game is fair already. Mia wins about 3 games in 10."),
        ((MIA, PERSON), {"pegs": 1}, "This game is fair already. Mia wins about 5 games in 10."),
        ((MIA, bot("gentle")), {}, "Mia needs no head start. Mia wins about 6 games in 10."),
        (
            (MIA, bot("expert")),
            {"edition": "quick"},
            "A head start would not make this game fairer. Mia wins about 4 games in 10.",
        ),
    ],
)
def test_it_says_why_there_is_no_head_start(seats, rules, text):
    proposal = even_up(*seats, **rules)[0]
    assert (proposal.head_start, proposal.text) == (None, text)
    assert proposal.share_with == proposal.share_without


def test_in_teams_only_the_weaker_side_is_helped():
    mia, leo, *_ = even_up(MIA, LEO, MIA, bot("expert"), teams=True)
    assert mia.head_start
    assert (leo.head_start, leo.text[:24]) == (None, "Leo needs no head start.")
    assert mia.share_with + leo.share_with == pytest.approx(1, abs=0.002)


def test_only_little_seats_are_answered_and_only_for_a_whole_game():
    assert even_up(PERSON, bot("expert") | {"little": True}) == []
    with pytest.raises(PositionError, match="position"):
        fairness.even_up(replace(table(MIA, PERSON), position="red=4 blue="), ENGLISH)


@pytest.mark.parametrize("change", each_change(), ids=str)
def test_any_rules_get_a_head_start_that_they_allow_and_no_less_fair_a_game(change):
    for pegs in range(1, 5):
        options = settled({"pegs": pegs} | change)
        for players in (4,) if options["teams"] else range(2, len(COLOURS) + 1):
            (got,) = even_up(MIA, *[bot("expert")] * (players - 1), **options)
            assert (got.head_start or HeadStart()) in head_starts.ladder(Rules(**options))
            assert abs(got.share_with - got.fair_share) <= abs(got.share_without - got.fair_share)
