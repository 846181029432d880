"""Adding and dropping single words."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordgraph.core.errors import DictionaryChangedError, InputError
from wordgraph.importing import bundled
from wordgraph.letters.records import Edition, Entry, spellings_of
from wordgraph.store.database import Database
from wordgraph.store.write.editor import Editor


@contextmanager
def _editing(database: Database, edition: Edition) -> Iterator[Editor]:
    if edition.fingerprint:
        raise InputError(f"{edition.name} is only a copy. Edit the file, or import it.")
    with database.writing() as writer:
        latest = writer.find(edition.name)
        if latest is None or latest.alphabet != edition.alphabet:
            raise DictionaryChangedError(f"The dictionary {edition.name!r} has just been replaced.")
        with writer.editing(latest) as editor:
            yield editor
        if not editor.size:
            raise InputError(f"That would leave {edition.name!r} empty. Use `dict remove` instead.")


def add_words(database: Database, edition: Edition, texts: Sequence[str]) -> list[str]:
    added = []
    given = [(edition.alphabet.word(text), edition.alphabet.spell(text.strip())) for text in texts]
    with _editing(database, edition) as editor:
        for word, spelling in given:
            old = editor.find(word)
            spellings = [*spellings_of(old)] if old else []
            if spelling in spellings:
                continue
            spellings.append(spelling)
            if edition.rating != "own":
                spellings.sort()
            borrowed = bundled.ratings(len(word)) if edition.rating == "borrowed" else {}
            entry = old or Entry(word, borrowed.get(word), edition.answers == "all")
            editor.put(entry._replace(spellings="" if spellings == [word] else " ".join(spellings)))
            added.append(spelling)
    return added


def drop_words(database: Database, edition: Edition, texts: Sequence[str]) -> list[str]:
    words = [edition.alphabet.word(text) for text in texts]
    dropped: list[str] = []
    with _editing(database, edition) as editor:
        for word in words:
            if entry := editor.find(word):
                editor.drop(word)
                dropped += spellings_of(entry)
    return dropped
