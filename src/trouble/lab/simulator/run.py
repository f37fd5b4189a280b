"""Shares a simulation's games among threads, or among the workers of a Dask cluster."""

import hashlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import islice
from typing import Any

from threadpoolctl import threadpool_limits

from trouble.bots.registry import Bot, bot_name
from trouble.engine.errors import TroubleError
from trouble.engine.rules import Rules, given_rules
from trouble.engine.text import quoted
from trouble.extras import install_command
from trouble.lab import machine
from trouble.lab.results import Simulation
from trouble.lab.simulator.matches import Match, Player, Run, Tally
from trouble.lab.simulator.summary import summarise

CAP = 10_000
_SPECIALISE_FROM = 50_000  # From this many games, a kernel for just their rules is faster.
_CONNECT_SECONDS = 10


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
) -> Simulation:
    """`simulate`, calling `watch` with the number of games played so far."""
    games = machine.whole_number("The number of games", games, 1, 10**15)
    seed = secrets.randbits(32) if seed is None else seed
    seed = machine.whole_number("The seed", seed, -(2**128), 2**128)
    key = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8])
    cap, workers = machine.whole_number("The cap", cap, 1, 10**6), machine.thread_count(threads)
    match = Match(rules, _players(rules, bots), key, cap, games >= _SPECIALISE_FROM)
    size = match.games_in_a_part
    parts = (range(start, min(start + size, games)) for start in range(0, games, size))
    empty = Run(match, range(0))
    total, began = empty.tally, None
    # BLAS's threads would only wait for ours. A user's bot plays on one thread, and may want them.
    blas_threads = 1 if "expert" in match.players and not match.interpreted else None
    with suppress(KeyboardInterrupt), threadpool_limits(blas_threads, "blas"):
        if scheduler is None:
            empty.advance(1)  # Compiles, so that `seconds` is the time spent playing.
            tallies = _on_threads(match, parts, 1 if match.interpreted else workers)
        else:
            tallies = _on_cluster(match, parts, scheduler)
        began = time.perf_counter()
        with closing(tallies):
            for tally in tallies:
                total = Tally(*(old + new for old, new in zip(total, tally, strict=True)))
                watch(int(total.lengths.sum()))
    seconds = 0.0 if began is None else time.perf_counter() - began
    return summarise(match, [_name(p) for p in match.players], total, seed, games, seconds)


def _players(rules: Rules, bots: Sequence[Player]) -> tuple[Player, ...]:
    given = bots.split(",") if isinstance(bots, str) else list(bots)
    if rules.teams and len(given) not in (2, 4):
        raise TroubleError(f"Teams need two bots, or four, not {len(given)}.")
    if not 2 <= len(given) <= 4:
        raise TroubleError(f"Give two to four bots, such as tactical,random, not {len(given)}.")
    return tuple(
        (bot.strip() if ":" in bot else bot_name(bot)) if isinstance(bot, str) else bot
        for bot in given
    )


def _name(player: Player) -> str:
    return player if isinstance(player, str) else type(player).__name__


def _in_order(submit: Callable[[range], Any], parts: Iterator[range], ahead: int) -> Iterator[Any]:
    """Each part's future, with only a few submitted ahead so that memory stays flat."""
    waiting = deque(map(submit, islice(parts, ahead)))
    while waiting:
        waiting.extend(map(submit, islice(parts, 1)))
        yield waiting.popleft()


def _on_threads(match: Match, parts: Iterator[range], threads: int) -> Generator[Tally, None, None]:
    if threads == 1:
        yield from filter(None, map(match.play, parts))
        return
    stop, pool = threading.Event(), ThreadPoolExecutor(threads)
    try:
        for future in _in_order(
            lambda part: pool.submit(match.play, part, stop), parts, 2 * threads
        ):
            yield future.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _on_cluster(match: Match, parts: Iterator[range], address: str) -> Generator[Tally, None, None]:
    try:
        import distributed  # noqa: PLC0415 - an optional extra
    except ImportError:
        raise TroubleError(f"A cluster needs Dask. Run: {install_command('cluster')}") from None
    dask: Any = distributed
    try:
        if not dask.comm.get_address_host_port(address)[0]:
            raise ValueError("it has no host")
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise TroubleError(
            f"Cannot reach a Dask scheduler at {quoted(address)}: {error}"
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise TroubleError(f"The Dask scheduler at {quoted(address)} has no workers.") from None
        ahead = 4 * sum(client.nthreads().values())
        for future in _in_order(
            lambda part: client.submit(match.play, part, pure=False), parts, ahead
        ):
            yield future.result()
