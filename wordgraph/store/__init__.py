"""The SQLite file: schema, connections, migrations and all SQL. It returns plain values."""
