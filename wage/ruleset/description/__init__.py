"""The language as data, read from its own models: for editors, and for the reference."""
