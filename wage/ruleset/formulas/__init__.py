"""Parsing formulas and assignments into the nested values and actions that they stand for."""
