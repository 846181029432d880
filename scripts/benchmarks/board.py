"""The board's rows of the table."""

import csv
import heapq
import re
from collections.abc import Iterator
from statistics import fmean
from time import perf_counter

import wordgraph
from benchmarks import trie_moves
from benchmarks.bench import Bench, Row, agree
from wordgraph.letters.alphabet import Alphabet
from wordgraph.letters.tiles import tile_set
from wordgraph.puzzles.board.layout import layout_of


def board(bench: Bench) -> Iterator[Row]:
    with (bench.data / "positions.tsv").open() as file:
        positions = list(csv.DictReader(file, delimiter="\t"))
    words = bench.enable.read_text().split()
    ours, trie = wordgraph.Dictionary.from_words(words).board, trie_moves.trie_of(words)
    points = {t.upper(): value for t, value in tile_set("english", Alphabet()).values.items()}
    ours.moves("empty", "retain?")
    times: list[tuple[bool, float, float]] = []
    for position in positions:
        field, rack = position["board"], position["rack"]
        began = perf_counter()
        best = ours.moves(field, rack, sort="score", limit=20)
        between = perf_counter()
        rows = re.sub(r"\d+", lambda gap: "." * int(gap[0]), field).split("/")
        theirs = heapq.nlargest(
            20, trie_moves.plays(trie, points, layout_of(None).rows, rows, rack)
        )
        times.append(("?" in rack, between - began, perf_counter() - between))
        agree(f"the top score of {rack}", best[0].score, theirs[0][0] if theirs else 0)
    for work, some, most in (
        ("the best 20 moves, warm", times, 0.08),
        ("the same with no blank", [each for each in times if not each[0]], 0.15),
    ):
        own, peer = (1000 * fmean(each[n] for each in some) for n in (1, 2))
        against = f"{own / peer:.3f} × a plain trie ({peer:.1f} ms)"
        yield Row(work, f"{own:.2f} ms each", against, f"{most} ×", own / peer <= most)
    done = bench.time(f"board moves {positions[100]['board']} retain? --limit 20")
    is_met = done.seconds < 1 and done.megabytes < 250
    yield Row("cold `board moves`, bundled", str(done), "", "1 s, 250 MB", is_met)
