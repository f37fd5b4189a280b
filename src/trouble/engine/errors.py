"""One error for each kind of mistake."""

from trouble.engine.messages import Words


class TroubleError(Exception):
    """A mistake in what was asked for. Its message is written for the person who asked."""

    def __init__(self, words: Words = "", *more: object, for_programmers: str = "") -> None:
        """Pages show `words`. If `for_programmers` is given, `str(error)` is that instead."""
        super().__init__(for_programmers or str(words), *more)
        self._words = words


class NotationError(TroubleError, ValueError):
    """Text that cannot be read as a position."""


class PositionError(TroubleError, ValueError):
    """A position that cannot exist."""


class IllegalMoveError(TroubleError, ValueError):
    """A pop, move or take-back that the position does not allow."""


class RulesError(TroubleError, ValueError):
    """An unknown edition or option, or options that do not go together."""


class RecordError(TroubleError, ValueError):
    """A saved game that cannot be read or written."""


def words_of(error: TroubleError) -> Words:
    """An error's message, in a form that can still be translated."""
    return error._words


def check_type(
    given: object, kind: type, example: str, error: type[TroubleError] = TroubleError
) -> None:
    """Refuse a program's argument of the wrong type, and say how to make a right one."""
    if not isinstance(given, kind):
        raise error(f"Expected {kind.__name__}, not {type(given).__name__}. Use {example}.")
