"""The list of dictionaries in a store."""

import json
import os
import time
from dataclasses import asdict, fields
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, update

from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.records import Edition, Origin
from wordgraph.store.write.schema import buckets, dictionaries, words

_BY_NAME = select(dictionaries).where(dictionaries.c.name == bindparam("name"))
_DEFAULT = select(dictionaries.c.name).where(dictionaries.c.is_default)


def editions(connection: Connection) -> list[Edition]:
    rows = connection.execute(select(dictionaries).order_by(dictionaries.c.name))
    return [_edition(row) for row in rows]


def find(connection: Connection, name: str) -> Edition | None:
    row = connection.execute(_BY_NAME, {"name": name}).first()
    return _edition(row) if row else None


def default_name(connection: Connection) -> str | None:
    return connection.execute(_DEFAULT).scalar()


def set_default(connection: Connection, name: str) -> None:
    connection.execute(update(dictionaries).values(is_default=dictionaries.c.name == name))


def create(connection: Connection, origin: Origin) -> int:
    """An empty dictionary, in place of any of the same name. Returns its id."""
    old = find(connection, origin.name)
    if old:
        remove(connection, old)
    values = {field.name: getattr(origin, field.name) for field in fields(Origin)}
    values |= {"alphabet": json.dumps(asdict(origin.alphabet), ensure_ascii=False)}
    values |= {"stamp": "", "words": 0, "letters": "", "is_default": bool(old and old.is_default)}
    return connection.execute(insert(dictionaries).values(values)).lastrowid


def restamp(connection: Connection, dictionary_id: int, size: int, letters: set[str]) -> None:
    """Record a change. Stamps never repeat, and sort by age."""
    stamp = f"{time.time_ns():020}-{os.urandom(4).hex()}"
    connection.execute(
        update(dictionaries)
        .where(dictionaries.c.id == dictionary_id)
        .values(stamp=stamp, words=size, letters="".join(sorted(letters)))
    )


def remove(connection: Connection, edition: Edition) -> None:
    for table in (buckets, words):
        connection.execute(delete(table).where(table.c.dictionary_id == edition.id))
    connection.execute(delete(dictionaries).where(dictionaries.c.id == edition.id))


def _edition(row: Row[Any]) -> Edition:
    values = row._asdict()
    values["alphabet"] = Alphabet(**json.loads(values["alphabet"]))
    return Edition(**values)
