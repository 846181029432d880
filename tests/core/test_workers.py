import os
import subprocess
import sys
from functools import partial

import pytest

from tests.support import random_words
from wordgraph.core import workers

UNGUARDED = """
import multiprocessing, sys
import wordgraph
from wordgraph.core import workers
from wordgraph.puzzles.wordle import proof

multiprocessing.set_start_method("spawn", force=True)
proof.ALONE_SECONDS, workers.cores = 0, lambda: 2
print("started")
print(wordgraph.Store().dictionary().coach.optimal(length=4).total_guesses)
"""


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 2)


def test_every_job_is_done_once():
    done = workers.shared_out(partial(partial, pow, 2), iter(range(20)), lambda: None)
    assert sorted(done) == [2**n for n in range(20)]


def test_dead_workers_end_the_sharing_and_leave_the_jobs():
    jobs = iter(range(1, 9))
    assert list(workers.shared_out(partial(partial, os._exit), jobs, lambda: None)) == []
    assert list(jobs) == [3, 4, 5, 6, 7, 8]


def test_a_script_needs_no_main_guard(make, write):
    coach = make(random_words(3, 200, "abcdefghij", (4,))).coach
    script = [sys.executable, write(UNGUARDED, "script.py")]
    done = subprocess.run(script, capture_output=True, text=True, timeout=100)
    assert done.stdout.split() == ["started", str(coach.optimal(length=4).total_guesses)]
