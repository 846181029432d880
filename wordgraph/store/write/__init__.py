"""The schema, migrations, imports and edits, on SQLAlchemy and Alembic."""
