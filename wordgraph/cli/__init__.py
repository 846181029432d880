"""The command line: each module parses, calls the API, and renders."""
