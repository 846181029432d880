"""Importing: reads word lists, then writes them to the store in one transaction."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from wordgraph.api.names import BUNDLED, check_name, name_for, name_taken
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import counted, printable
from wordgraph.core.reporting import Reporter
from wordgraph.importing import bundled
from wordgraph.importing.collector import Collector
from wordgraph.importing.files import listings
from wordgraph.importing.listing import ReadOptions
from wordgraph.importing.report import ImportReport
from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.records import Origin
from wordgraph.store import catalog
from wordgraph.store.database import Database

WORDLIST_COPIES = 3


@contextmanager
def _collected(
    name: str,
    files: Sequence[Path],
    answers: Path | None,
    alphabet: Alphabet,
    options: ReadOptions,
    reporter: Reporter,
) -> Iterator[Collector]:
    with closing(Collector(name, alphabet, options, reporter)) as collector:
        for file in files:
            for listing in listings(file, options):
                collector.add(listing)
        for listing in listings(answers, ReadOptions(options.encoding)) if answers else ():
            collector.add(listing, is_answers=True)
        yield collector


def import_files(
    database: Database,
    reporter: Reporter,
    files: Sequence[Path],
    *,
    name: str | None,
    answers: Path | None,
    language: str | None,
    options: ReadOptions,
    replace: bool,
    dry_run: bool,
) -> ImportReport:
    if not files:
        raise InputError("Name a file to import.")
    name = check_name(name_for(files[0]) if name is None else name)
    alphabet = Alphabet.of(language)
    if not (dry_run or replace) and (name == BUNDLED or catalog.find(database, name)):
        raise name_taken(name)  # Now, rather than after a long read.
    with _collected(name, files, answers, alphabet, options, reporter) as collector:
        source = printable(", ".join(file.name for file in files))
        origin = Origin(name, source, alphabet, "listed" if answers else "all", collector.rating)
        if dry_run:
            for _ in collector.groups():
                pass
        else:
            with database.writing() as writer:
                if not replace and writer.find(name):
                    raise name_taken(name)
                writer.put(origin, collector.groups())
        return collector.report


def import_bundled(database: Database, reporter: Reporter) -> None:
    with database.writing() as writer:
        if not writer.find(BUNDLED):  # Another first run may have won the race.
            reporter.notice(f"Setting up the bundled dictionary {BUNDLED!r}; this happens once.")
            writer.put(bundled.origin(BUNDLED), bundled.groups(reporter))


def import_wordlist(
    database: Database, reporter: Reporter, file: Path, name: str, fingerprint: str
) -> None:
    """Keep a copy of a `--wordlist` file, and drop the oldest copies of other files."""
    with _collected(name, [file], None, Alphabet(), ReadOptions(), reporter) as collector:
        origin = Origin(name, name, Alphabet(), "all", collector.rating, fingerprint)
        with database.writing() as writer:
            others = [e for e in writer.editions() if e.fingerprint and e.name != name]
            others.sort(key=lambda edition: edition.stamp, reverse=True)
            for old in others[WORDLIST_COPIES - 1 :]:
                writer.remove(old)
            writer.put(origin, collector.groups())
        _announce(collector.report, file, reporter)


def read_words(file: Path, alphabet: Alphabet, reporter: Reporter) -> list[str]:
    """The words of any list that could be imported, without storing them."""
    with _collected("", [file], None, alphabet, ReadOptions(), reporter) as collector:
        _announce(collector.report, file, reporter)
        return collector.words()


def _announce(report: ImportReport, file: Path, reporter: Reporter) -> None:
    """Where no summary is shown, guesses and losses must still be heard of."""
    for notice in report.notices:
        reporter.notice(notice)
    if skipped := sum(report.skipped.values()):
        reporter.notice(
            f"{file}: {counted(skipped, 'entry', 'entries')} skipped. "
            "`wordgraph import --dry-run` shows which."
        )
