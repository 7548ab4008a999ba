"""A simulated person: what they notice, where they go and what they press."""
