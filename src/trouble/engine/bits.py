"""Bit tricks that the rules need. `lab` compiles `count` to one processor instruction."""


def count(mask: int) -> int:
    """How many bits are set."""
    return mask.bit_count()


def lowest(mask: int) -> int:
    """The lowest set bit alone, or 0."""
    return mask & -mask  # Negating flips every bit above the lowest set one.


def nth(mask: int, index: int) -> int:
    """The set bit with `index` set bits below it, for an index up to 3."""
    # `mask & (mask - 1)` clears the lowest set bit, so this clears `index` of them with no loop.
    mask &= mask - (index > 0)
    mask &= mask - (index > 1)
    mask &= mask - (index > 2)
    return lowest(mask)
