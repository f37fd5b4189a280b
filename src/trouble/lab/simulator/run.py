"""Runs a simulation."""

import hashlib
import secrets
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from trouble.bots.custom import exact_spec
from trouble.bots.registry import Bot
from trouble.engine.errors import TroubleError
from trouble.engine.rules import Rules, given_rules
from trouble.lab import machine
from trouble.lab.results import Simulation
from trouble.lab.simulator import records, workers
from trouble.lab.simulator.matches import Match, Player, Run, Tally
from trouble.lab.simulator.summary import summarise

T = TypeVar("T")
CAP = 10_000
_RECORDED_AT_ONCE = 96
SPECIALISE_FROM = 50_000  # From this many games, a kernel for just their rules is faster.


def simulate(
    rules: Rules | None = None,
    bots: Sequence[str | Bot] = ("random", "random"),
    games: int = 10_000,
    *,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    cap: int = CAP,
) -> Simulation:
    """Play bots against each other, rotating their seats and who starts.

    A bot is a built-in name, `"module:Class"`, or any object with `choose`. With `teams`, give two
    bots, or four of which the first and third are partners. A game stops at `cap` pops. The same
    seed gives the same result on any number of `threads`, or on the Dask cluster at `scheduler`.
    Ctrl-C returns the games played so far, marked `interrupted`.
    """
    return simulate_watched(given_rules(rules), bots, games, seed, threads, scheduler, cap)


def simulate_watched(
    rules: Rules,
    bots: Sequence[Player],
    games: int,
    seed: int | None,
    threads: int | None = None,
    scheduler: str | None = None,
    cap: int = CAP,
    watch: Callable[[int], None] = lambda _played: None,
    folder: Path | None = None,
) -> Simulation:
    """`simulate`, calling `watch` with the number of games played so far.

    Given a `folder`, it saves every game's record there.
    """
    games = machine.whole_number("The number of games", games, 1, 10**15)
    seed, key = seed_and_key(seed)
    cap, threads = machine.whole_number("The cap", cap, 1, 10**6), machine.thread_count(threads)
    match = Match(rules, read_players(rules, bots), key, cap, games >= SPECIALISE_FROM)
    empty = Run(match, range(0))
    total, began = empty.tally, None
    if folder is not None:
        records.prepare_folder(folder)

    def shared_out(play: workers.Play[T], size: int) -> Generator[T, None, None]:
        parts = workers.split(games, size)
        if scheduler is not None:
            return workers.on_cluster(play, parts, scheduler)
        empty.advance(1)  # Compiles, so that `seconds` is the time spent playing.
        return workers.on_threads(play, parts, 1 if match.interpreted else threads)

    with suppress(KeyboardInterrupt):
        if folder is None:
            tallies = shared_out(match.play, match.games_in_a_part)
        else:
            size = min(match.games_in_a_part, _RECORDED_AT_ONCE)
            recordings = shared_out(partial(records.record, match), size)
            tallies = records.saved(match, recordings, folder, games)
        began = time.perf_counter()
        with closing(tallies):
            for tally in tallies:
                total = Tally(*(old + new for old, new in zip(total, tally, strict=True)))
                watch(int(total.lengths.sum()))
    seconds = 0.0 if began is None else time.perf_counter() - began
    return summarise(match, match.names, total, seed, games, seconds)


def seed_and_key(seed: int | None) -> tuple[int, int]:
    """The seed that was given, or a new one, and the kernel's key for it."""
    seed = secrets.randbits(32) if seed is None else seed
    seed = machine.whole_number("The seed", seed, -(2**128), 2**128)
    return seed, int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8])


def read_players(rules: Rules, bots: Sequence[Player]) -> tuple[Player, ...]:
    """The bots of one game, with their exact names."""
    given = bots.split(",") if isinstance(bots, str) else list(bots)
    if rules.teams and len(given) not in (2, 4):
        raise TroubleError(f"Teams need two bots, or four, not {len(given)}.")
    if not 2 <= len(given) <= 4:
        raise TroubleError(f"Give two to four bots, such as tactical,random, not {len(given)}.")
    return tuple(exact_spec(bot) if isinstance(bot, str) else bot for bot in given)
