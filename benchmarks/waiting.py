"""The table of docs/editions.md on waiting: turns with no move, and the longest run of them."""

import house_rules
import numba
import numpy as np

import trouble.lab.compiler  # noqa: F401 - it lets compiled code call the rules
from trouble.bots import scores
from trouble.engine import core, turn
from trouble.engine.rules import rules_code

GAMES = 100_000


@numba.njit
def play(rules, playing, games, random):
    """Random play. Gives all pops, turns and turns with no move, and each seat's longest waits."""
    pops = turns = dead = 0
    longest = np.zeros((games, 4), np.int64)
    for game in range(games):
        pegs = [core.first_pegs(rules) * (playing >> seat & 1) for seat in range(4)]
        board, waits = (pegs[0], pegs[1], pegs[2], pegs[3], 0), np.zeros(4, np.int64)
        mover, counters, moved, won = 0, 0, False, False
        while not won:
            die, side = 1 + int(6 * random.random()), int(6 * random.random())
            power = core.power_face(side) if rules & core.POWER_DIE else core.BLANK
            legal = turn.legal(rules, board, counters, die, power)
            source = scores.pick(legal, int(random.random() * 2**scores.TIEBREAK_BITS))
            after = turn.resolved(rules, board, playing, die, power, source)
            why, seat, counters = turn.after_pop(rules, board, after, playing, counters, die)
            pops, moved, won = pops + 1, moved or legal != 0, core.is_finished(rules, after[0])
            if why == turn.NO_POP:
                turns, dead = turns + 1, dead + (not moved)
                waits[mover] = 0 if moved else waits[mover] + 1
                longest[game, mover] = max(longest[game, mover], waits[mover])
                moved = False
            board, mover = core.seen_from(after, seat), (mover + seat) % 4
    return pops, turns, dead, longest


def main() -> None:
    for name, rules in (house_rules.editions() | house_rules.one_at_a_time()).items():
        cells = [f"`{name}`"]
        for playing, seats in ((0b0101, [0, 2]), (0b1111, [0, 1, 2, 3])):
            random = np.random.default_rng(1)
            pops, turns, dead, longest = play(rules_code(rules), playing, GAMES, random)
            usual, bad = np.percentile(longest[:, seats], [50, 90], method="nearest")
            cells += [f"{pops / GAMES:.0f}", f"{dead / turns:.1%}", f"{usual}, {bad}"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
