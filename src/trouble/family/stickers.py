"""The album. A sticker is for something that happened in one game, and its sentence says what.

Its picture is `web/static/img/stickers/KEY.svg`. Families have stored the keys, so a sticker is
never taken out. When one is added, the games that are still kept are read again for it.
"""

from collections.abc import Callable
from typing import NamedTuple

from trouble.engine.core import RING
from trouble.engine.messages import Words, say, say_as
from trouble.engine.pieces import HOME
from trouble.family.playthrough import Playthrough


class Sticker(NamedTuple):
    """What a sticker is called, and what earns it: in words, and as a test."""

    title: Words
    text: Words
    happened: Callable[[Playthrough], bool]


class AlbumPage(NamedTuple):
    """Stickers that belong together, by their keys."""

    title: Words
    stickers: dict[str, Sticker]


# From easy to rare.
ALBUM = [
    AlbumPage(
        # Translators: a page of the album. It and its stickers must suit a player of any gender.
        say_as("album page", "First steps"),
        {
            "out": Sticker(
                say_as("sticker", "Off we go"),
                say("Bring a peg out of Home."),
                lambda game: any(move.source == HOME for move in game.moves),
            ),
            "finish": Sticker(
                say_as("sticker", "Safe at last"),
                say("Bring a peg into Finish."),
                lambda game: any(move.source < RING <= move.target for move in game.moves),
            ),
            "every_number": Sticker(
                say_as("sticker", "Every number"),
                say("Pop all six numbers in one game."),
                lambda game: len(set(game.dice)) == 6,
            ),
            "bump": Sticker(
                say_as("sticker", "First bump"),
                say("Send another player's peg Home."),
                lambda game: game.bumped_a_rival,
            ),
            "back_up": Sticker(
                say_as("sticker", "Bounce back"),
                say("Be bumped, and bring a peg out again."),
                lambda game: game.came_back_out(),
            ),
            "win": Sticker(
                say_as("sticker", "First win"), say("Win a game."), lambda game: game.won
            ),
        },
    ),
    AlbumPage(
        say_as("album page", "Kindness"),
        {
            "together": Sticker(
                say_as("sticker", "Together"),
                say("Play a whole game with another person."),
                lambda game: game.was_decided and bool(game.company),
            ),
            "spare": Sticker(
                say_as("sticker", "Kind heart"),
                say("Move another peg when you could bump someone."),
                lambda game: game.spared_someone(),
            ),
            "peace": Sticker(
                say_as("sticker", "Peace and quiet"),
                say("Win without bumping anyone."),
                lambda game: game.won and not game.victims,
            ),
            "buddy": Sticker(
                say_as("sticker", "Good friend"),
                say("Play a whole game with a little player."),
                lambda game: game.was_decided and any(seat.little for seat in game.company),
            ),
            "after_you": Sticker(
                say_as("sticker", "After you"),
                say("Let someone else have the head start."),
                lambda game: game.was_decided and game.gave_head_start,
            ),
            "team": Sticker(
                say_as("sticker", "Teamwork"),
                say("Win with a partner."),
                lambda game: game.won and game.has_partner,
            ),
        },
    ),
    AlbumPage(
        say_as("album page", "Sticking with it"),
        {
            "sport": Sticker(
                say_as("sticker", "Good sport"),
                say("Play to the end of a game that you lose."),
                lambda game: game.was_decided and not game.won,
            ),
            "rematch": Sticker(
                say_as("sticker", "One more go"),
                say("Play a rematch to the end."),
                lambda game: game.was_decided and game.is_rematch,
            ),
            "patience": Sticker(
                say_as("sticker", "Patience"),
                say("Have no move for six pops in a row."),
                lambda game: game.longest_wait >= 6,
            ),
            "grit": Sticker(
                say_as("sticker", "Never gave up"),
                say("Be bumped three times, and play to the end."),
                lambda game: game.ran_its_course and game.times_bumped >= 3,
            ),
            "long_way": Sticker(
                say_as("sticker", "Long climb"),
                say("Pop 25 times in one game."),
                lambda game: len(game.dice) >= 25,
            ),
            "places": Sticker(
                say_as("sticker", "Slow and steady"),
                say("Bring all your pegs into Finish after someone has won."),
                lambda game: game.came_in_later,
            ),
        },
    ),
    AlbumPage(
        say_as("album page", "Surprises"),
        {
            "leapfrog": Sticker(
                say_as("sticker", "Leapfrog"),
                say("Hop over two pegs on the track in one move."),
                lambda game: game.most_pegs_hopped() >= 2,
            ),
            "sandwich": Sticker(
                say_as("sticker", "Sandwich"),
                say("Hop in right between two pegs on the track."),
                lambda game: game.landed_between_pegs(),
            ),
            "sixes": Sticker(
                say_as("sticker", "Lucky sixes"),
                say("Pop three 6s in a row."),
                lambda game: "666" in game.dice,
            ),
            "ones": Sticker(
                say_as("sticker", "Caterpillar"),
                say("Pop three 1s in a row."),
                lambda game: "111" in game.dice,
            ),
            "stairs": Sticker(
                say_as("sticker", "Up the stairs"),
                say("Pop 1, 2 and 3 in a row."),
                lambda game: "123" in game.dice,
            ),
            "warp": Sticker(
                say_as("sticker", "Whoosh"),
                say("Ride a warp across the board."),
                lambda game: any(move.warped for move in game.moves),
            ),
        },
    ),
    AlbumPage(
        say_as("album page", "Treasures"),
        {
            "unbumped": Sticker(
                say_as("sticker", "Not a scratch"),
                say("Win without being bumped."),
                lambda game: game.won and not game.side_was_bumped,
            ),
            "comeback": Sticker(
                say_as("sticker", "Great comeback"),
                say("Win from a whole lap behind."),
                lambda game: game.won and game.furthest_behind() >= RING,
            ),
            "whisker": Sticker(
                say_as("sticker", "By a whisker"),
                say("Lose with your last peg at most three steps from Finish."),
                lambda game: game.lost_within(3),
            ),
            "fireworks": Sticker(
                say_as("sticker", "Fireworks"),
                say("Bump all three other colours in one game."),
                lambda game: len(game.victims) == 3,
            ),
            "clover": Sticker(
                say_as("sticker", "Four-leaf clover"),
                say("Pop the same number four times in a row."),
                lambda game: any(die * 4 in game.dice for die in "123456"),
            ),
            "shooting_star": Sticker(
                say_as("sticker", "Shooting star"),
                say("Pop 4, 3, 2 and 1 in a row."),
                lambda game: "4321" in game.dice,
            ),
        },
    ),
]
STICKERS = {key: sticker for page in ALBUM for key, sticker in page.stickers.items()}


def earned(game: Playthrough) -> set[str]:
    """The keys of the stickers that a player has earned in a game."""
    return {key for key, sticker in STICKERS.items() if sticker.happened(game)}
