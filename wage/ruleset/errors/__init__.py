"""The problems that a ruleset can have, and their places in its files."""
