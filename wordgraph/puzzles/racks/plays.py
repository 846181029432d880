"""Scores the words that a rack makes, alone or with letters that are on the board."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence

from wordgraph.core.commonness import rank
from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import listed, quoted
from wordgraph.letters.rack import Rack, subtract
from wordgraph.letters.records import Word
from wordgraph.letters.tiles import TileSet
from wordgraph.puzzles.racks.results import Play


def plays(
    words: Iterable[Word], rack: Rack, boards: Sequence[str], tiles: TileSet, *, exact: bool
) -> Iterator[Play]:
    """The best way to play each word that uses all of one of `boards`, and a tile or more."""
    for word in words:
        best = None
        for board in boards:
            needed = subtract(word.tally, board) if board else word.tally
            if not needed or len(needed) + len(board) != len(word.tally):
                continue
            if not (spent := rack.spend(needed)) or (exact and spent[1]):
                continue
            blanks, leave = spent
            score = tiles.score(word.word, blanks)
            if best is None or (score or 0) > (best.score or 0):
                is_bingo = len(needed) == tiles.rack_size and score is not None
                best = Play.of(word, score, tiles.bonus * is_bingo, blanks, leave, board)
        if best:
            yield best


def ordered(
    found: Iterable[Play], sort: str, tiles: TileSet, unwelcome: Container[str]
) -> list[Play]:
    """Best first. Among equals: polite words, then the commoner, then by the alphabet."""
    merits: dict[str, Callable[[Play], float]] = {
        "score": lambda play: -1 if play.score is None else play.score,
        "length": lambda play: len(play.played),
        "alphabet": lambda play: 0,
        "commonness": lambda play: rank(play.commonness),
        "probability": lambda play: tiles.probability(play.played),
    }
    if sort not in merits:
        raise InputError(f"Words cannot be sorted by {quoted(sort)}. Use {listed(merits)}.")
    if sort == "alphabet":
        return sorted(found, key=lambda play: play.played)
    merit = merits[sort]
    return sorted(
        found, key=lambda p: (-merit(p), p.played in unwelcome, -rank(p.commonness), p.played)
    )
