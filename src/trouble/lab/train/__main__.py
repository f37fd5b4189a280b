"""The entry point of `python -m trouble.lab.train`."""

import typer

from trouble.lab.train.run import main

if __name__ == "__main__":
    typer.run(main)
