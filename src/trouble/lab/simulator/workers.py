"""Shares ranges of games among threads, or among the workers of a Dask cluster."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, TypeVar

from trouble.engine.errors import TroubleError
from trouble.engine.text import quoted
from trouble.extras import install_command

T = TypeVar("T")
Play = Callable[[range, threading.Event | None], T | None]  # It returns None only if stopped.
_CONNECT_SECONDS = 10


def split(games: int, size: int) -> Iterator[range]:
    """The numbers up to `games`, in parts of this size."""
    return (range(start, min(start + size, games)) for start in range(0, games, size))


def _in_order(submit: Callable[[range], Any], parts: Iterator[range], ahead: int) -> Iterator[Any]:
    """Each part's future, with only a few submitted ahead so that memory stays flat."""
    waiting = deque(map(submit, islice(parts, ahead)))
    while waiting:
        waiting.extend(map(submit, islice(parts, 1)))
        yield waiting.popleft()


def on_threads(play: Play[T], parts: Iterator[range], threads: int) -> Generator[T, None, None]:
    """What `play` returns for each part, in order."""
    if threads == 1:
        yield from filter(None, (play(part, None) for part in parts))
        return
    stop, pool = threading.Event(), ThreadPoolExecutor(threads)
    try:
        for future in _in_order(lambda part: pool.submit(play, part, stop), parts, 2 * threads):
            yield future.result()
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def on_cluster(play: Play[T], parts: Iterator[range], address: str) -> Generator[T, None, None]:
    """The same, from the workers of the Dask scheduler at `address`."""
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
            lambda part: client.submit(play, part, None, pure=False), parts, ahead
        ):
            yield future.result()
