"""Keeping each client's copy of the game up to date."""
