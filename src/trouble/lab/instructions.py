"""Steps that Numba has no way to say, written in LLVM's own terms. Only compiled code calls them.

Each takes the types of its arguments, and returns its signature and a function that emits it.
LLVM turns them into what the processor has.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

STRIP = 64  # Floats that are worked on together, and stay in the processor's registers.
_INT, _STRIP = ir.IntType(32), ir.VectorType(ir.FloatType(), STRIP)


def _population(_typing: Any, _mask: Any) -> Any:
    """How many bits are set."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), emit


def _prefetch(_typing: Any, array: Any, _index: Any) -> Any:
    """Ask for `array[index]` to be brought near. An index out of range does no harm."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data, index = _unpacked(context, builder, signature, arguments)
        address = builder.bitcast(builder.gep(data, [index]), ir.IntType(8).as_pointer())
        kind = ir.FunctionType(ir.VoidType(), [address.type, _INT, _INT, _INT])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        to_read, keep_close, as_data = _INT(0), _INT(3), _INT(1)
        builder.call(function, [address, to_read, keep_close, as_data])

    return numba.void(array, numba.int64), emit


def _positives(_typing: Any, floats: Any, _start: Any) -> Any:
    """A mask of the values above zero in the strip from `floats[start]`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data, start = _unpacked(context, builder, signature, arguments)
        strip = builder.load(_strip_at(builder, data, start), align=4)
        return builder.bitcast(builder.fcmp_ordered(">", strip, _STRIP(None)), ir.IntType(STRIP))

    return numba.int64(floats, numba.int64), emit


def _weigh(
    _typing: Any, strips: Any, given: Any, rows: Any, _count: Any, out: Any, _at: Any
) -> Any:
    """Add up `given[row] * strips[at // STRIP, row]` over `rows[:count]`, into `out[at:]`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data, factors, numbers, count, result, at = _unpacked(
            context, builder, signature, arguments
        )
        shape = context.make_array(strips)(context, builder, arguments[0]).shape
        data = builder.gep(data, [builder.mul(at, builder.extract_value(shape, 1))])
        total = cgutils.alloca_once_value(builder, _STRIP(None))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, count) as loop:
            row = builder.load(builder.gep(numbers, [loop.index]))
            factor = builder.load(builder.gep(factors, [row]))
            first = builder.insert_element(_STRIP(None), factor, _INT(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(_INT, STRIP)(None))
            strip = _strip_at(builder, data, builder.mul(row, row.type(STRIP)))
            product = builder.fmul(spread, builder.load(strip, align=4))
            builder.store(builder.fadd(builder.load(total), product), total)
        builder.store(builder.load(total), _strip_at(builder, result, at), align=4)

    return numba.void(strips, given, rows, numba.int64, out, numba.int64), emit


def _unpacked(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments, with each array as the address of its first value."""
    return [
        context.make_array(kind)(context, builder, given).data
        if isinstance(kind, numba.types.Array)
        else given
        for kind, given in zip(signature.args, arguments, strict=True)
    ]


def _strip_at(builder: Any, data: Any, index: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), _STRIP.as_pointer())


population: Any = intrinsic(_population)
prefetch: Any = intrinsic(_prefetch)
positives: Any = intrinsic(_positives)
weigh: Any = intrinsic(_weigh)
