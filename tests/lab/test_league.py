import csv
import json
import shlex
from math import comb
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.commands import trouble
from trouble import Position, Rules
from trouble.coach import chances
from trouble.lab import simulate
from trouble.lab.league.run import play_league
from trouble.lab.statistics import paired_share, share
from trouble.referee.links import read_link

pytestmark = pytest.mark.slow


class Best:
    def choose(self, position):
        return max((odds := chances(position)), key=odds.get)


class Last:
    def choose(self, position):
        return position.moves[-1]


@pytest.mark.parametrize("rules", [Rules(), Rules(teams=True, pegs=2)])
def test_a_pair_plays_the_simulators_games_in_both_seatings(rules):
    league = play_league(rules, ["random", "tactical", "gentle"], 601, seed=3, judged=0, cap=150)
    assert (league.games, league.bots[0].name) == (602, "tactical")
    assert league.capped == 3 * 602 - sum(bot.wins for bot in league.bots) > 0
    for bot in league.bots:
        for pair in filter(None, bot.against):
            one = simulate(rules, [bot.name, pair.name], 301, seed=3, cap=150).bots[0]
            other = simulate(rules, [pair.name, bot.name], 301, seed=3, cap=150).bots[1]
            assert pair.wins == one.wins + other.wins


def test_the_same_dice_cancel_the_luck_between_equal_bots():
    first, second = play_league(Rules(), ["bumper", "bumper"], 400, seed=1, judged=0).bots
    assert first.wins == second.wins == 200
    unpaired = share("", 200, 400)
    assert unpaired.low < first.low < 0.5 < first.high < unpaired.high


@pytest.mark.parametrize(("split", "both"), [(0, 0.55), (0.9, 0.08), (0.45, 0.35)])
def test_intervals_hold_the_truth_however_a_deals_games_are_linked(split, both):
    held = 0  # The exact chance, over every way that 100 deals can go.
    for ones in range(101):
        for twos in range(101 - ones):
            found = paired_share("", ones + 2 * twos, ones + 4 * twos, 100, 2)
            if found.low <= split / 2 + both <= found.high:
                chance = split**ones * both**twos * (1 - split - both) ** (100 - ones - twos)
                held += comb(100, ones) * comb(100 - ones, twos) * chance
    assert 0.94 <= held <= 0.995


def test_threads_and_a_cluster_give_the_same_league(tmp_path):
    from distributed import LocalCluster  # noqa: PLC0415

    def play(**where):
        return play_league(Rules(pegs=2), ["bumper", "random"], 20_000, seed=2, judged=0, **where)

    with LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        assert play(threads=1) == play(threads=3) == play(scheduler=cluster.scheduler_address)


def test_ctrl_c_reports_the_deals_that_every_pair_has_finished():
    def interrupt(*_):
        raise KeyboardInterrupt

    bots = ["bumper", Last()]
    cut = play_league(Rules(pegs=2), bots, 10_000, seed=1, watch=interrupt)
    assert cut.interrupted
    assert cut.bots == play_league(Rules(pegs=2), bots, cut.games, seed=1, judged=0).bots


def test_skill_is_of_a_bots_own_choices_and_needs_enough_of_them():
    league = play_league(Rules(), [Best(), "random"], 8, seed=1, judged=100, mistakes=2)
    best, other = sorted(league.bots, key=lambda bot: bot.name)
    assert (best.skill, best.judged, best.mistakes) == (100, 100, ())
    assert other.skill < 50
    assert other.mistakes[0].cost >= other.mistakes[1].cost > 0
    for bot in play_league(Rules(pegs=1), ["bumper", "random"], 4).bots:
        assert (bot.skill, bot.judged) == (None, 0)


def test_the_command_reports_in_every_form_and_its_mistakes_open(tmp_path):
    flags = ("--edition", "power", "--rule", "pegs=3", "--games", 200, "--seed", 1)
    command = ("league", "--bots", "random, Tactical,gentle", *flags, "--judge", 20)
    found = json.loads(trouble(*command, "--mistakes", 1, "--json").stdout)["bots"]
    assert [bot["name"] for bot in found] == ["tactical", "random", "gentle"]
    rows = list(csv.DictReader(trouble(*command, "--csv").stdout.splitlines()))
    assert [int(r["wins"]) for r in rows if not r["against"]] == [bot["wins"] for bot in found]
    table = trouble(*command, "--mistakes", 1, "--plot", tmp_path / "league.png").stdout
    assert f"{found[0]['share']:.1%}" in table
    assert (tmp_path / "league.png").read_bytes().startswith(b"\x89PNG")

    *_, draw, address = table.splitlines()
    trouble(*shlex.split(draw)[1:], cwd=tmp_path)
    assert (tmp_path / "mistake-3-1.svg").read_text().startswith("<svg")
    link, [mistake] = read_link(dict(parse_qsl(urlsplit(address).query))), found[-1]["mistakes"]
    assert link.rules == Rules.edition("power", pegs=3)
    position = Position.parse(link.fields["position"], link.rules)
    odds = {str(move): chance for move, chance in chances(position).items()}
    assert mistake["cost"] == round(odds[mistake["best"]] - odds[mistake["played"]], 4)
