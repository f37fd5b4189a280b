"""The command behind `make site`."""

import argparse
import sys
from pathlib import Path

from trouble.engine.errors import TroubleError
from trouble.travel.build.site import build
from trouble.web.catalogues import FOLDER


def main() -> None:
    """Build the site that the flags describe."""
    parser = argparse.ArgumentParser(description="Write the travel edition, a static site.")
    parser.add_argument("--out", type=Path, default=Path("site"))
    parser.add_argument("--server", default="", help="Where to play with someone far away.")
    parser.add_argument("--node-modules", type=Path, default=Path("node_modules"))
    parser.add_argument("--catalogues", type=Path, default=FOLDER, help="A folder of .po files.")
    given = parser.parse_args()
    try:
        build(given.out, given.node_modules, given.server.strip(), given.catalogues)
    except (TroubleError, OSError) as error:
        sys.exit(str(error))
    print(f"The travel edition is in {given.out}. To try it: trouble serve --travel {given.out}")


if __name__ == "__main__":
    main()
