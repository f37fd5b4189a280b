"""Games, their logs and their members."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _game() -> sa.Column[str]:
    return sa.Column(
        "game", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
    )
    op.create_table(
        "commands",
        _game(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(96)),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "members", _game(), sa.Column("device", sa.String(64), primary_key=True, index=True)
    )
    op.bulk_insert(
        op.create_table("pulse", sa.Column("at", sa.Double, nullable=False)), [{"at": 0}]
    )
