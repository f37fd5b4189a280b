"""Background work that nobody is waiting for. It is done one piece at a time."""

from collections.abc import Awaitable, Callable


class Backlog:
    """A queue that holds each key once."""

    def __init__(self) -> None:
        self._waiting: dict[str, Callable[[], Awaitable[None]]] = {}
        self._is_running = False

    async def do(self, key: str, work: Callable[[], Awaitable[None]]) -> None:
        """Queue some work. If no other call is going through the queue, this one does."""
        self._waiting[key] = work
        if self._is_running:
            return
        self._is_running = True
        try:
            while self._waiting:
                await self._waiting.pop(next(iter(self._waiting)))()
        finally:
            self._is_running = False
