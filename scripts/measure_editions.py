"""Play the referee's runs for every edition on the compiled simulator, and store their tallies."""

from pathlib import Path

from trouble.bots.playouts import LONGEST
from trouble.engine.rules import EDITIONS, Rules
from trouble.lab.simulator.matches import Match
from trouble.lab.simulator.summary import summarise
from trouble.referee.odds import studies
from trouble.referee.odds.runs import Run, Tally
from trouble.table import typed

TARGET = Path(studies.__file__).with_name("measured.json")
# Each is a whole number of rounds of every seating.
GAMES = {"luck": 43_200, "first": 288_000, "tips": 43_200, "shorter": 5760}


def played(run: Run, games: int) -> Tally:
    bots = (run.way, *[run.others] * (run.players - 1))
    match = Match(run.rules, bots, key=1, cap=LONGEST, specialised=False)
    result = summarise(match, list(map(str, bots)), match.play(range(games)), 1, games, 0)
    by_order = [seat.wins for seat in result.seats]
    return Tally(
        games=result.games,
        wins=result.bots[0].wins,
        by_order=tuple(by_order),
        pops=result.pops,
        stuck=result.stuck,
        bumps=result.bumps,
        squares=(sum(pops * pops * n for pops, n in enumerate(result.lengths)),),
        is_whole=True,
    )


def main() -> None:
    lines = {}
    for edition in EDITIONS:
        for players in (2, 3, 4):
            study = studies.Study(Rules.edition(edition), players)
            for topic, games in GAMES.items():
                for run in study.runs(topic):
                    if (key := studies.key_of(run)) not in lines:
                        lines[key] = f'"{key}":{typed.as_text(played(run, games))}'
        print(edition, flush=True)
    TARGET.write_text("{\n" + ",\n".join(lines.values()) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
