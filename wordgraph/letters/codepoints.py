"""Words of one length as rows of code points, so that numpy can take a whole column at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

HASH_BASE = 0x9E3779B97F4A7C15


def code_points(words: Sequence[str]) -> NDArray[np.uint32]:
    return np.frombuffer("".join(words).encode("utf-32-le"), "<u4").reshape(len(words), -1)


def hash_weights(length: int) -> NDArray[np.uint64]:
    """A row's product with these is its hash, from which one letter's share can be taken out."""
    return np.cumprod(np.full(length, HASH_BASE, np.uint64), dtype=np.uint64)
