"""The whole board of Scrabble and its kin."""
