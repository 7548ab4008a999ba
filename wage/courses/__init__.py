"""Courses of checkpoints: read from the files that people bring, and written as a sheet or a ruleset."""
