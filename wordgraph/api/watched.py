"""A file that stands in for a dictionary: imported on first use, reused until it changes."""

import hashlib
import os
from pathlib import Path
from stat import S_ISREG

from wordgraph.core import limits
from wordgraph.core.phrasing import printable


class WatchedFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = printable(f"file:{path.absolute()}")
        self._seen: tuple[int, ...] | None = None
        self._hash = ""
        # A pipe cannot be read twice, so its fingerprint matches no earlier copy. Nor does that
        # of a file that is missing or too large, which makes the import run and say so.
        self._unique = os.urandom(16).hex()

    def fingerprint(self) -> str:
        """A hash of the contents, worked out again only after the file has been touched."""
        try:
            status = self.path.stat()
            if not S_ISREG(status.st_mode) or status.st_size > limits.UNPACKED_BYTES:
                return self._unique
            seen = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
            if seen != self._seen:
                with self.path.open("rb") as file:
                    self._hash = hashlib.file_digest(file, "sha256").hexdigest()
                self._seen = seen
        except OSError:
            return self._unique
        return self._hash
