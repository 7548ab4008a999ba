"""The host's corrections. Each bypasses the game's rules, but never breaks an invariant."""

from . import cash, tile, token

__all__ = ["cash", "tile", "token"]
