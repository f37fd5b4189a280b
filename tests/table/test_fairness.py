"""Even it up, against games that the plain engine plays."""

import random
from dataclasses import replace

import pytest

from tests.tables import PERSON
from trouble import PositionError, Rules, bots
from trouble.app.jobs import finish
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import DEFAULT_COLOURS, POWER_SIDES
from trouble.engine.position import side_of
from trouble.lab import simulate
from trouble.table import fairness, head_starts, setup
from trouble.table.commands import NewSeat, NewTable
from trouble.table.head_starts import HeadStart

pytestmark = pytest.mark.slow
MIA = PERSON | {"name": "Mia", "little": True}
LEO = PERSON | {"name": "Leo", "little": True}


def bot(name):
    return {"kind": "bot", "bot": name}


def table(*seats, edition="classic", **options):
    colours = DEFAULT_COLOURS[len(seats)]
    listed = [NewSeat(colour=c, **seat) for c, seat in zip(colours, seats, strict=True)]
    return NewTable(edition=edition, options=options, seats=listed)


def even_up(*seats, **rules):
    return proposed(table(*seats, **rules))


def proposed(request):
    return finish(lambda: fairness.even_up(request, ENGLISH))


def pegs_of(proposal):
    return replace(proposal.head_start, evened=None)


def played_share(request, proposals, games):
    rules, rng = Rules.edition(request.edition, **request.options), random.Random(1)
    ahead = {s.colour: s.head_start for s in request.seats}
    ahead |= {proposal.colour: proposal.head_start for proposal in proposals}
    players = {
        s.colour: bots.create(s.bot or ("random" if s.little else "bumper"), seed)
        for seed, s in enumerate(request.seats)
    }
    won, starters = 0, [proposals[0].colour] if rules.first == "youngest" else list(ahead)
    for _ in range(games):
        position = head_starts.start_position(rules, ahead, rng.choice(starters))
        while not position.is_over:
            power = rng.choice(POWER_SIDES) if rules.power_die else None
            position = position.pop(rng.randint(1, 6), power)[0]
            if position.moves:
                position = position.play(players[position.turn].choose(position))[0]
        won += position.winners[0] in side_of(position, proposals[0].colour)
    return won / games


@pytest.mark.parametrize(
    "asked",
    [
        table(MIA, bot("bumper")),
        table(MIA, bot("bumper"), edition="junior"),
        table(MIA, PERSON | {"head_start": HeadStart(False, 1)}, pegs=3, third_six="lost"),
        table(MIA, LEO, PERSON | {"head_start": HeadStart(True, 1)}, pegs=3, lane="bounce"),
        table(MIA, bot("gentle"), PERSON, PERSON, edition="quick", pegs=3, bump_pops=True),
        table(MIA, PERSON, MIA, PERSON, teams=True, pegs=3, empty_track="any_number"),
    ],
    ids=["classic", "junior", "two", "three", "four", "teams"],
)
def test_a_proposal_wins_the_share_that_it_says(asked):
    proposals = proposed(asked)
    # With 600 games, luck is within 0.04 nineteen times in twenty.
    assert played_share(asked, proposals, 600) == pytest.approx(proposals[0].share_with, abs=0.06)
    # Where each has a peg in Finish, one more on Start jumps from 43 wins in 100 to 56.
    reach = 0.09 if "third_six" in asked.options else 0.05
    assert proposals[0].share_with == pytest.approx(proposals[0].fair_share, abs=reach)


@pytest.mark.parametrize(("rival", "edition"), [("expert", "classic"), ("tactical", "warp")])
def test_a_weighted_stand_in_is_as_strong_as_its_bot(rival, edition):
    rules = Rules.edition(edition, first="highest_pop")
    real = simulate(rules, ["random", rival], 3000, seed=1, threads=1).bots[0].share
    (proposal,) = even_up(MIA, bot(rival), edition=edition, first="highest_pop")
    assert proposal.share_without == pytest.approx(real, abs=0.04)


def test_a_little_player_hears_what_it_is_and_it_holds_only_for_its_own_table():
    (proposal,) = even_up(MIA | {"head_start": HeadStart(True, 9)}, bot("tactical"))
    assert proposal.text.startswith("Mia begins with ")
    assert proposal.text.endswith(
        "With this, Mia wins about 5 games in 10. Without it, that would be about 3 games in 10."
    )
    mia = MIA | {"head_start": proposal.head_start}
    same, *others = (
        table(mia, bot("tactical")),
        table(mia, bot("gentle")),
        table(mia, bot("tactical"), pegs=3),
        table(mia, bot("tactical") | {"head_start": HeadStart(True)}),
    )
    assert setup.is_evened(same) and setup.from_request(same, "").seats[0].head_start.evened
    for other in others:
        assert not (
            setup.is_evened(other) or setup.from_request(other, "").seats[0].head_start.evened
        )


@pytest.mark.parametrize(
    ("seats", "rules", "text"),
    [
        ((MIA, bot("random")), {}, "This game is fair already. Mia wins about 5 games in 10."),
        ((MIA, LEO, LEO), {}, "This game is fair already. Mia wins about 3 games in 10."),
        ((MIA, bot("gentle")), {}, "Mia needs no head start. Mia wins about 6 games in 10."),
    ],
)
def test_it_says_why_there_is_no_head_start(seats, rules, text):
    proposal = even_up(*seats, **rules)[0]
    assert (pegs_of(proposal), proposal.text) == (HeadStart(), text)
    assert proposal.share_with == proposal.share_without


def test_in_teams_only_the_weaker_side_is_helped():
    mia, leo, *_ = even_up(MIA, LEO, MIA, bot("expert"), teams=True)
    assert pegs_of(mia) != HeadStart()
    assert (pegs_of(leo), leo.text[:24]) == (HeadStart(), "Leo needs no head start.")
    assert mia.share_with + leo.share_with == pytest.approx(1, abs=0.002)


def test_only_little_seats_are_answered_and_only_for_a_whole_game():
    assert even_up(PERSON, bot("expert") | {"little": True}) == []
    with pytest.raises(PositionError, match="position"):
        proposed(replace(table(MIA, PERSON), position="red=4 blue="))
