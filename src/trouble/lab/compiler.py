"""Compiles the engine's own rule functions, and the bots' scores, with Numba."""

import hashlib
import inspect
from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import DTypeLike, NDArray

from trouble.bots import plies, scores
from trouble.engine import bits, core, turn
from trouble.lab import instructions

_Function = TypeVar("_Function", bound=Callable[..., Any])
_RULE_MODULES = (bits, core, turn, plies, scores)
_LINE = 64  # Bytes.


def inlined(function: _Function) -> _Function:
    """Let compiled code call a plain function. Inlining lets constant rules fold away."""
    register_jitable(forceinline=True, error_model="numpy")(function)
    return function


def compiled(function: _Function, variant: str = "") -> _Function:
    """Compile on first use, to run without the interpreter lock, and keep the result on disk.

    The function may call the rules, `instructions` and anything in its own file. Numba notices
    edits to that file only, so the name under which it is cached carries a digest of the others.
    """
    function.__qualname__ = f"{function.__name__}{variant}_{_rules_digest()}"
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    try:
        return cast(_Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # No cache folder can be written.
        return cast(_Function, numba.njit(**options)(function))


def aligned_zeros(size: int, kind: DTypeLike) -> NDArray[Any]:
    """An array that starts on a line of the processor's cache, so that no vector straddles two."""
    length = size * np.dtype(kind).itemsize
    room = np.zeros(length + _LINE, np.uint8)
    return room[-room.ctypes.data % _LINE :][:length].view(kind)


@cache
def _rules_digest() -> str:
    source = "".join(inspect.getsource(module) for module in (*_RULE_MODULES, instructions))
    return hashlib.sha256(source.encode()).hexdigest()[:16]


def _register(module: ModuleType) -> None:
    for function in vars(module).values():
        defined_here = isinstance(function, FunctionType) and function.__module__ == module.__name__
        if defined_here and function is not bits.count:
            inlined(function)


def _count(mask: Any) -> Any:
    return instructions.population(mask)


def _choose_count(mask: Any) -> Any:
    return _count


overload(bits.count, jit_options={"forceinline": True})(_choose_count)
for _module in _RULE_MODULES:
    _register(_module)
