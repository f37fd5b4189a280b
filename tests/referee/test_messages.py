"""Whatever narration, the coach and the referee say, a catalogue can translate all of it."""

import ast
import random
import re
import subprocess
import sys
from dataclasses import asdict
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest

import trouble
from tests.strategies import settled
from trouble import Dice, Game, Position, Rules, Seat
from trouble.coach import hints, reviews
from trouble.engine.messages import Language, Message, paragraph, say
from trouble.engine.options import OPTIONS
from trouble.engine.pieces import COLOURS, HOME, Place
from trouble.engine.position import before_pop
from trouble.engine.rules import EDITIONS
from trouble.narration import (
    board,
    cards,
    events,
    levels,
    moves,
    places,
    pointing,
    remarks,
    rules,
    story,
    words,
)
from trouble.narration.words import names_of
from trouble.referee import comparison, examples, finder, questions, rulings, sheets
from trouble.referee.answers import answers
from trouble.referee.links import read_link

SOURCE = Path(trouble.__file__).parent
# No Latin letters, so any that are left in the text are English. Names hold what must stay text.
NAMES = {"red": "Άννα", "green": "{0}", "blue": "Яна", "yellow": "100%"}
# What random games seldom come to: the options, a position and a pop.
RARE = [
    ({"warps": True}, "red=2 blue=", 4),
    ({}, "red=1,5,12 green= blue=", 2),
    ({"lane": "bounce"}, "red=27 blue=", 5),
    ({"lane": "bounce", "power_die": True}, "red=27,F2,F3,F4 blue=", 6),
    ({"lane": "no_jumping"}, "red=26,27,F1,F2 blue=", 4),
    ({"third_six": "lost"}, "red=4 blue= sixes=2", 6),
    ({"pegs": 2}, "red=27,F1 blue=", 2),
    ({"pegs": 2, "play_on": True}, "red=27,F1 green=F1,F2 blue= yellow=", 2),
    ({"pegs": 1, "play_on": True}, "red=27 green=F1 blue=F1 yellow= done=green,blue", 2),
    ({"teams": True, "one": "others_enter", "exact_finish": False}, "red= green= blue= yellow=", 1),
]


def templates_in(*patterns):
    """The literal templates in some source files, which are all that Babel can extract."""
    found = set()
    for path in (path for pattern in patterns for path in SOURCE.glob(pattern)):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in ("say", "say_count", "say_as"):
                first, *rest = (getattr(argument, "value", None) for argument in node.args)
                found.add((first, rest[0]) if name == "say_as" else (None, first))
    return found


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


class Marks(NullTranslations):
    """Translates a template into nothing but its placeholders, between marks."""

    def gettext(self, message):
        return "⟦" + " ".join(f"{{{name}}}" for name in sorted(placeholders(message))) + "⟧"

    def ngettext(self, one, many, count):
        return self.gettext(many)

    def pgettext(self, context, message):
        return self.gettext(message)


class Marking(Language):
    """Checks each message that it is asked for, and remembers its template."""

    def __init__(self):
        super().__init__("marks", Marks())
        self.seen = set()

    def text(self, words):
        if isinstance(words, Message):
            self.seen.add((words.context, words.template))
            for template in (words.template, words.plural or words.template):
                assert placeholders(template) == dict(words.arguments).keys(), words
        return super().text(words)


@pytest.fixture(scope="module")
def literals():
    return templates_in(
        "engine/**/*.py", "narration/**/*.py", "coach/**/*.py", "referee/**/*.py", "table/**/*.py"
    )


@pytest.fixture
def language(literals):
    marking = Marking()
    yield marking
    assert marking.seen - literals == set()


def assert_no_english(texts):
    texts = set(texts)
    assert texts
    assert [text for text in texts if re.search("[A-Za-z]", text)] == []


def random_rules(rng):
    return Rules(**settled({name: rng.choice(o.values).setting for name, o in OPTIONS.items()}))


def random_game(seed, steps):
    rng = random.Random(seed)
    chosen = random_rules(rng)
    colours = COLOURS if chosen.teams else rng.sample(COLOURS, rng.choice([2, 3, 4, 4]))
    names = rng.choice(
        [
            NAMES,
            {colour: colour.title() for colour in COLOURS},
            NAMES | {"blue": NAMES["red"]} if chosen.teams else NAMES,
        ]
    )
    game = Game(chosen, seats=[Seat(c, names[c]) for c in colours], dice=Dice.seeded(seed))
    for _ in range(steps):
        if game.is_over:
            break
        legal = game.position.moves
        game.play(rng.choice(legal)) if legal else game.pop()
    if not game.is_over:
        game.end_early()
    return game


def said_of_game(game):
    names, chosen = words.names_of(game.seats), game.position.rules
    for event in set(game.events):
        yield events.sentence(event, chosen, names)
        yield events.caption(event, chosen) or ""
    for position, _, happened, _ in game.history():
        yield from (tell(position, happened) or "" for tell in (remarks.of_power, remarks.of_limit))
        yield from (cards.card(position, move, names).words for move in position.moves)
        yield from (moves.why_stuck(peg, chosen, names) for peg in position.stuck)
        yield from said_on_screen(position, happened, names)
        yield from (moves.briefly(peg.reason, chosen) for peg in position.stuck)
        for move in position.moves:
            for tell in (moves.move_label, moves.move_and_after, hints.reason):
                yield tell(position, move, names)
    yield from board.read_board(game.position, names)
    yield from board.read_places(game, names)
    for award in story.story(game, names):
        yield from (award.title, award.text)


