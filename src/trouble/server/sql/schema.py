"""The tables as they are now. A change here needs a migration."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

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

# `revision` rises with every change to its records, so that two changes cannot cross.
families = Table(
    "families",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("visited", Double, nullable=False),
)

# A family's people, rules and progress. `family/family.py` lists the kinds.
records = Table(
    "records",
    metadata,
    Column("family", String(64), primary_key=True),
    Column("kind", String(16), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("text", Text, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("family", String(64), nullable=False),
    Column("label", String(64), nullable=False),
    Column("seen", Double, nullable=False),
    Column("removed", Boolean, nullable=False),
    # This index and the next hold all that matters of a row, so a lost page locks nobody out.
    Index("ix_devices_family", "family", "hash", "removed"),
)

# The hash of a family's card, or of the code with which a device asks to join a family.
keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("owner", String(64), nullable=False),
    Column("expires", Double),
    Index("ix_keys_owner", "owner", "kind", "hash", "expires"),
)

# What notices are signed with. There is one pair, unless a copy has brought another database's.
push_keys = Table(
    "push_keys",
    metadata,
    Column("public", String(96), primary_key=True),
    Column("private", Text, nullable=False),
    Column("made", Double, nullable=False),
)

# A browser that has asked for notices at the host name `site`. They are posted to `endpoint`,
# encrypted for `p256dh` and `auth`, and signed with the pair whose public half is `push_key`.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("device", String(64), nullable=False, index=True),
    Column("p256dh", String(96), nullable=False),
    Column("auth", String(32), nullable=False),
    Column("push_key", String(96), nullable=False),
    Column("site", Text, nullable=False),
    Column("language", String(32), nullable=False),
    Column("made", Double, nullable=False),
)

# The devices that have come to a home computer by its own network, and not through a tunnel.
home_devices = Table(
    "home_devices",
    metadata,
    Column("device", String(64), ForeignKey("devices.hash", ondelete="CASCADE"), primary_key=True),
)

# Guests' personal links. A key is kept as it is, so that the host can send the same link again.
seat_links = Table(
    "seat_links",
    metadata,
    Column("game", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("key", String(64), primary_key=True),
    Column("holder", String(64), nullable=False),
    Column("person", String(64)),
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
