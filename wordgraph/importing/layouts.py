"""Tells a text's layout from its first lines, or says which option would settle it."""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile, islice

from wordgraph.core.errors import WordListError
from wordgraph.core.phrasing import quoted
from wordgraph.importing import documents, lines, tables
from wordgraph.importing.columns import is_word_title
from wordgraph.importing.decoding import Text
from wordgraph.importing.listing import Listing, ReadOptions
from wordgraph.importing.numbers import is_number
from wordgraph.letters.alphabet import is_letters

LAYOUTS = [
    "lines", "words", "definitions", "counts", "scores", "numbered", "table", "json", "hunspell",
    "graphbase",
]  # fmt: skip
DELIMITERS = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}
SAMPLE_CHARACTERS = 200_000
LONGEST_TITLE = 4  # lines

GRAPHBASE_ENTRY = re.compile(r"[a-z]{5}[*+][\d,]*")  # aback*2,,3
AFFIX_FLAGS = re.compile(r"\S+/\w")  # cat/SM
SEPARATED = re.compile(r"[^\s,]+( [^\s,]+)?\s*([:=–—\t]|\s--?\s)\s*\S")  # cat: a pet
CAPITALS_THEN_TEXT = re.compile(r"[^\W\d_a-z]{2,}\s+.*[a-z]")  # CAT a pet
DEFINITION_SIGNS = re.compile(r"^\S+ (an?|to|the) |[.;()\[\]]")


