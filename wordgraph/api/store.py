"""`Store`: the way in. It finds, imports and removes dictionaries."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordgraph import api
from wordgraph.api.dictionary import Dictionary, DictionaryInfo
from wordgraph.api.names import BUNDLED, no_such_name
from wordgraph.core.errors import InputError
from wordgraph.core.outputs import File
from wordgraph.core.reporting import Reporter
from wordgraph.importing.listing import ReadOptions
from wordgraph.letters.records import Edition
from wordgraph.lexicon.lexicon import Lexicon
from wordgraph.store import catalog
from wordgraph.store.database import Database

if TYPE_CHECKING:
    from wordgraph.importing.report import ImportReport


def default_path() -> Path:
    if chosen := os.environ.get("WORDGRAPH_DB"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("wordgraph", appauthor=False) / "wordgraph.db"


class Store:
    """One SQLite file of dictionaries. Keep it open: what it has loaded stays warm."""

    def __init__(self, path: File | None = None, *, reporter: Reporter | None = None) -> None:
        self._database = Database(default_path() if path is None else Path(path))
        self._reporter = reporter or Reporter()
        self._open: dict[str, Dictionary] = {}
        self._default: tuple[object, str] = None, BUNDLED
        self._files: dict[Path, api.WatchedFile] = {}

    @property
    def path(self) -> Path:
        assert self._database.path
        return self._database.path

    def dictionary(self, name: str | None = None) -> Dictionary:
        """A dictionary by name, or the default one."""
        chosen = self._default_name() if name is None else name
        return self._opened(chosen, lambda: self._locate(chosen))

    def wordlist(self, file: File) -> Dictionary:
        """A word list as a dictionary. It is imported on first use, and again when it changes."""
        path = Path(file).expanduser()
        watched = self._files.setdefault(path.absolute(), api.WatchedFile(path))

        def locate() -> Edition:
            fingerprint, copy = watched.fingerprint(), self._find(watched.name)
            if copy and copy.fingerprint == fingerprint:
                return copy
            api.import_wordlist(self._database, self._reporter, path, watched.name, fingerprint)
            return self._locate(watched.name)

        return self._opened(watched.name, locate, watched.fingerprint)

    def dictionaries(self) -> list[DictionaryInfo]:
        """The named dictionaries; the bundled one is among them once it has been used."""
        editions, default = catalog.editions(self._database), self._default_name()
        return [DictionaryInfo.of(e, default) for e in editions if not e.fingerprint]

    def info(self, name: str | None = None) -> DictionaryInfo:
        default = self._default_name()
        return DictionaryInfo.of(self._locate(default if name is None else name), default)

    def import_files(
        self,
        *files: File,
        name: str | None = None,
        answers: File | None = None,
        language: str | None = None,
        replace: bool = False,
        encoding: str | None = None,
        layout: str | None = None,
        column: str | None = None,
        skip_capitalized: bool = False,
        join_phrases: bool = False,
        dry_run: bool = False,
    ) -> ImportReport:
        """Make one dictionary of `files`, all or nothing. `-` is standard input."""
        return api.import_files(
            self._database,
            self._reporter,
            [Path(file).expanduser() for file in files],
            name=name,
            answers=None if answers is None else Path(answers).expanduser(),
            language=language,
            options=ReadOptions(encoding, layout, column, skip_capitalized, join_phrases),
            replace=replace,
            dry_run=dry_run,
        )

    def use(self, name: str) -> None:
        """Make this the default dictionary."""
        if self._locate(name).fingerprint:
            raise InputError("The copy of a --wordlist file cannot be the default. Import it.")
        with self._database.writing() as writer:
            writer.set_default(name)

    def remove(self, name: str) -> None:
        """Delete a dictionary and give its space back. The bundled one returns when next used."""
        if not self._find(name):
            raise no_such_name(name, (info.name for info in self.dictionaries()))
        with self._database.writing() as writer:
            if edition := writer.find(name):
                writer.remove(edition)
        self._open.pop(name, None)

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _opened(
        self,
        name: str,
        locate: Callable[[], Edition],
        fingerprint: Callable[[], str | None] = lambda: None,
    ) -> Dictionary:
        if name not in self._open:
            lexicon = Lexicon(self._database, locate, fingerprint, self._reporter)
            self._open[name] = Dictionary(lexicon)
        return self._open[name]

    def _default_name(self) -> str:
        if (version := self._database.version()) != self._default[0]:
            self._default = version, catalog.default_name(self._database) or BUNDLED
        return self._default[1]

    def _find(self, name: str) -> Edition | None:
        return catalog.find(self._database, name)

    def _locate(self, name: str) -> Edition:
        edition = self._find(name)
        if edition is None and name == BUNDLED:
            api.import_bundled(self._database, self._reporter)
            edition = self._find(name)
        if edition is None:
            raise no_such_name(name, (info.name for info in self.dictionaries()))
        return edition
