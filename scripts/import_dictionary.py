"""Imports word lists into the store: `wordgraph import` as a script, with the same options."""

import argparse
import sys

from wordgraph.__main__ import main

if __name__ == "__main__":
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--db")
    known, rest = parser.parse_known_args()
    sys.argv[1:] = [*(["--db", known.db] if known.db else []), "import", *rest]
    main()
