"""Runs revisions on the connection that the store hands over, inside its transaction."""

from alembic import context

from wordgraph.store.write.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
context.run_migrations()
