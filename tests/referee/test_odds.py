"""The referee's figures: that they are right, repeat, and claim nothing that could be luck."""

import csv
import io
from functools import partial
from random import Random

import pytest

from trouble import Dice, Game, Rules, bots
from trouble.app.jobs import finish
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import DEFAULT_COLOURS
from trouble.engine.rules import EDITIONS
from trouble.referee.odds import runs
from trouble.referee.odds.estimates import Estimate, share_of
from trouble.referee.odds.findings import finding
from trouble.referee.odds.runs import Tally
from trouble.referee.odds.studies import Study, measured, minutes
from trouble.referee.odds.trials import Arm, Trial
from trouble.table import pace
from trouble.web.catalogues import Catalogues


def played(*wanted):
    tallies = dict.fromkeys(wanted, Tally())
    while not all(tally.is_whole for tally in tallies.values()):
        tallies = finish(partial(runs.play_part, tallies))
    return tallies


def stored(edition, players, topic):
    study = Study(Rules.edition(edition), players)
    return finding(study, topic, {run: measured(run) for run in study.runs(topic)}, ENGLISH)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_question_about_an_edition_is_answered_already(edition):
    for players in (2, 3, 4):
        for topic in ("luck", "first", "tips", "length", "shorter"):
            assert stored(edition, players, topic).done == 1


def test_the_editions_answers_are_the_known_ones():
    assert stored("classic", 2, "luck").sentence.startswith("It is mostly luck")
    assert stored("modern", 4, "luck").sentence.startswith("Choices count for a lot")
    assert stored("classic", 2, "first").sentence.startswith("Hardly: whoever starts wins about 51")
    assert stored("junior", 2, "first").sentence.startswith("Yes")
    assert stored("modern", 2, "first").sentence.startswith("It seems not")
    tips = {bar.key: bar for bar in stored("modern", 2, "tips").bars}
    assert (tips["rush"].value, tips["rush"].verdict) == (pytest.approx(60.6, abs=1), "more")
    assert tips["out"].says.startswith("It backfires")
    rules = {bar.key: bar for bar in stored("classic", 4, "shorter").bars}
    assert rules["pegs=2"].says.startswith("Saves about")
    assert rules["play_on=true"].says.startswith("Adds about")
    assert rules["one=others_enter"].label.endswith(", Exact count to Finish: No")


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "players"), [("quick", 3), ("junior", 4), ("power", 2)])
def test_games_played_on_the_spot_agree_with_the_large_runs(edition, players):
    study = Study(Rules.edition(edition), players)
    wanted = [study.careful, study.random, study.tips["rush"], study.length]
    for run, tally in played(*(run._replace(games=576) for run in wanted)).items():
        large = measured(run)
        for figure in (Tally.share, partial(Tally.share, order=0), minutes):
            assert figure(tally).minus(figure(large)).verdict == "same"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules(), 2), (Rules.edition("warp"), 3), (Rules.edition("quick", play_on=True), 4)],
    ids=str,
)
def test_the_minutes_are_those_of_the_tables_own_pace(rules, players):
    bot, games, ms = bots.create("bumper", seed=1), 100, 0
    for seed in range(games):
        game = Game(rules, DEFAULT_COLOURS[players], dice=Dice.seeded(seed))
        while not game.is_over:
            events = game.play(bot.choose(game.position)) if game.position.moves else game.pop()
            ms += 1500 + sum(pace.event_ms(event, "normal") for event in events)
    said = minutes(measured(Study(rules, players).length)).value
    assert ms / games / 60_000 == pytest.approx(said, rel=0.12)


def test_a_run_does_not_depend_on_its_parts_or_its_company(monkeypatch):
    study = Study(Rules.edition("quick", teams=True), 2)
    run = study.careful._replace(most_pops=3000)
    alone = played(run)[run]
    monkeypatch.setattr(runs, "_PART", 100)
    assert played(study.length._replace(games=9), run)[run] == alone
    assert (alone.games % 16, sum(alone.by_order[:2])) == (0, alone.games)


def test_a_fair_coin_seldom_passes_for_a_difference():
    random = Random(1)
    samples = (share_of(random.getrandbits(400).bit_count(), 400) for _ in range(5000))
    assert sum(each.minus(Estimate(50)).verdict != "same" for each in samples) < 30
    assert share_of(29, 29).minus(Estimate(50)).verdict == "same"
    assert share_of(280, 400).minus(Estimate(50)).verdict == "more"


