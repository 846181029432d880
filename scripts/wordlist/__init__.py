"""The parts of scripts/build_wordlist.py."""
