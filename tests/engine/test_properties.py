from hypothesis import given, settings
from hypothesis import strategies as st

from tests import oracle, strategies
from trouble import Blocked, Bumped, Game, Moved, Position, TroubleError
from trouble.engine.formats import record
from trouble.engine.pieces import COLOUR_NAMES
from trouble.narration.events import sentence


def results(position, die, power):
    popped, events = position.pop(die, power)
    played = {str(move): popped.play(move) for move in popped.moves}
    return played or {"-": (popped, events)}


@settings(max_examples=300)
@given(strategies.positions())
def test_the_engine_agrees_with_the_oracle(position):
    for die, power in strategies.pops(position.rules):
        expected = oracle.outcomes(oracle.State.of(position), die, power)
        found = results(position, die, power)
        assert [(source, str(after)) for source, (after, _) in found.items()] == [
            (source, str(after)) for source, after in expected.items()
        ]


@given(strategies.positions())
def test_events_alone_rebuild_the_board_and_conserve_pegs(position):
    for pop in strategies.pops(position.rules):
        for after, events in results(position, *pop).values():
            pegs = {colour: list(position.pegs(colour)) for colour in position.colours}
            for event in events:
                assert str(sentence(event, position.rules, COLOUR_NAMES))[-1] in ".!"
                if isinstance(event, Moved):
                    assert event.path[-1] == event.target
                    pegs[event.colour][pegs[event.colour].index(event.source)] = event.target
                if isinstance(event, Bumped):
                    pegs[event.colour][pegs[event.colour].index(event.place)] = -1
            for colour, places in pegs.items():
                assert tuple(sorted(places)) == after.pegs(colour)
                assert len(places) == position.rules.pegs


@given(strategies.positions())
def test_every_peg_has_a_move_or_a_reason(position):
    for pop in strategies.pops(position.rules):
        popped, events = position.pop(*pop)
        stuck = popped.stuck if popped.moves else events[1].pegs
        assert popped.moves or isinstance(events[1], Blocked)
        sources = [peg.source for peg in (*popped.moves, *stuck)]
        assert sorted(sources) == sorted(set(position.pegs(position.turn)))


@given(strategies.positions())
def test_notation_round_trips(position):
    for pop in strategies.pops(position.rules):
        afters = [after for after, _ in results(position, *pop).values()]
        for each in (position.pop(*pop)[0], *afters):
            again = Position.parse(str(each), each.rules)
            assert (again, hash(again)) == (each, hash(each))


def turned(position):
    text = str(position)
    for index, colour in enumerate(oracle.ORDER):
        text = text.replace(colour, oracle.ORDER[(index + 1) % 4].upper())
    return Position.parse(text, position.rules)


@given(strategies.positions())
def test_turning_the_board_changes_nothing(position):
    for pop in strategies.pops(position.rules):
        here, there = results(position, *pop), results(turned(position), *pop)
        assert {s: turned(p) for s, (p, _) in here.items()} == {s: p for s, (p, _) in there.items()}


@settings(max_examples=40)
@given(strategies.games(steps=50_000))
def test_games_end(game):
    assert game.is_over
    assert game.events[-1].winners == game.position.winners != ()


@settings(max_examples=50)
@given(strategies.games())
def test_records_round_trip_and_seeded_dice_carry_on(game):
    loaded = record.from_bytes(record.to_text(game).encode())
    assert (loaded.position, loaded.events, loaded.seats) == (
        game.position,
        game.events,
        game.seats,
    )
    assert [loaded.dice.roll() for _ in range(9)] == [game.dice.roll() for _ in range(9)]
    told = [event for ply in game.history() for event in ply.events]
    assert told == list(game.events[len(game.events) - len(told) :])
    for before, after, events, move in game.history():
        assert before.play(move) == (after, events) if before.moves else move is None


SIGNS = "=|=|,|,|*| |H|F1|F4|F5|0|6|27|28|-1|²|turn|pops|die|power|done"
WORDS = oracle.ORDER + SIGNS.split("|")


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(WORDS)).map("".join), strategies.rules())
def test_the_notation_reader_raises_only_our_errors(text, rules):
    for attempt in (text, f"red=4 blue=2 {text}"):
        try:
            position = Position.parse(attempt, rules)
        except TroubleError as error:
            assert str(error).isprintable()
        else:
            assert Position.parse(str(position), rules) == position


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=300)
@given(strategies.games(steps=12), st.data())
def test_the_record_reader_raises_only_our_errors(game, data):
    document = node = record.to_data(game)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 4))):
            break
        node = node[key]
    node[key] = data.draw(JSON)
    for read, source in ((record.from_data, document), (record.from_bytes, data.draw(st.binary()))):
        try:
            assert isinstance(read(source), Game)
        except TroubleError as error:
            assert str(error).isprintable()
