"""The limit on a ruleset's size that both loading and validation enforce."""

MAX_CHARACTERS = 2_000_000
"""Of all its text, once aliases, `extends` and options are expanded."""
