"""Each module parses its commands, calls the API and hands the result to a view."""
