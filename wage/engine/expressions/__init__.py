"""Compiling a ruleset's paths, filters, selectors and values to functions."""
