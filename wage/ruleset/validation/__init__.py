"""Checking a document against the schema, and wording what is wrong."""
