"""The bots' names, levels and descriptions, as players see them."""

from typing import NamedTuple

from trouble.engine.messages import Words, say, say_as


class Level(NamedTuple):
    """How hard a bot is, how it plays, and what its seat is called."""

    title: Words
    blurb: Words
    seat_name: Words


# From the easiest to the hardest.
LEVELS = {
    "gentle": Level(
        # Translators: a bot's level. It goes under a small picture: about 10 letters at most.
        say_as("level", "Gentle"),
        say("Tries not to bump anyone"),
        # Translators: the bots are characters. Any short, friendly name that suits will do.
        say_as("bot", "Pip"),
    ),
    "random": Level(say_as("level", "Easy"), say("Moves any peg"), say_as("bot", "Dizzy")),
    "bumper": Level(say_as("level", "Cheeky"), say("Bumps whenever it can"), say_as("bot", "Bash")),
    "tactical": Level(say_as("level", "Clever"), say("Watches its back"), say_as("bot", "Bolt")),
    "expert": Level(
        say_as("level", "Expert"), say("Knows the odds of every move"), say_as("bot", "Sage")
    ),
}


def bot_title(bot: str) -> Words:
    """What to call a bot's seat: "Bolt"."""
    if bot in LEVELS:
        return LEVELS[bot].seat_name
    if bot == "perfect":
        return say("Perfect bot")
    # Translators: a bot that a programmer wrote, and named.
    return say("{name} bot", name=bot[:1].upper() + bot[1:])
