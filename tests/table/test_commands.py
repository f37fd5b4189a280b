"""What holds for every command, whatever it does."""

from dataclasses import dataclass

import pytest

from tests.tables import OPEN, Evening, finish, request
from trouble import TroubleError
from trouble.table import setup
from trouble.table.commands import BY_TYPE
from trouble.table.commands.base import Command, SeatCommand, TableCommand
from trouble.table.log import entries

ONE_SCREEN = "In the travel edition, everyone plays on this one screen."


def subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *subclasses(child))}


def test_every_declared_command_is_listed():
    ours = [kind for kind in subclasses(Command) if kind.__module__.startswith("trouble.")]
    assert {kind for kind in ours if "type" in kind.__dataclass_fields__} == {*BY_TYPE.values()}


def test_a_command_has_the_name_of_the_entry_whose_notice_it_gives():
    assert BY_TYPE.keys() - entries.KINDS.keys() == {"react"}


@pytest.mark.parametrize("base", [Command, TableCommand, SeatCommand])
def test_a_command_that_does_not_say_who_may_send_it_is_refused(base):
    @dataclass(frozen=True, kw_only=True)
    class Careless(base):
        colour: str = "red"

        async def entry(self, sender, tools):
            return entries.Pause()

    evening = Evening.at()
    ann = evening.join()
    finish(evening.host.submit(ann, Careless(id="1", version=1)))
    assert (ann.reply.error, ann.table.version) == ("forbidden", 1)


def test_a_table_that_takes_no_guests_never_has_an_open_seat():
    ann = Evening.at(takes_guests=False).join()
    assert ann.actions.seats == {
        "red": ["rename", "lend", "tutor"],
        "blue": ["rename", "lend", "tutor"],
    }
    for reply in (ann.give("open", colour="blue"), ann.give("arrange", table=request(blue=OPEN))):
        assert (reply.error, reply.message) == ("illegal", ONE_SCREEN)
    assert ann.do("arrange", table=request(pace="fast")).version == 2
    with pytest.raises(TroubleError, match=ONE_SCREEN):
        setup.from_request(request(blue=OPEN), "ann", takes_guests=False)
