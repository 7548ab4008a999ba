"""Where players are: in which zones, near whom, and behind which walls."""
