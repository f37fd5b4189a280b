"""The table `shelves` of database versions 2 to 4. Each row becomes a `cards` record."""

import json
from math import isfinite

from sqlalchemy import Column, Double, Integer, MetaData, String, Table, Text

from trouble.server.sql.salvage import Values

shelves = Table(
    "shelves",
    MetaData(),
    Column("device", String(64), primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("cards", Text, nullable=False),
    Column("at", Double, nullable=False),
)


def as_record(row: Values) -> Values:
    """A row of `records`. It is a damaged one if the cards or the version could not be read."""
    at = row.get("at", 0) * 1000
    about = {
        "game": row["game"],
        "version": row.get("version"),
        "at": round(at) if isfinite(at) else 0,
    }
    text = f'{json.dumps(about)[:-1]}, "cards": {row.get("cards", "")}}}'
    return {"family": row["device"], "kind": "cards", "key": row["game"], "text": text}
