"""One dictionary as the puzzles see it, kept warm."""
