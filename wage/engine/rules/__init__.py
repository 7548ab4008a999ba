"""Rules: their conditions and actions, running them, and the scores and ending that follow."""
