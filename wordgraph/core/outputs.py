"""Writing the files that users ask for."""

import os
from pathlib import Path

from wordgraph.core.errors import InputError

File = str | os.PathLike[str]


def save(file: File, content: bytes) -> None:
    """Replace the file whole or not at all."""
    path = Path(file).expanduser().resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
            path.write_bytes(content)
            return
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{file} cannot be written: {error.strerror}.") from error


def suffix_of(file: File) -> str:
    return Path(file).suffix.lower()
