"""The devices that have been at home, and guests' personal links."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    device = sa.ForeignKey("devices.hash", ondelete="CASCADE")
    op.create_table("home_devices", sa.Column("device", sa.String(64), device, primary_key=True))
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "seat_links",
        sa.Column("game", sa.String(32), game, primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("holder", sa.String(64), nullable=False),
        sa.Column("person", sa.String(64)),
    )
