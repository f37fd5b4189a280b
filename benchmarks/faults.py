"""The fault test, at length: python -m benchmarks.faults --kills 1000 [--postgres]"""

import argparse
import os
import tempfile
from contextlib import nullcontext

from tests.faults import Storm
from tests.services import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--postgres", action="store_true")
    flags = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() if flags.postgres else nullcontext() as pg,
    ):
        os.environ["TROUBLE_DATA"] = folder
        database = pg.new_database() if pg else f"{folder}/games.db"
        counts = Storm(database, flags.kills, flags.seed, pg).run()
    for name, count in sorted(counts.items()):
        print(f"{count:>9,} {name}")
    print("Every acknowledged command is in the log once, and every screen ended on its position.")


if __name__ == "__main__":
    main()
