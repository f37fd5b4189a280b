"""A board as one self-contained SVG. It spans -500 to 500, with red's corner at the bottom left."""

from collections.abc import Iterator

from trouble.engine.core import DOUBLE_TROUBLE_SPACES, RING, SIDE, WARP_SPACES
from trouble.engine.pieces import COLOURS, HOME, Colour, places_in
from trouble.engine.position import Position, check_position

Point = tuple[int, int]

# The bottom left corner's. The other three are quarter turns of it.
_SIDE = ((-350, 272), (-431, 192), (-431, 96), (-431, 0), (-431, -96), (-431, -192), (-350, -272))
_LANE = ((-256, 256), (-209, 209), (-162, 162), (-115, 115))
_HOME = ((-438, 442), (-441, 350), (-350, 441), (-366, 366))
_PAINT = {"red": "#e0303a", "green": "#1d9a4b", "blue": "#2f6fe0", "yellow": "#f5bd1f"}
_INK = "#241645"
_PIPS = {
    1: (4,),
    2: (0, 8),
    3: (0, 4, 8),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def draw(position: Position) -> str:
    """The board as an SVG document. Each peg has its colour's initial, so it reads in greyscale."""
    check_position(position)
    parts = [
        f"<title>{position}</title>",
        '<rect x="-500" y="-500" width="1000" height="1000" rx="70" fill="#f3ecdb"/>',
        *_spaces(position),
        *_dome(position),
        *(peg for colour in position.colours for peg in _pegs(position, colour)),
    ]
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-500 -500 1000 1000" width="400" '
        'height="400" role="img" font-family="sans-serif" font-weight="bold" '
        f'text-anchor="middle" stroke-width="4">{"".join(parts)}</svg>'
    )


def _point(colour: Colour, place: int, slot: int = 0) -> Point:
    quarters = COLOURS.index(colour)
    if place == HOME:
        x, y = _HOME[slot]
    elif place >= RING:
        x, y = _LANE[place - RING]
    else:
        (x, y), quarters = _SIDE[place % SIDE], quarters + place // SIDE
    for _ in range(quarters):
        x, y = -y, x
    return x, y


def _circle(at: Point, radius: int, fill: str, stroke: str, more: str = "") -> str:
    return f'<circle cx="{at[0]}" cy="{at[1]}" r="{radius}" fill="{fill}" stroke="{stroke}"{more}/>'


def _text(at: Point, text: object, size: int, fill: str = _INK) -> str:
    return (
        f'<text x="{at[0]}" y="{at[1] + size // 3}" font-size="{size}" fill="{fill}">{text}</text>'
    )


def _spaces(position: Position) -> Iterator[str]:
    rules = position.rules
    marks = dict.fromkeys(places_in(DOUBLE_TROUBLE_SPACES) if rules.double_trouble else (), "XX")
    marks |= dict.fromkeys(places_in(WARP_SPACES) if rules.warps else (), "Warp")
    for step in range(RING):
        start = _PAINT[COLOURS[step // SIDE]] if step % SIDE == 0 else None
        at = _point("red", step)
        yield _circle(at, 38, "#fff", start or "#a59fb8", ' stroke-width="9"' if start else "")
        yield _text(
            at, "Start" if start else next((m for p, m in marks.items() if p == step), ""), 22
        )
    for colour in COLOURS:
        for slot in range(4):
            yield _circle(_point(colour, RING + slot), 29, "#fff", _PAINT[colour])
            yield _circle(_point(colour, HOME, slot), 29, "#fff", _PAINT[colour])


def _dome(position: Position) -> Iterator[str]:
    """Its rim shows whose turn it is, and it holds a pop that waits for its move."""
    rim = _PAINT[position.turn] if position.turn else "#a59fb8"
    yield _circle((0, 0), 108, "#e6f2fb", rim, ' stroke-width="16"')
    if position.die:
        yield f'<rect x="-48" y="-48" width="96" height="96" rx="16" fill="#fff" stroke="{_INK}"/>'
        for pip in _PIPS[position.die]:
            yield _circle((pip % 3 * 26 - 26, pip // 3 * 26 - 26), 7, _INK, _INK)
    if position.power:
        yield _text((0, 70), position.power, 26)


def _pegs(position: Position, colour: Colour) -> Iterator[str]:
    for slot, place in enumerate(position.pegs(colour)):
        at, radius = _point(colour, place, slot), 36 if 0 <= place < RING else 29
        if place == position.shield(colour):
            yield _circle(at, 47, "none", _INK, ' stroke-width="7" stroke-dasharray="12 7"')
        yield _circle(at, radius, _PAINT[colour], _INK, f' data-peg="{colour} {place}"')
        yield _text(at, colour[0].upper(), 38, _INK if colour == "yellow" else "#fff")
