"""Runs a league, and ranks its bots."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial
from itertools import permutations
from operator import add

import numpy as np

from trouble.engine.errors import TroubleError
from trouble.engine.rules import Rules
from trouble.lab import machine
from trouble.lab.league import deals, judging
from trouble.lab.league.results import League, Standing
from trouble.lab.simulator import workers
from trouble.lab.simulator.matches import Match, Player, Run
from trouble.lab.simulator.run import CAP, SPECIALISE_FROM, read_players, seed_and_key
from trouble.lab.statistics import paired_share


def play_league(
    rules: Rules,
    bots: Sequence[Player],
    games: int,
    *,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    cap: int = CAP,
    judged: int = 1000,
    mistakes: int = 0,
    watch: Callable[[str, float], None] = lambda _doing, _done: None,
) -> League:
    """Play `games` between each pair, rounded up to an even number, and then judge each bot.

    `watch` is told what is being done, and the share of that which is done. Ctrl-C returns the
    deals that every pair has finished, marked `interrupted`.
    """
    if len(bots) < 2:
        raise TroubleError(f"Give two or more bots, such as tactical,random, not {len(bots)}.")
    wanted = (machine.whole_number("The number of games", games, 1, 10**12) + 1) // 2
    judged = machine.whole_number("The number of choices to judge", judged, 0, 10**6)
    mistakes = machine.whole_number("The number of mistakes", mistakes, 0, 10**6)
    seed, key = seed_and_key(seed)
    cap, threads = machine.whole_number("The cap", cap, 1, 10**6), machine.thread_count(threads)
    matches = {
        (a, b): Match(
            rules, read_players(rules, (bots[a], bots[b])), key, cap, games >= SPECIALISE_FROM
        )
        for a, b in permutations(range(len(bots)), 2)
    }
    names = [matches[bot, int(bot == 0)].names[0] for bot in range(len(bots))]
    for other in range(1, len(bots)):
        Run(matches[0, other], range(0))  # A bot that cannot play is refused before any game.
    play = partial(deals.play, matches, len(bots))
    parts = workers.split(wanted, deals.deals_in_a_part(matches))
    total = deals.Counts.of(np.zeros((0, len(bots), len(bots)), np.int64), 0)
    verdicts, interrupted = [judging.Verdict()] * len(bots), True
    with suppress(KeyboardInterrupt):
        if scheduler is None:
            has_users_bot = any(match.interpreted for match in matches.values())
            counted = workers.on_threads(play, parts, 1 if has_users_bot else threads)
        else:
            counted = workers.on_cluster(play, parts, scheduler)
        with closing(counted):
            for counts in counted:
                total = deals.Counts(*map(add, total, counts))
                watch(f"{2 * total.deals:,} games for each pair", total.deals / wanted)
        for bot, name in enumerate(names):
            watch(f"Judging {name}", bot / len(names))
            verdict = judging.judge(matches, bot, wanted, judged)
            verdicts[bot] = verdict._replace(mistakes=verdict.mistakes[:mistakes])
        interrupted = False
    return League(
        rules=rules,
        seed=seed,
        games=2 * total.deals,
        bots=_ranked(names, total, verdicts),
        cap=cap,
        capped=total.capped,
        interrupted=interrupted,
    )


def _ranked(
    names: Sequence[str], total: deals.Counts, verdicts: Sequence[judging.Verdict]
) -> tuple[Standing, ...]:
    wins, squares = total.wins.tolist(), total.pair_squares.tolist()
    order = sorted(range(len(names)), key=lambda bot: -sum(wins[bot]))

    def standing(bot: int) -> Standing:
        own_squares, games = int(total.bot_squares[bot]), 2 * (len(names) - 1)
        overall = paired_share(names[bot], sum(wins[bot]), own_squares, total.deals, games)
        against = tuple(
            paired_share(names[other], wins[bot][other], squares[bot][other], total.deals, 2)
            if other != bot
            else None
            for other in order
        )
        return Standing(**asdict(overall), against=against, **verdicts[bot]._asdict())

    return tuple(map(standing, order))
