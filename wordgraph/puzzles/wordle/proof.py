"""The best of all first guesses: shared out among the cores, and resumable."""

import hashlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from ctypes import c_longlong
from dataclasses import dataclass
from pathlib import Path

from wordgraph.core.reporting import Reporter
from wordgraph.puzzles.wordle.marker import Array, Marker
from wordgraph.puzzles.wordle.position import NEVER, Position
from wordgraph.puzzles.wordle.search import Solver, promising

ALONE_SECONDS = 1.5  # Work that ends sooner needs neither other processes nor a journal.
RANKS = 1 << 32

# A guess's rank among the promising ones, and its cost: NEVER if it does not beat the best.
Trial = tuple[int, int]


@dataclass(frozen=True)
class Proof:
    guess: int | None
    cost: int
    is_complete: bool


class _Judge:
    """Tries first guesses against the best so far, which `record` holds as cost and rank."""

    def __init__(self, solver: Solver, position: Position, turns: int, record: c_longlong) -> None:
        self.solver, self.position, self.turns, self.record = solver, position, turns, record
        self.columns = promising(position, NEVER)

    def guess(self, rank: int) -> int:
        return int(self.position.guesses[self.columns[rank]])

    def limit(self, rank: int) -> int:
        """A tie goes to the earlier rank, so that the winner does not depend on timing."""
        cost, holder = divmod(self.record.value, RANKS)
        return min(cost + (rank < holder), NEVER)

    def has_a_chance(self, rank: int) -> bool:
        merit = int(self.position.merits[self.columns[rank]])
        return 3 * len(self.position.answers) - merit < self.limit(rank)

    def trial(self, rank: int) -> Trial:
        limit, marks = self.limit(rank), self.position.marks(self.columns[rank])
        cost = self.solver.cost(self.position, self.guess(rank), marks, self.turns, limit)
        return rank, cost if cost < limit else NEVER


class _Journal:
    """The trials so far, in a file named after the question. A proof works without one too."""

    def __init__(self, folder: Path | None, position: Position, turns: int) -> None:
        question = position.marker.words, position.answers.tolist(), position.guesses.tolist()
        digest = hashlib.sha256(repr((question, position.hard, turns)).encode()).hexdigest()
        self.path = folder and folder / f"{digest[:24]}.txt"

    def read(self) -> list[Trial]:
        """Only whole lines count: a kill may have cut the last one."""
        with suppress(OSError, ValueError):
            lines = self.path.read_text().split("\n") if self.path else []
            rows = [line.split() for line in lines if line.endswith(" .")]
            return [(int(rank), int(cost)) for rank, cost, _ in rows]
        return []

    def add(self, trials: Sequence[Trial]) -> None:
        with suppress(OSError):
            if self.path:
                self.path.parent.mkdir(exist_ok=True)
                with self.path.open("a") as file:
                    file.write("".join(f"\n{rank} {cost} ." for rank, cost in trials))

    def discard(self) -> None:
        with suppress(OSError):
            if self.path:
                self.path.unlink()
                self.path.parent.rmdir()


def prove(
    position: Position,
    turns: int,
    reporter: Reporter,
    folder: Path | None = None,
    seconds: float | None = None,
) -> Proof:
    """Try every guess that could be best. `folder` is where to keep the journal."""
    began, journal = time.monotonic(), _Journal(folder, position, turns)
    record = multiprocessing.RawValue(c_longlong, NEVER * RANKS)
    done = dict(journal.read())
    record.value = min([record.value, *(cost * RANKS + rank for rank, cost in done.items())])

    def show_progress(_: int = 0) -> None:
        cost, rank = divmod(record.value, RANKS)
        best = f"Best so far {words[judge.guess(rank)]} {cost:,}" if cost < NEVER else "Searching"
        reporter.progress(best, len(done), len(judge.columns))

    words = position.marker.words
    judge = _Judge(Solver(position.marker, position.hard, show_progress), position, turns, record)
    if done:
        reporter.notice(f"Resuming: {len(done):,} of {len(judge.columns):,} guesses were tried.")
    ranks = [rank for rank in range(len(judge.columns)) if rank not in done]
    unsaved: list[Trial] = []
    announced, is_complete = NEVER * RANKS, True
    with closing(_trials(judge, ranks, began + ALONE_SECONDS)) as trials:
        for rank, cost in trials:
            done[rank], elapsed = cost, time.monotonic() - began
            record.value = min(record.value, cost * RANKS + rank)
            unsaved.append((rank, cost))
            is_late = seconds is not None and elapsed > seconds
            if elapsed > ALONE_SECONDS or is_late:
                journal.add(unsaved)
                unsaved.clear()
                if record.value < announced:
                    best, holder = divmod(announced := record.value, RANKS)
                    reporter.notice(f"Best so far: {words[judge.guess(holder)]}, {best:,} guesses.")
            show_progress()
            if is_late and any(judge.has_a_chance(other) for other in ranks if other not in done):
                is_complete = False
                break
    if is_complete:
        journal.discard()
    cost, rank = divmod(record.value, RANKS)
    return Proof(judge.guess(rank) if cost < NEVER else None, cost, is_complete)


def _trials(judge: _Judge, ranks: list[int], alone_until: float) -> Generator[Trial, None, None]:
    hopeful: Iterator[int] = filter(judge.has_a_chance, ranks)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    for rank in hopeful:
        yield judge.trial(rank)
        if time.monotonic() > alone_until and (cores or 1) > 1:
            break
    if rest := list(hopeful):
        position = judge.position
        question = position.marker.words, position.answers, position.guesses, position.hard
        # Forking spares a calling script the need for a `__main__` guard.
        context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        with context.Pool(cores, _start_worker, (*question, judge.turns, judge.record)) as pool:
            yield from pool.imap_unordered(_trial_in_worker, rest)


_worker_judge: _Judge


def _start_worker(
    words: Sequence[str], answers: Array, guesses: Array, hard: bool, turns: int, record: c_longlong
) -> None:
    global _worker_judge
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGPIPE"):
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    marker = Marker(words)
    position = Position(marker, answers, guesses, hard)
    _worker_judge = _Judge(Solver(marker, hard), position, turns, record)


def _trial_in_worker(rank: int) -> Trial:
    return _worker_judge.trial(rank)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
