"""Alembic's entry point. `Database` hands it a connection that already holds the schema's lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
