"""The rack script that people write themselves: plain_rack.py WORDS TILES."""

import sys
from collections import Counter
from pathlib import Path

file, tiles = sys.argv[1:]
rack = Counter(tiles)
for word in Path(file).read_text().split():
    if len(word) <= len(tiles) and (Counter(word) - rack).total() <= rack["?"]:
        print(word)
