"""Words from tiles: racks, patterns, phrases and the Spelling Bee."""
