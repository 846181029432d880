"""The chain script that people write themselves: plain_chain.py WORDS START END."""

import sys
from collections import deque
from pathlib import Path
from string import ascii_lowercase

file, start, end = sys.argv[1:]
unseen = set(Path(file).read_text().split()) - {start}
queue = deque([[start]])
while queue and queue[0][-1] != end:
    chain = queue.popleft()
    for place in range(len(start)):
        for letter in ascii_lowercase:
            if (word := chain[-1][:place] + letter + chain[-1][place + 1 :]) in unseen:
                unseen.remove(word)
                queue.append([*chain, word])
print(*queue[0] if queue else [])
