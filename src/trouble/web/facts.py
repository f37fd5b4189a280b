"""The game's names and options, for pages, so that no script has a copy of them.

Templates read this as `facts`, and scripts through `ui/facts.js`, which has its type.
A script is sent only the keys in its template's `script_facts`.
"""

from typing import Any

from trouble.engine.core import RING
from trouble.engine.messages import Words, paragraph, say, say_as
from trouble.engine.options import CONFLICTS, option_text
from trouble.engine.pieces import COLOUR_NAMES, COLOUR_WORDS, COLOURS, POWER_SIDES
from trouble.engine.rules import EDITIONS, Rules
from trouble.family.progress import SKILL_NEEDED
from trouble.family.rewards import REWARDS
from trouble.narration.levels import LEVELS
from trouble.narration.rules import EDITION_CARDS
from trouble.referee.finder import FINDER, FIRST
from trouble.referee.odds.studies import minutes_of
from trouble.table.commands import NewTable
from trouble.table.head_starts import HeadStart, closed_steps
from trouble.table.seats import ANIMAL_NAMES, FREE_ANIMALS
from trouble.table.types import Phrase

# A reaction is the player's own face, in a mood, with a small picture beside it.
_EMOTES = {
    # Translators: a face that a player can pull. It is a label, and fills "{name} reacts: ...!"
    "cheer": {"mood": "glad", "picture": "star", "name": say_as("reaction", "Cheer")},
    "laugh": {"mood": "glad", "name": say_as("reaction", "Laugh")},
    "wow": {"mood": "worried", "name": say_as("reaction", "Wow")},
    "oops": {"mood": "dizzy", "picture": "bump", "name": say_as("reaction", "Oops")},
    "love": {"mood": "calm", "picture": "heart", "name": say_as("reaction", "Love")},
}
_PHRASES: dict[Phrase, dict[str, Words]] = {
    # Translators: things that a player can say with one tap. They must suit any gender.
    "hello": {"emote": "laugh", "text": say("Hello!")},
    "your_go": {"emote": "laugh", "text": say("Your go!")},
    "good_luck": {"emote": "cheer", "text": say("Good luck!")},
    "nice_move": {"emote": "cheer", "text": say("Nice move!")},
    "so_close": {"emote": "wow", "text": say("So close!")},
    "lucky": {"emote": "wow", "text": say("What a pop!")},
    "sorry": {"emote": "oops", "text": say("Sorry!")},
    "no_worries": {"emote": "love", "text": say("No worries")},
    "one_moment": {"emote": "wow", "text": say("Back soon")},
    "good_game": {"emote": "cheer", "text": say("Good game")},
    "again": {"emote": "laugh", "text": say("One more?")},
    "goodbye": {"emote": "love", "text": say("Bye for now")},
}
# An `effect` tells people at a real board what to do.
_POWERS = {
    "blank": {"name": say_as("Power Die", "Blank")},
    "boost": {
        "name": say_as("Power Die", "Boost"),
        "effect": say("Boost: move two more, unless coming out"),
    },
    "start": {
        "name": say_as("Power Die", "Start"),
        "effect": say("Start: a peg may come out"),
    },
    "shield": {
        "name": say_as("Power Die", "Shield"),
        "effect": say("Shield for the peg that moves"),
    },
}

FACTS: dict[str, Any] = {
    "colours": {c: {"name": COLOUR_NAMES[c], "word": COLOUR_WORDS[c]} for c in COLOURS},
    "animals": {
        key: {"name": name, "free": key in FREE_ANIMALS} for key, name in ANIMAL_NAMES.items()
    },
    "emotes": _EMOTES,
    "phrases": _PHRASES,
    "rewards": {key: reward._asdict() for key, reward in REWARDS.items()},
    "levels": {
        bot: {
            "title": level.title,
            "blurb": level.blurb,
            "name": level.seat_name,
            "skill": SKILL_NEEDED.get(bot),
        }
        for bot, level in LEVELS.items()
    },
    "own_bots": (),  # A server that has some gives their names.
    "editions": {
        name: {
            "title": EDITION_CARDS[name].title,
            "options": {
                key: option_text(value) for key, value in Rules.edition(name).options.items()
            },
            "minutes": [minutes_of(name, players) for players in (2, 3, 4)],
        }
        for name in EDITIONS
    },
    "conflicts": [
        {
            "option": conflict.option,
            "settings": [option_text(setting) for setting in conflict.settings],
            "other": conflict.other,
            "must_be": option_text(conflict.must_be),
            "text": paragraph(conflict.reason, say("The other rule was changed.")),
        }
        for conflict in CONFLICTS
    ],
    "finder": {
        "first": FIRST,
        "questions": {
            key: {"question": ask.question, "answers": list(ask.answers.items())}
            for key, ask in FINDER.items()
        },
    },
    # The steps that a seat closes to a head start: by seats apart, and by how far its own peg is.
    "closed_steps": [
        [sorted(closed_steps("red", {other: HeadStart(steps=steps)})) for steps in range(RING)]
        for other in COLOURS
    ],
    "fewest_seats": NewTable.__dataclass_fields__["seats"].metadata["min_length"],
    "powers": _POWERS,
    "power_sides": POWER_SIDES,
}
