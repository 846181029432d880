"""Finds the top-level folders that a wheel carries inside the package."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def shipped(folder: str) -> Path:
    """`migrations` or `wordlists`: in the package when installed, beside it in a checkout."""
    packaged = PACKAGE / folder
    return packaged if packaged.is_dir() else PACKAGE.parent / folder
