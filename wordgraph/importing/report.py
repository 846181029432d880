"""What an import understood, kept and skipped."""

from dataclasses import dataclass, field

EXAMPLES = 3


@dataclass(frozen=True)
class FileReport:
    file: str
    encoding: str | None
    layout: str


@dataclass(frozen=True)
class Example:
    file: str
    line: int
    entry: str


@dataclass
class ImportReport:
    name: str
    words: int = 0
    answers: int = 0
    repeats: int = 0
    capitalized: int = 0
    commonness: str = "none"
    skipped: dict[str, int] = field(default_factory=dict)
    examples: dict[str, list[Example]] = field(default_factory=dict)
    files: list[FileReport] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def skip(self, reason: str, file: str, line: int, entry: str) -> None:
        self.skipped[reason] = self.skipped.get(reason, 0) + 1
        examples = self.examples.setdefault(reason, [])
        if len(examples) < EXAMPLES:
            examples.append(Example(file, line, entry[:60]))
