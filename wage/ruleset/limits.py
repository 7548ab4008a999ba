"""The limits on a ruleset's size that are counted over the whole of it."""

MAX_CHARACTERS = 2_000_000
"""Of all its text, once aliases, `extends` and options are expanded."""
MAX_FORMULA_CHARACTERS = 100_000
"""Of all its formulas and assignments. Each expands to about as many nodes as it has characters."""
