"""Summaries, which are written with each commit. They start as the rows of `glances`."""

import sqlalchemy as sa
from alembic import context, op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "summaries",
        sa.Column("game", sa.String(32), game, primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
    )
    if "glances" in context.config.attributes["damaged"]:  # Then it cannot even be dropped.
        op.rename_table("glances", "damaged_glances")
    else:
        op.execute("INSERT INTO summaries SELECT game, glance FROM glances WHERE digest != ''")
        op.drop_table("glances")
