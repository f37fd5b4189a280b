"""The tables as they are now. A change here needs a migration."""

from sqlalchemy import Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), nullable=False, unique=True),
)

# The primary key decides every race: one entry for each version of a game.
commands = Table(
    "commands",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("key", String(96)),
    Column("kind", String(16), nullable=False),
    Column("entry", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# Whose home page lists a game.
members = Table(
    "members",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("device", String(64), primary_key=True, index=True),
)

# What a device's players did at one table, up to a version of its log. A row outlives its game, so
# that tidying the list of games takes no sticker away.
shelves = Table(
    "shelves",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("game", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("cards", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# A row of the next two that is missing or damaged is worked out again from the log.

# A table as each round after its first began, at that version of its log.
rounds = Table(
    "rounds",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("checkpoint", Text, nullable=False),
)

# How a table is listed. It is written with each entry.
summaries = Table(
    "summaries",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("summary", Text, nullable=False),
)

# One row, rewritten to find out whether writing works again.
pulse = Table("pulse", metadata, Column("at", Double, nullable=False))
