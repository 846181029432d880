"""Triggers by which an edit by hand either works, or is refused with the command to use.

Also tables of fitted leaves and of the news that has been told, and tallies of grapheme clusters.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ADD = "To add a word, run: wordgraph dict add NAME WORD"
DROP = "To drop a word, run: wordgraph dict drop NAME WORD"
RESPELL = "To change a word, run: wordgraph dict drop NAME OLD, then wordgraph dict add NAME NEW"
DERIVED = "This is worked out from the words. Change those with wordgraph dict add or dict drop"
IMPORT = "To make a dictionary or change its rules, run: wordgraph import FILE --name NAME"
VALUES = (
    "commonness is from 0 to 100 or NULL, is_answer 0 or 1, weight 0 or more or NULL, and "
    "definition text. To load other values, run: wordgraph import FILE --replace"
)

IS_LISTED = "WHEN EXISTS (SELECT 1 FROM dictionaries WHERE id = OLD.dictionary_id)"
NEW_STAMP = "printf('%011d000000000-%s', strftime('%s', 'now'), lower(hex(randomblob(4))))"

# Each letter of a tally has the same width: one character, or a bar and a padded cluster.
WIDTH = "(length(w.tally) / w.length)"
LETTER = f"substr(w.tally, (p.n - 1) * {WIDTH} + 1, {WIDTH})"
LETTER_TALLIES = f"""
    SELECT d.name AS dictionary, w.word, trim({LETTER}, '| ') AS letter,
           w.length - length(replace(w.tally, {LETTER}, '')) / {WIDTH} AS count
    FROM dictionaries d CROSS JOIN positions l
    CROSS JOIN words w ON w.dictionary_id = d.id AND w.length = l.n
    CROSS JOIN positions p
    WHERE p.n <= w.length AND (p.n - 1) * {WIDTH} + 1 = instr(w.tally, {LETTER})"""

# Name -> the event that is refused, and why.
REFUSALS = {
    "add_word": ("BEFORE INSERT ON words", ADD),
    "drop_word": (f"BEFORE DELETE ON words {IS_LISTED}", DROP),
    "respell_word": (
        "BEFORE UPDATE OF dictionary_id, length, tally, word, mask, front_hooks, back_hooks, "
        "spellings ON words",
        RESPELL,
    ),
    "misrate_word": (
        """BEFORE UPDATE OF commonness, is_answer, weight, definition ON words
        WHEN NEW.commonness NOT BETWEEN 0 AND 100 OR NEW.is_answer NOT IN (0, 1)
        OR NEW.weight NOT BETWEEN 0 AND 1e100 OR typeof(NEW.definition) != 'text'""",
        VALUES,
    ),
    "add_bucket": ("BEFORE INSERT ON buckets", DERIVED),
    "change_bucket": ("BEFORE UPDATE ON buckets", DERIVED),
    "drop_bucket": (f"BEFORE DELETE ON buckets {IS_LISTED}", DERIVED),
    "add_dictionary": ("BEFORE INSERT ON dictionaries", IMPORT),
    "change_dictionary": (
        "BEFORE UPDATE OF id, alphabet, fingerprint, words, letters ON dictionaries",
        IMPORT,
    ),
    "misdescribe_dictionary": (
        """BEFORE UPDATE ON dictionaries
        WHEN NEW.answers NOT IN ('all', 'listed', 'guessed')
        OR NEW.rating NOT IN ('none', 'own', 'borrowed') OR NEW.is_default NOT IN (0, 1)
        OR typeof(NEW.name) != 'text' OR trim(NEW.name) = '' OR typeof(NEW.source) != 'text'""",
        IMPORT,
    ),
    "add_listed": ("INSTEAD OF INSERT ON word_list", ADD),
    "drop_listed": ("INSTEAD OF DELETE ON word_list", DROP),
    "respell_listed": ("INSTEAD OF UPDATE OF dictionary, word, length ON word_list", RESPELL),
    **{
        f"{event.lower()}_{name}": (f"{timing} {event} ON {name}", DERIVED)
        for name, timing in [
            ("positions", "BEFORE"),
            ("wildcard_buckets", "INSTEAD OF"),
            ("letter_tallies", "INSTEAD OF"),
        ]
        for event in ("INSERT", "UPDATE", "DELETE")
    },
}

# Name -> the event that is allowed, and what keeps the rest in step with it.
CONSEQUENCES = {
    "rate_word": (
        "AFTER UPDATE OF commonness, is_answer, weight, definition ON words",
        f"""UPDATE dictionaries SET stamp = {NEW_STAMP},
        rating = CASE WHEN rating = 'none' AND NEW.commonness NOTNULL THEN 'own' ELSE rating END,
        answers = CASE WHEN answers = 'all' AND NOT NEW.is_answer THEN 'listed' ELSE answers END
        WHERE id = NEW.dictionary_id""",
    ),
    "rate_listed": (
        "INSTEAD OF UPDATE OF commonness, is_answer ON word_list",
        """UPDATE words SET commonness = NEW.commonness, is_answer = NEW.is_answer
        WHERE dictionary_id = (SELECT id FROM dictionaries WHERE name = OLD.dictionary)
        AND length = OLD.length AND word = OLD.word""",
    ),
    "describe_dictionary": (
        """AFTER UPDATE OF name, source, answers, rating ON dictionaries
        WHEN NEW.stamp = OLD.stamp""",
        f"UPDATE dictionaries SET stamp = {NEW_STAMP} WHERE id = NEW.id",
    ),
    "use_dictionary": (
        "AFTER UPDATE OF is_default ON dictionaries WHEN NEW.is_default",
        "UPDATE dictionaries SET is_default = 0 WHERE id != NEW.id",
    ),
    "remove_dictionary": (
        "AFTER DELETE ON dictionaries",
        """DELETE FROM buckets WHERE dictionary_id = OLD.id;
        DELETE FROM leaves WHERE dictionary_id = OLD.id;
        DELETE FROM words WHERE dictionary_id = OLD.id""",
    ),
}


def upgrade() -> None:
    op.create_table("told", sa.Column("news", sa.Text, primary_key=True))
    op.create_table(
        "leaves",
        sa.Column("dictionary_id", sa.Integer, primary_key=True),
        sa.Column("tiles", sa.Text, primary_key=True),
        sa.Column("model", sa.Text, nullable=False),
    )
    run = op.get_bind().exec_driver_sql
    run("DROP VIEW IF EXISTS letter_tallies")
    run(f"CREATE VIEW letter_tallies AS {LETTER_TALLIES}")
    for table in ("buckets", "words"):  # Of dictionaries that were deleted by hand.
        run(f"DELETE FROM {table} WHERE dictionary_id NOT IN (SELECT id FROM dictionaries)")
    for name, (event, why) in REFUSALS.items():
        run(f"CREATE TRIGGER by_hand_{name} {event} BEGIN SELECT RAISE(ABORT, '{why}'); END")
    for name, (event, action) in CONSEQUENCES.items():
        run(f"CREATE TRIGGER by_hand_{name} {event} BEGIN {action}; END")
