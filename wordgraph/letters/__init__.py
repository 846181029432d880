"""Alphabets, tiles, racks, patterns and filters: words as plain values."""
