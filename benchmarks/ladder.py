"""Who clears the ladder of bots: python benchmarks/ladder.py [RUNS]

Nothing is timed. In a run, one player has 50 seeded games, each against their next bot.
"""

import sys
from statistics import median

from trouble import Dice, Game, Rules, bots
from trouble.app.jobs import finish
from trouble.family import progress
from trouble.family.people import People, Person
from trouble.family.progress import LADDER, Fact, TableProgress
from trouble.learn import skill

GAMES = 50
PEOPLE = People({"p": Person(id="p", name="Player")})


def games_to_clear(edition: str, plays_as: str, seed: int) -> int | None:
    """The game after which every rung is earned, if one is."""
    player, dice = bots.create(plays_as, seed=seed), Dice.seeded(seed)
    facts, judged, next_bot = [], [], LADDER[0]
    for number in range(1, GAMES + 1):
        game = Game(Rules.edition(edition), ["red", "blue"], dice=dice)
        opponent, choices = bots.create(next_bot, seed=seed + number), []
        while not game.is_over:
            if not (position := game.position).moves:
                game.pop()
                continue
            game.play(move := (player if game.turn == "red" else opponent).choose(position))
            if move.colour == "red" and len(position.moves) > 1:
                choices.append((position, move))
        judged.append(finish(lambda: skill.judge(choices)))  # noqa: B023 - it is called at once
        won = [next_bot] if "red" in game.position.winners else []
        fact = Fact(person="p", source=str(number), version=number).with_rungs(won)
        facts.append(fact.with_skill(judged))
        totals = progress.totals(PEOPLE, [TableProgress(id="t", facts=tuple(facts))])["p"]
        if totals.beaten == set(LADDER):
            return number
        next_bot = totals.next_bot
    return None


def main(runs: int = 60) -> None:
    for edition in ("junior", "classic"):
        for plays_as in ("random", "bumper", "expert"):
            found = [games_to_clear(edition, plays_as, 1000 * run) for run in range(runs)]
            cleared = [games for games in found if games]
            speed = f", in a median of {median(cleared):g} games" if cleared else ""
            print(
                f"{edition}, {plays_as}: {len(cleared)} of {runs} runs clear it{speed}", flush=True
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
