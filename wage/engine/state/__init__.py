"""A game's state, and the plain values that it is made of."""