def said_on_screen(position, happened, names):
    yield from (pointing.why_not(peg, position, names) for peg in position.stuck)
    yield from (pointing.journey(position, move) for move in position.moves)
    for event in happened:
        yield pointing.shown(event, position.pegs(position.turn), position.rules, names) or ""


def said_of_rare_pops():
    for options, text, die in RARE:
        position = Position.parse(text, Rules(**options))
        power = "boost" if position.rules.power_die else None
        labels, reasons = board.read_pop(position, die, power, NAMES)
        yield from (*labels.values(), *reasons)
        labels, reasons = board.read_pop(position, die, power, NAMES, points=True)
        yield from (*labels.values(), *reasons)
        popped, happened = position.pop(die, power)
        yield from said_on_screen(position, happened, NAMES)
        for move in popped.moves:
            yield from said_on_screen(popped, popped.play(move)[1], NAMES)
        game = Game(start=position, dice=Dice.typed())
        game.pop(die, power)
        if game.position.moves:
            game.play(game.position.moves[0])
        yield from said_of_game(game)


def said_of_rules(chosen):
    yield rules.rules_title(chosen)
    for section in rules.sheet_sections(chosen, "classic"):
        yield section.title
        yield from (part for line in section.lines for part in line)
    for question in questions.QUESTIONS.values():
        yield question.answer(chosen)
        yield from (scene.note for scene in question.scenes(chosen))


def said_always():
    yield from (rules.UNOFFICIAL, comparison.SAME_EVERYWHERE)
    yield from (places.from_place(HOME), places.to_place(HOME, Place(0)))
    yield from (part for card in rules.EDITION_CARDS.values() for part in card)
    yield from (part for level in levels.LEVELS.values() for part in level)
    yield from map(levels.bot_title, (*levels.LEVELS, "perfect", "ρομπότ"))
    for ask in finder.FINDER.values():
        yield from (ask.question, *ask.answers)
    for question in questions.QUESTIONS.values():
        yield question.title
        yield from (part for answer in answers(question) for part in answer)
    for label, row in comparison.differences().items():
        yield from (label, *row.values())


@pytest.mark.slow
def test_every_sentence_about_a_game_and_its_rules_is_a_message(language):
    said = {*said_always(), *said_of_rare_pops()}
    for seed in range(30):
        said.update(said_of_rules(random_rules(random.Random(-seed))))
        game = random_game(seed, steps=(0, 40, 400)[seed % 3])
        said.update(said_of_game(game), said_of_rules(game.position.rules))
    assert_no_english(map(language.text, said))
    # If this fails, the games above never come to a new message: add a position to RARE.
    wanted = templates_in(
        "narration/**/*.py", "coach/hints.py", "referee/finder.py", "referee/questions.py"
    )
    assert wanted - language.seen == set()


def texts_in(value):
    """The parts of an answer that people read, without its colours, places and keys."""
    if isinstance(value, list):
        for item in value:
            yield from texts_in(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("text", "label", "caption", "headline", "note", "name"):
                yield item or ""
            yield from texts_in(item)


@pytest.mark.parametrize("edition", EDITIONS)
def test_examples_and_sheets_are_made_in_their_readers_language(edition, language):
    frames = [
        frame
        for question in questions.QUESTIONS.values()
        for frame in examples.film(question, Rules.edition(edition), language)
    ]
    sheet = sheets.sheet(read_link({"edition": edition, "language": "fi"}), language)
    frames += [frame for _, frame, _ in sheet.sections if frame]
    assert sheet.edition == edition
    assert_no_english(texts_in([asdict(frame) for frame in frames]))


@pytest.mark.parametrize("seed", range(4))
def test_rulings_and_reviews_are_made_in_their_readers_language(seed, language):
    game = random_game(seed, steps=60)
    texts = [
        *texts_in(asdict(reviews.look_back(game, reviews.Telling(names_of(game.seats), language))))
    ]
    for die in range(1, 7):
        position = before_pop([*game.history()][-die][0])
        power = "blank" if position.rules.power_die else None
        ruling = rulings.ruling(position, die, power, language)
        texts += [*texts_in(asdict(ruling)), *ruling.reasons]
        texts += [text for editions, lines in ruling.elsewhere for text in (editions, *lines)]
    assert_no_english(texts)


@pytest.mark.parametrize(
    "query", [{"position": "red= blue=", "die": "9"}, {"position": "?"}, {"edition": "?"}]
)
def test_so_is_the_reason_for_no_ruling(query, language):
    problem = rulings.ruling_for(query, language).problem
    assert re.fullmatch("⟦.*⟧", problem)


@pytest.mark.parametrize(
    "faulty",
    [
        paragraph(say("Well played!"), "Well played!"),
        say("{name} wins!", name="Red"),
        say("{name} wins!"),
        say("Well played!", name="Яна"),
    ],
)
def test_the_marking_language_catches_faults(faulty):
    with pytest.raises(AssertionError):
        assert_no_english([Marking().text(faulty)])


def test_importing_the_referee_and_giving_a_reason_load_nothing_heavy():
    program = """
import importlib, pkgutil, sys
import trouble.referee
from trouble import Position
from trouble.coach.hints import reason
from trouble.engine.pieces import COLOUR_NAMES

for module in pkgutil.iter_modules(trouble.referee.__path__, "trouble.referee."):
    importlib.import_module(module.name)
popped = Position.parse("red=3,19 blue=2 die=5")
print(reason(popped, popped.moves[1], COLOUR_NAMES))
print(*{"fastapi", "sqlalchemy", "jinja2", "pydantic", "numpy"} & sys.modules.keys())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["Gets away from Blue, 3 behind you", ""]
