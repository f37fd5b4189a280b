"""Alembic's entry point. `database.migrate` supplies the connection and the transaction."""

from alembic import context

from trouble.server.sql.database import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
