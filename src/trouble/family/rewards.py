"""The path: what playing opens, win or lose. Only a person's count of games moves them along it."""

from typing import Literal, NamedTuple

from trouble.engine.messages import Words, say_as
from trouble.table.seats import ANIMAL_NAMES, FREE_ANIMALS

Worn = Literal["animal", "hat", "extra", "dome sound"]
Kind = Literal[Worn, "board"]


class Reward(NamedTuple):
    """Something that is a person's once they have played `games` games."""

    games: int
    kind: Kind
    title: Words


# In the order of the path. Up to game 40, each is at most three games after the one before.
# A key is never a sticker's, and a board's key is its theme's. `ui/reward-art.js` draws each.
REWARDS = {
    # Translators: this and the next are things that a child opens by playing. About 16 letters.
    "propeller": Reward(1, "hat", say_as("reward", "Propeller cap")),
    "bow_tie": Reward(2, "extra", say_as("reward", "Bow tie")),
    "boing": Reward(4, "dome sound", say_as("reward", "Boing")),
    "jungle": Reward(6, "board", say_as("reward", "Jungle board")),
    "monkey": Reward(8, "animal", ANIMAL_NAMES["monkey"]),
    "pirate": Reward(10, "hat", say_as("reward", "Pirate hat")),
    "cape": Reward(13, "extra", say_as("reward", "Hero's cape")),
    "bubbles": Reward(16, "dome sound", say_as("reward", "Bubbles")),
    "flowers": Reward(19, "hat", say_as("reward", "Flower crown")),
    "ocean": Reward(22, "board", say_as("reward", "Ocean board")),
    "penguin": Reward(25, "animal", ANIMAL_NAMES["penguin"]),
    "wizard": Reward(28, "hat", say_as("reward", "Wizard's hat")),
    "balloon": Reward(31, "extra", say_as("reward", "Balloon")),
    "drum": Reward(34, "dome sound", say_as("reward", "Drum roll")),
    "cowboy": Reward(37, "hat", say_as("reward", "Cowboy hat")),
    "unicorn": Reward(40, "animal", ANIMAL_NAMES["unicorn"]),
    "castle": Reward(44, "board", say_as("reward", "Castle board")),
    "medal": Reward(50, "extra", say_as("reward", "Medal")),
    "chef": Reward(56, "hat", say_as("reward", "Chef's hat")),
    "elephant": Reward(63, "animal", ANIMAL_NAMES["elephant"]),
    "wings": Reward(70, "extra", say_as("reward", "Wings")),
    "viking": Reward(80, "hat", say_as("reward", "Viking helmet")),
    "wand": Reward(90, "extra", say_as("reward", "Magic wand")),
    "dragon": Reward(100, "animal", ANIMAL_NAMES["dragon"]),
    "rainbow": Reward(120, "hat", say_as("reward", "Rainbow")),
}


def opened(games: int) -> list[str]:
    """The keys of what someone has after this many games, in the order of the path."""
    return [key for key, reward in REWARDS.items() if reward.games <= games]


def choices(kind: Worn, games: int) -> list[str]:
    """What someone may pick of one kind. "" is to go without."""
    free = FREE_ANIMALS if kind == "animal" else ("",)
    return [*free, *(key for key in opened(games) if REWARDS[key].kind == kind)]
