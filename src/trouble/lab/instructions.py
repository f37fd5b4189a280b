"""Steps that Numba has no way to say, written in LLVM's own terms. Only compiled code calls them.

Each takes the types of its arguments, and returns its signature and a function that emits it.
LLVM turns them into what the processor has.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

STRIP = 64  # Floats that are compared at once.
LANES = 16  # Numbers in a vector.
_INT = ir.IntType(32)
_INTS, _FLOATS = ir.VectorType(_INT, LANES), ir.VectorType(ir.FloatType(), LANES)
_SIXTEEN, _HIGH = _INTS([16] * LANES), _INTS([-1 << 16] * LANES)
_variable: Any = cgutils.alloca_once_value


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


def _weigh(_typing: Any, weights: Any, given: Any, out: Any, width: Any) -> Any:
    """Add up `given[row] * weights[row]` over the values above zero, into `out`.

    `width`, the vectors in a row, is a constant, so that the sums stay in registers. Each 32 bits
    hold the top halves of two floats, one for each of two vectors of `out`.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pairs, factors, result, _ = _unpacked(context, builder, signature, arguments)
        sums = [_variable(builder, _FLOATS(None)) for _ in range(2 * width.literal_value)]

        def add_row(row: Any) -> None:
            factor = builder.load(builder.gep(factors, [row]))
            first = builder.insert_element(_FLOATS(None), factor, _INT(0))
            spread = builder.shuffle_vector(first, first, _INTS(None))
            start = builder.mul(row, row.type(width.literal_value))
            for n, total in enumerate(sums):
                index = builder.add(start, row.type(n // 2))
                pair = builder.load(_vector_at(builder, pairs, _INTS, index), align=4)
                half = builder.and_(pair, _HIGH) if n % 2 else builder.shl(pair, _SIXTEEN)
                term = builder.fmul(spread, builder.bitcast(half, _FLOATS), flags=["contract"])
                builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)

        size = context.make_array(given)(context, builder, arguments[1]).nitems
        _for_each_positive(builder, factors, size, add_row)
        for n, total in enumerate(sums):
            builder.store(builder.load(total), _vector_at(builder, result, _FLOATS, _INT(n)), 4)

    return numba.void(weights, given, out, width), emit


def _for_each_positive(builder: Any, floats: Any, size: Any, body: Callable[[Any], None]) -> None:
    """Emit `body` for the index of each value above zero, found from a mask of a whole strip."""
    number, kind = size.type, ir.VectorType(ir.FloatType(), STRIP)
    with cgutils.for_range(builder, builder.udiv(size, number(STRIP))) as strip:
        values = builder.load(_vector_at(builder, floats, kind, strip.index), align=4)
        mask = builder.bitcast(builder.fcmp_ordered(">", values, kind(None)), number)
        rest = _variable(builder, mask)
        with cgutils.for_range(builder, builder.ctpop(mask)):
            bits = builder.load(rest)
            builder.store(builder.and_(bits, builder.sub(bits, number(1))), rest)
            lowest = builder.cttz(bits, cgutils.true_bit)
            body(builder.add(builder.mul(strip.index, number(STRIP)), lowest))


def _unpacked(context: Any, builder: Any, signature: Any, arguments: Any) -> list[Any]:
    """The arguments, with each array as the address of its first value."""
    return [
        context.make_array(kind)(context, builder, given).data
        if isinstance(kind, numba.types.Array)
        else given
        for kind, given in zip(signature.args, arguments, strict=True)
    ]


def _vector_at(builder: Any, data: Any, kind: Any, index: Any) -> Any:
    return builder.gep(builder.bitcast(data, kind.as_pointer()), [index])


population: Any = intrinsic(_population)
prefetch: Any = intrinsic(_prefetch)
weigh: Any = intrinsic(prefer_literal=True)(_weigh)
