"""Everything that changes a session's game: inputs, positions, recalls, undo and the next game."""
