"""Finds every pair of words in which dropping a letter of one leaves the other.

Shared buckets would miss most such pairs (head, ahead), so each deletion is looked up. Hashes
rule out nearly all of them at once; the few that remain are checked as text.
"""

from collections.abc import Iterator

import numpy as np

from wordgraph.letters.codepoints import code_points, hash_weights

FILTER_BITS = 22


def deletion_pairs(longer: set[str], shorter: set[str]) -> Iterator[tuple[str, str]]:
    """(word, word less a letter), for two sets whose lengths differ by one."""
    if not (longer and shorter):
        return
    words = list(longer)
    codes, stems = code_points(words).astype(np.uint64), code_points(list(shorter))
    weights = hash_weights(stems.shape[1])
    may_be_word = np.zeros(1 << FILTER_BITS, bool)
    may_be_word[stems @ weights >> 64 - FILTER_BITS] = True
    hashes = codes[:, 1:] @ weights
    for place in range(codes.shape[1]):
        if place:  # The letter before comes back, in the place of this one.
            hashes += (codes[:, place - 1] - codes[:, place]) * weights[place - 1]
        for word in map(
            words.__getitem__, may_be_word[hashes >> 64 - FILTER_BITS].nonzero()[0].tolist()
        ):
            if (stem := word[:place] + word[place + 1 :]) in shorter:
                yield word, stem
