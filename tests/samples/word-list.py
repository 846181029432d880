"""Words for the game."""

WORDS = [
    "cat",
    "cog",
    "cot",  # first week
    "dog",
    "dot",
    "gold",
]
