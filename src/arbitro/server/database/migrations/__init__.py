"""The schema's history, run by Alembic whenever a server starts."""
