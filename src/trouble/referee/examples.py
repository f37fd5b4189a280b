"""The referee's example boards, and its films, which are lists of frames played by the engine."""

import re

from trouble.engine.dice import Dice
from trouble.engine.events import Event, Started
from trouble.engine.game import Game
from trouble.engine.messages import Language, Words, paragraph, say
from trouble.engine.pieces import COLOUR_NAMES
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.board import read_pop
from trouble.narration.pointing import why_not
from trouble.referee.questions import Question, Scene
from trouble.table.views import build
from trouble.table.views.event_views import EventDescriber
from trouble.table.views.shapes import EventView, Frame

# For a section of the rules: a position, red's pop, and the Power Die's face if there is one.
_PICTURES = {
    "move": ("red= blue=4", 6, "blank"),
    "bump": ("red=7 blue=25", 4, "blank"),
    "warp": ("red=2 blue=", 4, "blank"),
    "power": ("red=2 blue=9*", 3, "boost"),
    "finish": ("red=26 blue=5", 3, "blank"),
}
_BOUNCE = ("red=27 blue=5", 5, "blank")


def picture(key: str, rules: Rules, language: Language) -> Frame | None:
    """The board that goes with a section of the rules."""
    if key == "start":
        return _frame(Position.start(rules, ("red", "green", "blue", "yellow")), (), language)
    if key not in _PICTURES:
        return None
    position, die, power = _pictured(key, rules)
    return _frame(*position.pop(die, power), language)


def caption(key: str, rules: Rules) -> Words:
    """What a section's picture shows."""
    if key not in _PICTURES:
        return say("Home is in each corner, Start has an arrow, and Finish leads to the dome.")
    labels = read_pop(*_pictured(key, rules), COLOUR_NAMES, points=True)[0]
    return paragraph(*labels.values())


def moving_picture(key: str, rules: Rules, language: Language) -> list[Frame]:
    """A section's picture as a film: the board, its pop, and the move of the leading peg."""
    if key not in _PICTURES:
        return [still] if (still := picture(key, rules, language)) else []
    position, die, power = _pictured(key, rules)
    popped, events = position.pop(die, power)
    steps = [(position, ()), (popped, events), *map(popped.play, popped.moves[-1:])]
    return [_frame(*step, language) for step in steps]


def _pictured(key: str, rules: Rules) -> tuple[Position, int, str | None]:
    text, die, power = _BOUNCE if (key, rules.lane) == ("finish", "bounce") else _PICTURES[key]
    if rules.teams:  # Blue is red's partner, so the peg to bump is green's.
        text = "red=7 green=4 blue= yellow=" if key == "bump" else f"{text} green= yellow="
    position = Position.parse(text, rules)
    return position, die, power if rules.power_die else None


def film(question: Question, rules: Rules, language: Language) -> list[Frame]:
    """A question's example. A frame with no events starts a scene."""
    scenes = question.scenes(rules)
    frames = [frame for scene in scenes for frame in _play(scene, rules, language)]
    return frames or _who_starts(rules, language)


def _fitted(scene: Scene, rules: Rules) -> tuple[Rules, Words]:
    """The rules for a scene, and a note if it cannot be played under the ones given."""
    needs_two = scene.watch or re.search(r",\d|F", scene.position)
    needs = {"teams": False, "pegs": max(rules.pegs, 2 if needs_two else 1)}
    fitted = Rules.edition(**rules.options | needs | dict(scene.options))
    return fitted, paragraph(
        say("This example is played without teams.") if rules.teams > fitted.teams else None,
        say("This example needs two pegs each.") if rules.pegs < fitted.pegs else None,
        scene.note or None,
    )


def _play(scene: Scene, rules: Rules, language: Language) -> list[Frame]:
    rules, note = _fitted(scene, rules)
    safely_in = ",".join(("F4", "F3", "F2")[: rules.pegs - 1])
    position = Position.parse(scene.position.replace("{in}", safely_in), rules)
    frames = [_frame(position, (), language)]
    for die in scene.dice:
        if position.turn != "red":
            break
        before = position
        position, events = before.pop(die, "blank" if rules.power_die else None)
        frames.append(_frame(position, events, language, before))
        for peg in position.stuck:
            if peg.by or str(peg.source) == scene.watch:
                text = language.text(why_not(peg, position, COLOUR_NAMES))
                frames[-1].events.append(EventView(kind="stuck", text=text, colour="red", ms=1200))
        if position.moves:
            watched = (move for move in position.moves if str(move) == scene.watch)
            before = position
            position, events = before.play(next(watched, before.moves[0]))
            frames.append(_frame(position, events, language, before))
    if told := language.text(note):
        frames[1].events.insert(0, EventView(kind="note", text=told, ms=1200))
    return frames


def _who_starts(rules: Rules, language: Language) -> list[Frame]:
    game = Game(rules, dice=Dice.typed())
    frames = [_frame(game.position, (), language)]
    if not game.is_opening:
        frames.append(_frame(game.position, (Started("red"),), language))
        youngest = say("{name} is the youngest, and starts.", name=COLOUR_NAMES["red"])
        frames[-1].events[0].text = language.text(youngest)
    for die in (4, 4, 2, 5) if game.is_opening else ():
        events = game.pop(die)
        frames.append(_frame(game.position, events, language))
    return frames


def _frame(
    position: Position,
    events: tuple[Event, ...],
    language: Language,
    before: Position | None = None,
) -> Frame:
    describer = EventDescriber(position.rules, COLOUR_NAMES, "normal", language)
    return build.frame(describer, position, events, before)
