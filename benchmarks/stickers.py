"""How often a child gets something new: python benchmarks/stickers.py

Nothing is timed. Each simulated child chooses at random, and plays seeded games against one bot.
They play with no other person, head start or rematch, so the stickers for those never come.
"""

from collections import Counter
from itertools import groupby
from statistics import median

from trouble import Dice, Game, Rules, bots
from trouble.engine.pieces import Colour
from trouble.family import rewards, stickers
from trouble.family.playthrough import Playthrough

CHILDREN = 30
GAMES = 100
EARLY = 40  # The games in which a child must never wait long.
CHILD: Colour = "red"
EVERYTHING = {*stickers.STICKERS, *rewards.REWARDS}


def childhood(edition: str, seed: int, games: int = GAMES) -> list[set[str]]:
    """The stickers and rewards that each of a child's games brings for the first time."""
    child, pip = bots.create("random", seed=seed), bots.create("gentle", seed=seed)
    dice, news = Dice.seeded(seed), []
    had: set[str] = set()
    for number in range(1, games + 1):
        game = Game(Rules.edition(edition), [CHILD, "blue"], dice=dice)
        while not game.is_over:
            if game.position.moves:
                game.play((child if game.turn == CHILD else pip).choose(game.position))
            else:
                game.pop()
        found = stickers.earned(Playthrough(game, [CHILD])) | set(rewards.opened(number))
        news.append(found - had)
        had |= found
    return news


def longest_wait(news: list[set[str]]) -> int:
    """The most games in a row that bring nothing."""
    return max((len(list(run)) for new, run in groupby(news, bool) if not new), default=0)


def main() -> None:
    for edition in ("junior", "classic"):
        lives = [childhood(edition, seed) for seed in range(CHILDREN)]
        early = [news[:EARLY] for news in lives]
        print(f"{edition}: {CHILDREN} children")
        print(f"  longest wait in {EARLY} games: {max(map(longest_wait, early))}")
        print(f"  games with something new: median {median(sum(map(bool, e)) for e in early):g}")
        for games in (1, 5, 20, EARLY, GAMES):
            owned = [set().union(*news[:games]) & set(stickers.STICKERS) for news in lives]
            print(f"  stickers after game {games}: median {median(map(len, owned)):g}")
        ahead = [EVERYTHING.difference(*news) for news in lives]
        print(f"  still ahead at game {GAMES}: at least {min(map(len, ahead))}")
        print(f"  children who lack each: {dict(Counter(key for each in ahead for key in each))}")


if __name__ == "__main__":
    main()
