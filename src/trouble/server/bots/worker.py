"""The program that runs one bot. Its arguments are `module:Class` and the seconds for a choice.

It answers each line of input with a line of output, both in JSON. A question has `options` and a
`position`, and an answer a `source` or a `problem`. The first answer comes unasked, and is empty
if the bot has loaded. The program ends when its input closes.
"""

import faulthandler
import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from trouble.bots.custom import from_flag
from trouble.engine.errors import TroubleError
from trouble.engine.position import Position
from trouble.engine.rules import Rules

_LOADING_SECONDS = 60


def main(spec: str, seconds: int) -> None:
    """Load the bot and answer questions. If it cannot be loaded, say so once and end."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this.
    questions, answers = _take_pipes()
    if sys.platform != "win32":
        os.nice(5)
        # A process that the bot forks must not keep the server waiting for an answer.
        os.register_at_fork(after_in_child=answers.close)

    def answer(**fields: str) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    try:
        with _deadline(_LOADING_SECONDS):
            bot = from_flag(spec)
    except TroubleError as error:
        return answer(problem=str(error))
    answer()
    for line in questions:
        asked = json.loads(line)
        position = Position.parse(asked["position"], Rules.edition(**asked["options"]))
        try:
            with _deadline(seconds):
                source = str(bot.choose(position))
        except TroubleError as error:
            answer(problem=str(error))
        else:
            answer(source=source)
    return None


def _take_pipes() -> tuple[TextIO, TextIO]:
    """The server's pipes. The bot is left no input, and what it prints goes to standard error."""
    pipes = os.fdopen(os.dup(0), encoding="ascii"), os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


@contextmanager
def _deadline(seconds: int) -> Iterator[None]:
    """Past it, print where the bot is and end this process.

    That needs neither Python's lock nor the server, so no busy loop can outlive either.
    """
    faulthandler.dump_traceback_later(seconds, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # The server has gone.
        main(sys.argv[1], int(sys.argv[2]))
