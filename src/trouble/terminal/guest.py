"""Playing one seat of an online table, as a person or as a bot."""

import time
from contextlib import closing, nullcontext
from itertools import chain, count
from pathlib import Path

from trouble.bots import Bot
from trouble.bots.custom import from_flag
from trouble.bots.registry import bot_name
from trouble.engine.errors import TroubleError
from trouble.engine.game import Seat
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.text import printable, tidy_name
from trouble.narration.board import read_board, read_places
from trouble.narration.levels import bot_title
from trouble.narration.words import Names, names_of
from trouble.table.pace import bot_wait
from trouble.table.views.shapes import EventView
from trouble.terminal import prompts, saves
from trouble.terminal.remote import Link, Message, Remote, seat_token
from trouble.terminal.screens import Screen
from trouble.terminal.seating import check_name

_EVENT_FIELDS = ("kind", "text", "colour", "by")


def join(
    address: str, name: str, bot: str | None, save: Path | None, screen: Screen, *, stay: bool
) -> None:
    """Sit down, or return to the seat held before, and play one game, or with `stay` all."""
    link, player = Link.read(address), from_flag(bot) if bot else None
    if not (name := tidy_name(check_name(name))) and bot:
        built_in = ":" not in bot
        name = str(bot_title(bot_name(bot) if built_in else bot.rpartition(":")[2].strip()))
    first = _free(save) if save and stay else save
    again = "it with a new file for --save" if save and not stay else "the same command"
    holding = saves.held_new(first, "Choose another name.") if first else nullcontext()
    with holding, seat_token(link, name) as token:
        guest = _Guest(link, token, player, screen)
        files: dict[int, Path] = {}  # By round, as playing on ends the same game again.
        with closing(guest.remote):
            while True:
                try:
                    guest.play(name)
                except (prompts.Quit, EOFError):
                    print(f"\nYour seat is kept. Run {again} to come back to it.")
                    stay = False
                game = guest.remote.fetch_game(guest.round)
                if save and first:
                    game.save(files.setdefault(guest.round, _free(save) if files else first))
                for line in read_places(game, names_of(game.seats)):
                    (screen.tell if stay else print)(str(line))
                if not (stay and guest.wait_for_another()):
                    return


def _free(path: Path) -> Path:
    """The first of game.json, game-2.json, game-3.json and so on that does not exist."""
    later = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], later) if not each.exists())