class Page:
    """A text, with its opening lines at hand for judging it."""

    def __init__(self, text: Text, options: ReadOptions) -> None:
        self.text = text
        self.options = options
        self.opening = text.read(SAMPLE_CHARACTERS)
        self.title_lines = 0
        self.sample = self._sample()
        self.title_lines = self._title_length()
        self.sample = self._sample()

    def read(self) -> Listing:
        layout = self.options.layout or self._detect()
        if layout == "json" or (layout == "words" and self._is_sound_json()):
            return documents.read_json(self.text, self.options)
        if layout == "graphbase":
            return lines.graphbase(self.text.lines())
        if layout == "hunspell":
            return lines.hunspell(lines.content(self.text.lines()))
        if layout == "lines":
            listing = lines.one_a_line(self._content())
        elif layout == "words":
            listing = lines.several_a_line(self._content())
        elif layout == "definitions":
            listing = lines.definitions(self._content(), separated=self._most(SEPARATED.match))
        else:
            listing = self._table()
        if self.title_lines:
            listing.notices.insert(
                0, f"{quoted(self.opening.strip().splitlines()[0])} was read as a title"
            )
        return listing

    def _content(self) -> Iterator[lines.Line]:
        return dropwhile(lambda line: line[0] <= self.title_lines, lines.content(self.text.lines()))

    def _sample(self) -> list[str]:
        found = islice(self._content(), tables.SAMPLE_ROWS)
        return [text[:2000] for _, text in found]

    def _most(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(test(line)) for line in self.sample) > share * len(self.sample)

    def _title_length(self) -> int:
        """How many lines a title takes: one that is underlined, or unlike all that follows."""
        raw = self.opening.split("\n", LONGEST_TITLE + 2)[:-1]
        for count, line in enumerate(raw[1:], 1):
            title = [text for _, text in lines.content(raw[:count])]
            rest = self.sample[len(title) :]
            if not (title and rest):
                continue
            if lines.RULE.fullmatch(line.strip()) and len(title) <= 2:
                return count if len(title) == 1 or all(" " in text for text in title) else 0
            if not line.strip():
                is_unlike = not any(" " in text for text in rest) or (
                    title[0][0].isupper()
                    and not any(t[0].isupper() and t[1:2].islower() for t in rest)
                )
                is_data = any(re.search(r"[\t;|]|,\S|\s\d{1,3}$", text) for text in title)
                return count if is_unlike and not is_data and all(" " in t for t in title) else 0
        return 0

    def _detect(self) -> str:
        suffix = self.text.source.suffix
        if documents.OPENING.match(self.opening) or suffix in (".jsonl", ".ndjson"):
            return "json"
        if self.opening.startswith('* File "') or self._most(GRAPHBASE_ENTRY.fullmatch, 0.3):
            return "graphbase"
        is_counted = bool(self.sample) and self.sample[0].isdecimal()
        if is_counted + (suffix == ".dic") + self._most(AFFIX_FLAGS.match, 0.1) >= 2:
            return "hunspell"
        if not self.options.column and self._is_typed_list():
            return "words"
        if self.options.column or self._delimiter() or self._most(_has_number):
            return "table"
        if self._most(_is_spaced, 0.5 if len(self.sample) > 2 else 0.99):
            return self._spaced_layout()
        return "table" if suffix in (".csv", ".tsv") else "lines"

    def _spaced_layout(self) -> str:
        """Most lines have several words: a list of words, of definitions, or of phrases?"""
        if self._most(SEPARATED.match) or self._most(CAPITALS_THEN_TEXT.match, 0.8):
            return "definitions"
        if self._most(_is_comma_list):
            return "words"
        are_several = lines.are_several([line.split() for line in self.sample])
        if len(self.sample) > 1 and self._most(_is_word_and_prose):
            if not are_several or self._most(DEFINITION_SIGNS.search):
                return "definitions"
        elif self.options.join_phrases:
            return "lines"
        if are_several:
            return "words"
        example = next(filter(_is_spaced, self.sample))
        raise WordListError(
            f"{self.text.source.name} has lines such as {quoted(example)}, which may be several "
            "words (--layout words), a word and its definition (--layout definitions), or one "
            "phrase (--layout lines, with --join-phrases). Say which."
        )

    def _is_typed_list(self) -> bool:
        """People put a space after each comma, and spreadsheets do not."""
        rows = [line.rstrip(",").split(", ") for line in self.sample]
        is_words = all(is_letters(word) for row in rows for word in row)
        return (
            is_words
            and self._most(lambda line: ", " in line)
            and lines.are_several(rows)
            and self.text.source.suffix != ".csv"
        )

    def _is_sound_json(self) -> bool:
        return self.text.source.suffix == ".json" and bool(documents.OPENING.match(self.opening))

    def _delimiter(self) -> str | None:
        if declared := re.match(r'"?sep=(.)', self.opening):
            return declared[1]
        is_declared_table = self.text.source.suffix in (".csv", ".tsv") or self.options.column
        for mark in DELIMITERS:
            marked = [line.strip(mark + " ") for line in self.sample]
            marked = [line for line in marked if mark in line]
            if len(marked) <= (0.3 if is_declared_table else 0.5) * len(self.sample):
                continue
            in_running_text = sum(_is_running_text(*line.split(mark, 1)) for line in marked)
            if mark == "\t" or is_declared_table or 2 * in_running_text < len(marked):
                return mark
        return next((m for m in DELIMITERS if is_declared_table and m in self.opening), None)

    def _table(self) -> Listing:
        name, mark = self.text.source.name, self._delimiter()
        if mark and len(self.sample) == 1 and self._is_list(self.sample[0].split(mark)):
            return lines.several_a_line(self._content())
        if mark or not (self._most(_has_number) or self._most(_is_spaced)):
            records = tables.delimited(self.text, mark or ",")
            kind = f"{DELIMITERS.get(mark or ',', repr(mark))}-separated table"
            below_title = (record for record in records if record[0] > self.title_lines)
            return tables.table(below_title, kind, name, self.options)
        widths = [len(line.split()) for line in self.sample]
        is_grid = widths[-1] > 2 and widths.count(widths[-1]) > 0.95 * len(widths)
        keep_phrases = not is_grid and self._most(_has_number)
        records = tables.spaced(self._content(), keep_phrases=keep_phrases)
        return tables.table(records, "space-separated table", name, self.options)

    def _is_list(self, cells: list[str]) -> bool:
        """Whether a lone row is words, rather than a word and its count or a bare header."""
        is_header = self.text.source.suffix == ".csv" and any(map(is_word_title, cells[:3]))
        return not (
            self.options.column or any(map(is_number, cells[:3])) or (is_header and len(cells) < 10)
        )


def _is_running_text(before: str, after: str) -> bool:
    """In `dog 9,000` and `DOG to follow, or chase` the comma divides no columns."""
    is_prose_mark = after.startswith(" ") and not is_number(after.strip())
    return _has_number(before) or len(before.split()) > (1 if is_prose_mark else 3)


def _is_spaced(line: str) -> bool:
    return len(line.split()) > 1


def _is_comma_list(line: str) -> bool:
    return "," in line and not lines.is_prose(line.replace(",", " "))


def _is_word_and_prose(line: str) -> bool:
    return len(line.split()) > 2 and lines.is_prose(line.split(None, 1)[1])


def _has_number(line: str) -> bool:
    """A short line that starts or ends with a number, and has something else as well."""
    tokens = re.split(r"[\s:=()]+", line.strip(" )"))
    numbers = list(map(is_number, tokens))
    return (numbers[0] or numbers[-1]) and 0 < numbers.count(False) <= 3
