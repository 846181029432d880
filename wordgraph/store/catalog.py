"""The list of dictionaries in a store."""

import json
from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.records import Edition
from wordgraph.store.clustered import loaded_letters
from wordgraph.store.database import Database

COLUMNS = [field.name for field in fields(Edition) if field.name != "tiles"]
EDITIONS = f"SELECT {', '.join(COLUMNS)} FROM dictionaries ORDER BY name"
EDITION_NAMED = f"SELECT {', '.join(COLUMNS)} FROM dictionaries WHERE name = :name"
DEFAULT_NAME = "SELECT name FROM dictionaries WHERE is_default"
HAS_LEAVES = "SELECT 1 FROM sqlite_master WHERE name = 'leaves'"
LEAVES = "SELECT dictionary_id, model FROM leaves WHERE tiles = :tiles ORDER BY dictionary_id"
TOLD = "SELECT 1 FROM told WHERE news = :news"


def editions(database: Database) -> list[Edition]:
    return list(map(as_edition, database.rows(EDITIONS)))


def find(database: Database, name: str) -> Edition | None:
    rows = database.rows(EDITION_NAMED, name=name) if name.isprintable() else []
    return as_edition(rows[0]) if rows else None


def default_name(database: Database) -> str | None:
    return next((name for (name,) in database.rows(DEFAULT_NAME)), None)


def is_untold(database: Database, news: str) -> bool:
    """False too where the telling could not be recorded, or it would be told every time."""
    return database.is_writable() and not database.rows(TOLD, news=news)


def leaves(database: Database, tiles: str) -> dict[int, str]:
    """Those fitted for one tile set, by dictionary. A store of the first format has none."""
    return dict(database.rows(LEAVES, tiles=tiles)) if database.rows(HAS_LEAVES) else {}


def as_edition(row: Sequence[Any]) -> Edition:
    values = dict(zip(COLUMNS, row, strict=True))
    rules = json.loads(values["alphabet"])
    values["tiles"], values["alphabet"] = rules.pop("tiles", None), Alphabet(**rules)
    if values["alphabet"].clusters:
        values["letters"] = loaded_letters(values["letters"])
    values["is_default"] = bool(values["is_default"])
    return Edition(**values)