class _Guest:
    def __init__(self, link: Link, token: str, bot: Bot | None, screen: Screen) -> None:
        self._bot, self._screen = bot, screen
        self.remote = Remote(link, token, self._on_state, screen.tell)
        self.round = 0
        self._table: Message = {}
        self._mine: list[str] = []
        self._position = Position.start()
        self._names: Names = {}
        self._asked: list[str] = []  # The question that was last shown.

    def play(self, name: str) -> None:
        while not self._table:
            self.remote.listen()
        self._answer_question()
        self.round = self._table["round"]
        if not self._mine and self._goes_on():
            reply = self.remote.command("sit", name=name, program=self._bot is not None)
            if not reply["ok"]:
                raise TroubleError(
                    "No seat is open at this table. The host can hand one over. "
                    "To return to a seat of yours, give its name with --name."
                )
        for seat in self._table["seats"] if self._goes_on() else ():
            if seat["bot"] and seat["colour"] in self._mine:  # The others went on without us.
                self._send("reclaim", colour=seat["colour"])
        if self._table["phase"] == "lobby":
            self._screen.tell("Waiting for the other players.")
        while self._goes_on():
            if not self._mine:
                raise TroubleError("The table has handed your seat to another device.")
            try:
                self._step()
            except (prompts.TakeBack, prompts.WantsHint) as wish:
                self._send("take_back" if isinstance(wish, prompts.TakeBack) else "hint")
            except prompts.SwitchTutor:
                seat = next(s for s in self._table["seats"] if s["colour"] in self._mine)
                self._send("tutor", colour=seat["colour"], on=not seat.get("tutor"))
        self._screen.draw(self._position, self._names)

    def wait_for_another(self) -> bool:
        """Wait until play begins again. False if the seat has gone, or its player says no."""
        self._screen.tell("Staying for the next game. Ctrl-C leaves.")
        try:
            while self._answer_question() and self._mine:
                if self._table["phase"] != "over":
                    return True
                self._wait()
        except (prompts.Quit, EOFError):
            return False
        if not self._mine:
            print("You have no seat in the next game.")
        return False

    def _answer_question(self) -> bool:
        """Answer any question about another game, and wait for the others to. False after a no."""
        is_willing = True
        while self._mine and (question := self._table.get("question")):
            if self._asked != (lines := [question["text"], *question.get("changes", ())]):
                self._asked = lines
                for line in lines:
                    self._screen.tell(printable(line))
            if question["declined"]:
                return is_willing
            if not set(self._mine) & set(question["waiting_for"]):
                self._wait()
                continue
            self._screen.draw(self._position, self._names)
            is_willing = self._bot is not None or prompts.ask_until_valid(
                self._screen, "Will you play? (Y/n)", prompts.yes_or_no(default=True)
            )
            while self.remote.listen(0):
                pass
            now = self._table.get("question") or {}
            if any(now.get(key) != question.get(key) for key in ("what", "changes")):
                self._screen.tell("That is no longer being asked.")
            elif is_willing:
                self._send("play_on" if question["what"] == "play_on" else "rematch")
            else:
                self._send("not_now")
        self._asked = []
        return is_willing

    def _wait(self) -> None:
        self._screen.draw(self._position, self._names)
        self.remote.listen()

    def _goes_on(self) -> bool:
        return bool(self._table["phase"] != "over" and self._table["round"] == self.round)

    def _my_turn(self) -> bool:
        table = self._table
        lent = any(seat["bot"] and seat["colour"] == table["turn"] for seat in table["seats"])
        return table["turn"] in self._mine and not (table["paused"] or lent)

    def _step(self) -> None:
        position, names = self._position, self._names
        if not self._my_turn():
            self._wait()
            return
        move = None
        if self._bot:
            time.sleep(bot_wait((), "instant", for_take_back=bool(self._table["take_back"])))
            move = self._bot.choose(position) if position.moves else None
        elif position.moves:
            doubted = self._table.get("doubt", {}).get("source")
            move = prompts.ask_move(self._screen, position, names, doubted)
        else:
            prompt = f"{names[self._table['turn']]}, press Enter to pop:"
            prompts.ask_enter(self._screen, position, names, prompt)
        while self.remote.listen(0):
            pass
        if self._position == position and self._my_turn():
            self._send("pop") if move is None else self._send("move", source=str(move))

    def _send(self, kind: str, **more: object) -> None:
        reply = self.remote.command(kind, **more)
        if not reply["ok"] and reply["error"] != "stale":
            self._screen.tell(printable(reply["message"]))

    def _on_state(self, state: Message) -> None:
        table, was_out = state["table"], self._table.get("outage")
        self._table, self._mine = table, state["you"]["seats"]
        self._position = Position.parse(table["position"], Rules.edition(**table["options"]))
        self._names = names_of(Seat(seat["colour"], seat["name"]) for seat in table["seats"])
        if "past" in state and table["phase"] == "playing":
            for line in read_board(self._position, self._names):
                self._screen.tell(str(line))
        if pop := table["last_pop"]:
            self._screen.show_pop(pop["die"], pop.get("power"))
        asked = (table.get("question") or {}).get("text")  # `_answer_question` tells it.
        known = [
            {k: v for k, v in event.items() if k in _EVENT_FIELDS}
            for event in state["events"]
            if event["text"] != asked
        ]
        if table.get("closed"):
            raise TroubleError("The host has closed this table.")
        prompts.tell_events(self._screen, [EventView(**event) for event in known])
        if table["outage"] and not was_out:
            self._screen.tell("The server cannot save just now. The game goes on by itself.")
