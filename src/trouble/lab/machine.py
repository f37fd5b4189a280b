"""This computer's cores and free memory."""

from contextlib import suppress
from pathlib import Path

import psutil

from trouble.engine.errors import TroubleError
from trouble.engine.text import quoted

_MOST_THREADS = 1024


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """The value, if it is a whole number in range."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TroubleError(f"{name} must be a whole number, not {quoted(value)}.")
    number: int = value.__index__()
    if not least <= number <= most:
        raise TroubleError(f"{name} must be from {least:,} to {most:,}, not {quoted(value)}.")
    return number


def thread_count(threads: int | None) -> int:
    """The threads asked for, or one for each core that this process may use."""
    if threads is not None:
        return whole_number("The number of threads", threads, 1, _MOST_THREADS)
    process = psutil.Process()
    return (
        len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count() or 1
    )


def free_memory() -> int:
    """Bytes of memory available, within a Linux container's limit if there is one."""
    available = int(psutil.virtual_memory().available)
    for limit in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            available = min(available, int(Path("/sys/fs/cgroup", limit).read_text("ascii")))
    return available


def size_text(size: int) -> str:
    """A number of bytes, for people."""
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 1):.0f} MB"
