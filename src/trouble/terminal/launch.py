"""Starts or resumes a terminal game, from the flags and the answers to set-up questions."""

import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from trouble.bots import Bot, create
from trouble.bots.custom import from_flag
from trouble.bots.registry import check_can_play, is_own_name
from trouble.engine.dice import Dice
from trouble.engine.errors import RecordError, TroubleError
from trouble.engine.game import Game, Seat
from trouble.engine.pieces import COLOURS, Colour
from trouble.engine.rules import Rules
from trouble.engine.text import listed, quoted
from trouble.folders import make_private
from trouble.narration.rules import rules_title
from trouble.table.bot_moves import STAND_IN
from trouble.terminal import saves, seating
from trouble.terminal.prompts import Quit, ask_until_valid, yes_or_no
from trouble.terminal.screens import Screen
from trouble.terminal.session import Session


@dataclass(frozen=True)
class Flags:
    """The flags of `trouble play`. One that is None or empty is asked for, or has a default."""

    rules: Rules | None
    seats: list[Seat]
    dice: Dice
    first: str | None
    save: Path | None
    resume: Path | None


def play(flags: Flags, screen: Screen) -> None:
    """Start or resume a game, and play until it ends or the players leave."""
    save, resume = flags.save, flags.resume
    with ExitStack() as holding:
        if save and not (resume and os.path.realpath(save) == os.path.realpath(resume)):
            advice = "Choose another name, or use --resume to go on with a saved game."
            holding.enter_context(saves.held_new(save, advice))  # The --resume file is only read.
        elif resume and resume.is_file():
            holding.enter_context(saves.held(resume))
        elif resume:
            raise RecordError(f"Cannot open {str(resume)!r}: there is no such file.")
        _play(flags, screen, holding)


def _play(flags: Flags, screen: Screen, holding: ExitStack) -> None:
    try:
        game, found_at = _choose_game(flags, screen, holding)
    except EOFError:
        raise TroubleError(
            "The input ended before the game was set up. To skip the questions, give the seats: "
            "--seat red=Ann --seat blue=bot:tactical"
        ) from None
    bots = _bots(game, flags.seats, found_at)
    chosen = flags.save or found_at
    path = chosen or saves.new_path()
    if not chosen:
        holding.enter_context(saves.held(path))
    if path != found_at:
        game.save(path)
    if not chosen:
        make_private(path)
    saves.remember(path)
    session = Session(game, bots, screen, path)
    game = session.table.game
    try:
        session.run()
    except (Quit, EOFError):
        print()
    finally:
        if not game.is_over:
            print(
                f"\nThe game is saved in {path}\n`trouble play` offers to resume it.",
                file=sys.stderr,
            )
    if game.is_over:
        saves.forget(path)
        if not chosen and len(bots) == len(game.seats):
            path.unlink()
        else:
            print(f"The game is saved in {path}", file=sys.stderr)


def _choose_game(flags: Flags, screen: Screen, holding: ExitStack) -> tuple[Game, Path | None]:
    if flags.resume:
        game = Game.load(flags.resume)
        for colour in {seat.colour for seat in flags.seats} - set(game.position.colours):
            raise TroubleError(f"{colour.title()} is not playing in this game.")
        game.seats = flags.seats
        return game, flags.resume
    wants_new = flags.rules or flags.seats or flags.first or flags.dice.kind != "secure"
    with ExitStack() as offering:
        if not wants_new and (waiting := saves.hold_unfinished(offering)):
            path, game = waiting
            players = listed(dict.fromkeys(seat.name for seat in game.seats), "and")
            prompt = f"Resume the game of {players} ({rules_title(game.position.rules)})? (Y/n)"
            resume = ask_until_valid(screen, prompt, yes_or_no(default=True))
            saves.forget(path)
            if resume:
                holding.push(offering.pop_all())
                return game, path
            print(f"It stays in {path}")
    return _new_game(flags, screen), None


def _new_game(flags: Flags, screen: Screen) -> Game:
    first = flags.first
    if flags.seats:
        rules = flags.rules or Rules()
        seats = seating.arrange(flags.seats, rules)
    else:
        print("Trouble! Press Enter to take the answer in [brackets].")
        rules = flags.rules or Rules.edition(seating.ask_edition(screen))
        seats = seating.arrange(seating.ask_seats(screen, rules), rules)
        if first is None and rules.first == "youngest":
            first = seating.ask_youngest(screen, seats)
    return Game(rules, seats, dice=flags.dice, first=first)


def _bots(game: Game, flagged: list[Seat], file: Path | None) -> dict[Colour, Bot]:
    bots = {}
    for seat in game.seats:
        if seat.bot is None:
            continue
        check_can_play(seat.bot, game.position)
        seed = (
            None if game.dice.seed is None else game.dice.seed * 5 + 1 + COLOURS.index(seat.colour)
        )
        if any(seat.bot == given.bot for given in flagged):
            bots[seat.colour] = from_flag(seat.bot, seed)
        elif ":" in seat.bot:
            raise TroubleError(
                f"{seat.colour.title()} was played by {quoted(seat.bot)}, and a record never loads "
                f"code. Use --resume {file} --seat {seat.colour}=bot:MODULE:CLASS, or a name."
            )
        elif is_own_name(seat.bot):
            print(f"{seat.bot} is not here, so {STAND_IN} plays its seat.")
            bots[seat.colour] = create(STAND_IN, seed)
        else:
            bots[seat.colour] = create(seat.bot, seed)
    return bots
