"""The stored samples, and what they should look like when they are written again."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from trouble import Rules

DATA = Path(__file__).parent / "data"
_FIRST_TEN = {
    "finish",
    "bump",
    "win",
    "patience",
    "sixes",
    "grit",
    "unbumped",
    "comeback",
    "warp",
    "team",
}


def sample(name):
    return json.loads((DATA / f"{name}.json").read_text("utf-8"))


def from_sample(path, version):
    """Write a database, and return what its release said of it."""
    with closing(sqlite3.connect(path)) as old:
        old.executescript((DATA / f"database-v{version}.sql").read_text("utf-8"))
    return sample(f"database-v{version}")


def progress_of(people):
    """What must survive of a family's people, or of the players on an old shelf."""
    same = ("little", "games", "wins", "beaten", "next_bot")
    return sorted(
        (p["name"].casefold(), p["animal"], stickers_of(p), *map(p.get, same)) for p in people
    )


def stickers_of(person):
    """Of the ten that every sample knew. Its games may earn later ones, and rewards."""
    return [key for key in person.get("earned", person.get("stickers")) if key in _FIRST_TEN]


def assert_still_holds(now, then):
    """A family is as its release described it, apart from the fields that have been added since."""
    people = [
        {key: person[key] for key in was} | {"earned": stickers_of(person)}
        for person, was in zip(now["people"], then["people"], strict=True)
    ]
    set_up = then["set_up"] and then["set_up"] | {
        "request": {"tutor": False} | then["set_up"]["request"]
    }
    assert {key: now[key] for key in then} | {"people": people} == then | {"set_up": set_up}


def with_every_option(record):
    """A record's data or text, with the classic options that an older release left out."""
    if isinstance(record, dict):
        return record | {"options": Rules().options | record["options"]}
    written = json.loads(record)["options"]
    return record.replace(json.dumps(written), json.dumps(Rules().options | written))
