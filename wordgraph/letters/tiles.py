"""Tile sets: what each letter is worth, and how many of it the bag holds."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from math import comb
from pathlib import Path
from typing import Any

from wordgraph.core.errors import InputError
from wordgraph.core.phrasing import listed, quoted
from wordgraph.core.text import read_text
from wordgraph.letters.alphabet import Alphabet, is_letter

FOLDER = Path(__file__).parent / "tilesets"
FOR_LANGUAGE = {None: "english", "en": "english", "fr": "french", "de": "german"}
LARGEST_NUMBER = 10_000


@dataclass(frozen=True)
class TileSet:
    name: str
    values: dict[str, int]
    counts: dict[str, int]
    blanks: int
    rack_size: int
    bonus: int

    def score(self, word: str, blanks: str = "") -> int | None:
        """Face value, with `blanks` at zero. None if the set lacks one of the letters."""
        value = self.values.__getitem__
        try:
            return sum(map(value, word)) - sum(map(value, blanks))
        except KeyError:
            return None

    def combinations(self, letters: str) -> int:
        """The ways to draw tiles from the full bag that spell `letters`, blanks included."""
        ways = [1] + [0] * min(self.blanks, len(letters))  # By the number of blanks used so far.
        for letter, needed in Counter(letters).items():
            in_bag = self.counts.get(letter, 0)
            ways = [
                sum(ways[used - k] * comb(in_bag, needed - k) for k in range(min(used, needed) + 1))
                for used in range(len(ways))
            ]
        return sum(count * comb(self.blanks, used) for used, count in enumerate(ways))

    def probability(self, letters: str) -> float:
        """The chance that as many tiles, drawn from the full bag, spell `letters`."""
        draws = comb(sum(self.counts.values()) + self.blanks, len(letters))
        return self.combinations(letters) / draws if draws else 0


NO_TILES = TileSet("no tile set", {}, {}, blanks=0, rack_size=0, bonus=0)


def tile_set(choice: str | Path | None, alphabet: Alphabet) -> TileSet:
    """A built-in set by name, or the user's file; by default the set of the language."""
    if choice is None:
        name = FOR_LANGUAGE.get(alphabet.language)
        return _built_in(name) if name else NO_TILES
    names = sorted(path.stem for path in FOLDER.glob("*.toml"))
    name = FOR_LANGUAGE.get(str(choice).lower(), str(choice).lower())
    if name in names:
        return _built_in(name)
    if not Path(choice).expanduser().is_file():
        raise InputError(
            f"There is no tile set {quoted(str(choice))}. Use {listed([*names, 'a TOML file'])}."
        )
    return _read(Path(choice).expanduser(), alphabet)


@cache
def _built_in(name: str) -> TileSet:
    return _read(FOLDER / f"{name}.toml", Alphabet())


def _read(path: Path, alphabet: Alphabet) -> TileSet:
    text = read_text(path)
    try:
        return _parse(tomllib.loads(text), path.stem, alphabet)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"The tile set {path} cannot be read: {error}. It must be TOML, with a [tiles] "
            "table of lines such as: a = { value = 1, count = 9 }"
        ) from error


def _parse(data: dict[str, Any], name: str, alphabet: Alphabet) -> TileSet:
    if unknown := data.keys() - {"name", "tiles", "blanks", "rack_size", "bonus"}:
        raise ValueError(f"{min(unknown)!r} is not a setting")
    if not isinstance(data.get("tiles"), dict) or not data["tiles"]:
        raise ValueError("it has no tiles")
    values: dict[str, int] = {}
    counts: dict[str, int] = {}
    for key, tile in data["tiles"].items():
        letter = alphabet.letters(key)
        if len(letter) != 1 or not is_letter(letter) or letter in values:
            raise ValueError(f"the tile {key!r} is not one letter, or is given twice")
        fields = tile if isinstance(tile, dict) else {}
        values[letter] = _number(fields.get("value"), f"the value of {key}")
        counts[letter] = _number(fields.get("count"), f"the count of {key}")
    defaults = {"blanks": 2, "rack_size": 7, "bonus": 50}
    settings = {key: _number(data.get(key, default), key) for key, default in defaults.items()}
    return TileSet(str(data.get("name", name)), values, counts, **settings)


def _number(value: object, what: str) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        raise ValueError(f"{what} must be a whole number from 0 to {LARGEST_NUMBER:,}")
    return value
