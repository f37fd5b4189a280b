"""Families. Each device that has a shelf becomes one, and the shelf's rows become its records.

The application turns those into people and facts when it first reads them.
"""

import json
import time

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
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
        sa.Column("family", sa.String(64), nullable=False, index=True),
        sa.Column("label", sa.String(64), nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("removed", sa.Boolean, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("owner", sa.String(64), nullable=False, index=True),
        sa.Column("expires", sa.Double),
    )
    # Visits were not recorded, so every family counts as having come today.
    op.execute(
        sa.text("INSERT INTO families SELECT DISTINCT device, 0, :now FROM shelves").bindparams(
            sa.bindparam("now", time.time(), sa.Double)
        )
    )
    query = "SELECT device, game, CAST(version AS INTEGER), CAST(at AS FLOAT), cards FROM shelves"
    for some in op.get_bind().execute(sa.text(query)).partitions(1000):
        op.bulk_insert(records, [_record(*row) for row in some])
    op.drop_table("shelves")


def _record(device: str, game: str, version: int, at: float, cards: str) -> dict[str, str]:
    about = json.dumps({"game": game, "version": version, "at": round(at * 1000)})
    text = f'{about[:-1]}, "cards": {cards}}}'
    return {"family": device, "kind": "cards", "key": game, "text": text}