def test_nothing_is_claimed_before_games_have_been_played():
    study = Study(Rules(must_bump=True, pegs=3), 3)
    for topic in ("luck", "first", "tips", "length", "shorter"):
        found = finding(study, topic, dict.fromkeys(study.runs(topic), Tally()), ENGLISH)
        assert (found.sentence, found.done) == ("Too few games have been played to say.", 0)
        assert {bar.verdict for bar in found.bars} == {"same"}


@pytest.mark.slow
def test_a_trial_finds_real_differences_alone_and_keeps_a_name_as_text():
    quick = Rules.edition("quick")
    same = Trial([Arm(quick, "Quick", "random")] * 2, 2, seed=1)
    sentences = {each.sentence for each in same.findings(played(*same.runs), ENGLISH)}
    assert sentences == {"Any difference here could be luck."}

    name = '=1+1, "Åsa"'
    trial = Trial(
        [Arm(quick, "Quick", "random"), Arm(Rules.edition("junior"), name, "random")], 2, 1
    )
    tallies = played(*trial.runs)
    assert trial.findings(tallies, ENGLISH)[2].sentence == "There is more waiting with A (Quick)."
    file = trial.as_csv(tallies, ENGLISH).encode()
    first, second = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert (first["Trial"], first["Games"], second["Rules"]) == ("A", "1000", f"'{name}")
    assert float(first["Pops in a game"]) == pytest.approx(38, abs=2)


@pytest.mark.parametrize("code", ["de", "es", "fi", "fr"])
def test_a_spreadsheet_with_decimal_commas_gets_semicolons(code):
    trial = Trial([Arm(Rules(), 'Å; "ours"', "random"), Arm(Rules(), "Classic", "rush")], 2, 7)
    tally = Tally(games=1000, wins=505, pops=111_250, squares=(2 * 10**7, 0, 0))
    file = trial.as_csv(dict.fromkeys(trial.runs, tally), Catalogues().find(code))
    heads, first, second = csv.reader(io.StringIO(file.removeprefix("\ufeff")), delimiter=";")
    assert len(set(heads)) == len(first) == len(second) == 15
    assert "Games" not in heads
    assert (first[1], first[7], first[9]) == ('Å; "ours"', "50,50", "111,25")


def test_it_is_not_called_all_luck_until_every_game_has_been_played():
    study = Study(Rules(pegs=1), 2)
    early, whole = (
        finding(study, "luck", {study.careful: Tally(200, 105, is_whole=is_whole)}, ENGLISH)
        for is_whole in (False, True)
    )
    assert early.sentence == "Too few games have been played to say."
    assert whole.sentence.startswith("It looks like all luck")


def test_how_much_is_luck_is_not_said_while_the_margin_covers_both_answers():
    study = Study(Rules(pegs=3), 2)
    few, many = (
        finding(study, "luck", {study.careful: Tally(36 * n, 26 * n)}, ENGLISH) for n in (1, 100)
    )
    assert few.sentence.startswith("Both luck and choices count")
    assert many.sentence.startswith("It is mostly luck")


def test_no_tip_is_dismissed_while_its_games_are_still_to_come():
    study = Study(Rules(pegs=3), 2)
    tallies = dict.fromkeys(study.runs("tips"), Tally(100, 55))
    found = finding(study, "tips", tallies | {study.tips["rush"]: Tally(100, 80)}, ENGLISH)
    assert found.sentence == "Too few games have been played to say."
    assert [bar.says[:8] for bar in found.bars] == ["Too earl"] * 4 + ["It helps"]


def test_a_teams_wins_are_compared_only_with_those_of_one_of_two_players():
    def wins(players):
        arms = [Arm(Rules(teams=True), "Teams", "random"), Arm(Rules(), "Classic", "rush")]
        trial = Trial(arms, players, 1)
        tallies = dict(zip(trial.runs, (Tally(1000, 500), Tally(1000, 330)), strict=True))
        return trial.findings(tallies, ENGLISH)[0]

    assert wins(2).sentence.startswith("There are more wins with A")
    assert wins(3).sentence.endswith("luck alone wins 50 games in 100 with A, and 33 with B.")
    assert {bar.verdict for bar in wins(3).bars} == {"same"}
