"""A family whose one person has played some seeded games against a bot, as a backup file."""

import json
from dataclasses import replace
from functools import cache

from trouble import Dice, bots
from trouble.table import setup
from trouble.table.commands import NewSeat, NewTable
from trouble.table.log import entries
from trouble.table.state import Table

MIA = {"id": "mia", "name": "Mia", "animal": "cat"}


def played(plays_as, against, seed, *, hinted=False, little=False, person="mia"):
    """A game's log, and whether Mia won it."""
    seats = [NewSeat(colour="red", kind="person", name="Mia", animal="cat", little=little)]
    seats += [NewSeat(colour="blue", kind="bot", bot=against)]
    first = setup.from_request(NewTable(seats=seats, first="red"), "family")
    log = [replace(first, seats=(replace(first.seats[0], person=person), first.seats[1]))]
    table, dice = Table(log[0]), Dice.seeded(seed)
    players = {"red": bots.create(plays_as, seed=seed), "blue": bots.create(against, seed=seed)}
    while not table.game.is_over:
        new = [entries.Pop(dice.roll())] if not table.game.position.moves else []
        if not new:
            source = str(players[table.turn].choose(table.game.position).source)
            new = [entries.Hint(source)] * (hinted and table.turn == "red") + [entries.Move(source)]
        for entry in new:
            table.apply(entry)
        log += new
    return log, "red" in table.game.position.winners


@cache
def backup_after(games, plays_as, against="bumper", *, first=0, **how):
    """The games are numbered from `first`, and have no progress yet."""
    saved = [
        {
            "id": f"game{seed:08}",
            "at": 10**12 + 1000 * seed,
            "log": list(map(entries.to_data, played(plays_as, against, seed, **how)[0])),
        }
        for seed in range(first, first + games)
    ]
    contents = {"people": [MIA], "rule_sets": [], "progress": [], "games": saved}
    return json.dumps({"format": "trouble-backup", "version": 2} | contents).encode()
