"""Wordle: marks and clues in plain Python; tables, strategies and the exact search in numpy."""
