"""`Store` and `Dictionary`: where words come from, and the door to each puzzle."""
