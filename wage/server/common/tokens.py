"""Secrets: making them, and checking them without keeping them."""

import base64
import hashlib
import hmac
import secrets


def new_secret() -> str:
    """128 random bits, fit for a link or a header."""
    return secrets.token_urlsafe(16)


def tracker_token_for(player_token: str) -> str:
    """The same each time, so that asking again breaks no app, and no way back to the player's token."""
    digest = hmac.digest(player_token.encode(errors="replace"), b"tracker", "sha256")
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def token_hash_of(secret: str) -> bytes:
    """What is kept of a token. Tokens are random, so a plain hash cannot be turned back."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def matches(offered: str, known: bytes) -> bool:
    """Whether a secret has this fingerprint, in a time that does not tell how near it came."""
    return hmac.compare_digest(token_hash_of(offered), known)
