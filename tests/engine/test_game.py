import json
from pathlib import Path

import pytest

from tests.samples import with_every_option
from tests.strategies import play_randomly
from trouble import Dice, Game, IllegalMoveError, Position, PositionError, RecordError, Rules, Seat
from trouble.engine.formats import record
from trouble.engine.text import tidy_name

SAMPLE = Path(__file__).parents[1] / "data" / "record-v1.json"


def reloaded(game):
    return record.from_bytes(record.to_text(game).encode())


def test_those_tied_for_highest_pop_again():
    game = Game(seats=["red", "green", "blue"], dice=Dice.typed())
    for die in (5, 2, 5):
        game.pop(die)
    assert game.events[-1].colours == ("red", "blue")
    game = reloaded(game)
    game.pop(1), game.pop(3)
    assert (game.events[-1].kind, game.position.turn) == ("started", "blue")


def test_the_first_person_listed_is_taken_for_the_youngest():
    seats = [Seat("red", bot="random"), Seat("yellow", "Ann"), Seat("green", "Bo")]
    assert Game(Rules.edition("modern"), seats).turn == "yellow"


def test_a_choice_can_be_taken_back_until_the_next_pop():
    game = Game(start=Position.parse("red=4 blue="), dice=Dice.typed())
    game.pop(6)
    waiting, events = game.position, game.events
    game.play("H")
    game = reloaded(game)
    game.take_back()
    assert (game.position, game.events) == (waiting, events)
    game.play("4"), game.pop(2)
    with pytest.raises(IllegalMoveError):
        game.take_back()
    assert str(reloaded(game).position) == "red=H,H,H,10 blue=H,H,H,H turn=red die=2"


def test_a_game_may_start_with_a_pop_waiting():
    game = Game(start=Position.parse("red=4 blue= die=6"))
    game.play("H"), game.take_back()
    game = reloaded(game)
    game.play("4")
    assert str(reloaded(game).position) == "red=H,H,H,10 blue=H,H,H,H turn=red"


def test_a_table_may_play_on_just_after_the_win():
    game = play_randomly(Game(Rules(pegs=1), ["red", "green", "blue"], dice=Dice.seeded(3)))
    (winner,) = game.places
    game.play_on()
    game = reloaded(play_randomly(game))
    assert game.places[0] == winner
    assert sorted(game.places) == ["blue", "green", "red"]
    assert [event.kind for event in game.events].count("game_over") == 1


def test_ending_early_gives_places_by_progress():
    game = Game(start=Position.parse("red=4 green=F1 blue=3,9"))
    game.end_early()
    assert reloaded(game).places == ("green", "blue", "red")


def test_seats_and_dice_can_be_assigned():
    game = Game(seats=[Seat("red", "Ann"), Seat("blue", "Bo")])
    game.seats, game.dice = (Seat("blue", "Cy"), Seat("red", "Di")), Dice.seeded(1)
    game.seats = [Seat("blue", "Ed")]
    assert [seat.name for seat in reloaded(game).seats] == ["Di", "Ed"]
    assert [game.pop()[0].die for _ in range(2)] == [1, 6]
    with pytest.raises(PositionError):
        game.seats = [Seat("green")]


def test_seeded_dice_never_change():
    dice = Dice.seeded(1)
    assert [dice.roll() for _ in range(8)] == [1, 6, 5, 2, 3, 3, 4, 5]


def test_secure_dice_show_every_face_and_typed_dice_none():
    assert {Dice().roll() for _ in range(500)} == {1, 2, 3, 4, 5, 6}
    with pytest.raises(IllegalMoveError, match="real die"):
        Game(dice=Dice.typed()).pop()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_version_1_sample_opens_however_an_editor_saved_it(tmp_path, encoding):
    text = SAMPLE.read_text(encoding="utf-8")
    (tmp_path / "game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    game = Game.load(tmp_path / "game.json")
    assert game.is_over
    assert game.seats[0].name == "José"
    assert record.to_text(game) == with_every_option(text)


def test_an_option_that_a_record_lacks_is_classic():
    data = record.to_data(Game()) | {"options": {"warps": True}}
    assert record.from_data(data).position.rules == Rules(warps=True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: " \n", "empty"),
        (lambda text: text.replace(":", "=", 1), "not valid JSON .*line 2"),
        (lambda text: text[:900], "cut short, at line"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer Trouble"),
        (
            lambda text: text.replace('"move": "0"', '"move": "9"', 1),
            r"Pop \d+: '9' is not a legal",
        ),
        (lambda text: text.replace(', "move": "0"', "", 1), "lacks its move"),
        (lambda text: text.replace('"pegs"', '"pegs": 1, "pegs"'), "twice"),
        (lambda text: text + " " * 10_000_000, "10 MB"),
        (lambda text: "[" * 1_000_000, "nested"),
        (lambda text: "1" * 10_000, "too long"),
        (lambda text: json.dumps([1]), "not a Trouble record"),
    ],
)
def test_a_bad_record_is_refused_with_the_place_and_cause(tmp_path, damage, cause):
    path = tmp_path / "game.json"
    path.write_text(damage(SAMPLE.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(RecordError, match=cause):
        Game.load(path)


def test_a_failed_save_leaves_the_old_game(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path, game = tmp_path / "game.json", Game()
    game.save(path)
    game.pop()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(RecordError, match="No space"):
        game.save(path)
    assert Game.load(path).events == ()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("  Grandma \t Jo ", "Grandma Jo"),
        ("Jose\u0301", "José"),
        ("\x1b[2JAnn\u202e\ud800", "[2JAnn"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 500, "x" * 20),
        ("\u200b\u3164\u200d", ""),
    ],
)
def test_names_are_tidied(typed, tidy):
    assert tidy_name(typed) == tidy
