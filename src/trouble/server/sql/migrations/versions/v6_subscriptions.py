"""The browsers that have asked for notices, and the keys that those are signed with."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("public", sa.String(96), primary_key=True),
        sa.Column("private", sa.Text, nullable=False),
        sa.Column("made", sa.Double, nullable=False),
    )
    op.create_table(
        "subscriptions",
        sa.Column("endpoint", sa.Text, primary_key=True),
        sa.Column("device", sa.String(64), nullable=False, index=True),
        sa.Column("p256dh", sa.String(96), nullable=False),
        sa.Column("auth", sa.String(32), nullable=False),
        sa.Column("push_key", sa.String(96), nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.Column("language", sa.String(32), nullable=False),
        sa.Column("made", sa.Double, nullable=False),
    )
