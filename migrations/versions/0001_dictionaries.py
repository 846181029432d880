"""Dictionaries, their words and buckets, and the public views."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# The keys start with the length. Going through every length lets SQLite seek a word or a
# pattern in them all the same, which keeps users' joins quick.
VIEWS = {
    "word_list": """
        SELECT d.name AS dictionary, w.word, w.length, w.commonness, w.is_answer
        FROM dictionaries d CROSS JOIN positions l
        CROSS JOIN words w ON w.dictionary_id = d.id AND w.length = l.n""",
    "wildcard_buckets": """
        SELECT d.name AS dictionary, b.pattern, b.word
        FROM dictionaries d CROSS JOIN positions l
        CROSS JOIN buckets b ON b.dictionary_id = d.id AND b.length = l.n""",
    "letter_tallies": """
        SELECT d.name AS dictionary, w.word, substr(w.tally, p.n, 1) AS letter,
               w.length - length(replace(w.tally, substr(w.tally, p.n, 1), '')) AS count
        FROM dictionaries d CROSS JOIN positions l
        CROSS JOIN words w ON w.dictionary_id = d.id AND w.length = l.n
        CROSS JOIN positions p
        WHERE p.n <= w.length AND p.n = instr(w.tally, substr(w.tally, p.n, 1))""",
}


def upgrade() -> None:
    op.execute("PRAGMA application_id = 0x57475248")
    op.create_table(
        "dictionaries",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("alphabet", sa.Text, nullable=False),
        sa.Column("answers", sa.Text, nullable=False),
        sa.Column("rating", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text),
        sa.Column("stamp", sa.Text, nullable=False),
        sa.Column("words", sa.Integer, nullable=False),
        sa.Column("letters", sa.Text, nullable=False),
        sa.Column("is_default", sa.Boolean, nullable=False),
    )
    op.create_table(
        "words",
        sa.Column("dictionary_id", sa.Integer, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("length", sa.Integer, primary_key=True),
        sa.Column("tally", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("mask", sa.Integer, nullable=False),
        sa.Column("front_hooks", sa.Text, nullable=False),
        sa.Column("back_hooks", sa.Text, nullable=False),
        sa.Column("commonness", sa.Float),
        sa.Column("is_answer", sa.Boolean, nullable=False),
        sa.Column("weight", sa.Float),
        sa.Column("spellings", sa.Text, nullable=False),
        sa.Column("definition", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("words_by_word", "words", ["dictionary_id", "length", "word"], unique=True)
    op.create_table(
        "buckets",
        sa.Column("dictionary_id", sa.Integer, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("length", sa.Integer, primary_key=True),
        sa.Column("pattern", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_index("buckets_by_word", "buckets", ["dictionary_id", "length", "word"])
    positions = op.create_table("positions", sa.Column("n", sa.Integer, primary_key=True))
    op.bulk_insert(positions, [{"n": n} for n in range(1, 101)])
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
