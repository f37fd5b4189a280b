"""Families. Each device that has a shelf becomes one, and the shelf's rows become its records.

The application turns those into people and facts when it first reads them.
"""

import logging
import time

import sqlalchemy as sa
from alembic import context, op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    families = op.create_table(
        "families",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("visited", sa.Double, nullable=False),
    )
    records = op.create_table(
        "records",
        sa.Column("family", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("family", sa.String(64), nullable=False),
        sa.Column("label", sa.String(64), nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("owner", sa.String(64), nullable=False),
        sa.Column("expires", sa.Double),
    )
    op.create_index("ix_devices_family", "devices", ["family", "hash", "removed"])
    op.create_index("ix_keys_owner", "keys", ["owner", "kind", "hash", "expires"])
    given = context.config.attributes  # `database.py` has read the shelves.
    if rows := given["shelves"]:
        # Visits were not recorded, so every family counts as having come today.
        ids, now = sorted({row["family"] for row in rows}), time.time()
        op.bulk_insert(families, [{"id": each, "revision": 0, "visited": now} for each in ids])
        op.bulk_insert(records, list({(row["family"], row["key"]): row for row in rows}.values()))
    if "shelves" in given["damaged"]:  # Then it cannot even be dropped.
        op.rename_table("shelves", "damaged_shelves")
        logging.getLogger("trouble").error(
            "The table 'shelves' is damaged. Every row that can be read is kept, and others are "
            "rebuilt from their games. To be rid of it, `trouble copy` to a new file."
        )
    else:
        op.drop_table("shelves")
