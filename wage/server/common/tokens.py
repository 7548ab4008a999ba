"""Secrets: making them, and checking them without keeping them."""

import base64
import hashlib
import hmac
import secrets


def new_secret() -> str:
    """128 random bits, fit for a link or a header."""
    return secrets.token_urlsafe(16)


def tracker_token_for(player_token: str) -> str:
    """Derived, so that asking again does not break an app that is set up. It does not reveal its input."""
    return derived_token(player_token, "tracker")


def derived_token(secret: str, purpose: str) -> str:
    """The same each time for the same arguments. It does not reveal the secret."""
    digest = hmac.digest(secret.encode(errors="replace"), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def token_hash_of(secret: str) -> bytes:
    """What is stored in place of a token. Tokens are random, so the hash needs no salt or stretching."""
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def matches(offered: str, known: bytes) -> bool:
    """Whether a secret has this hash, compared in constant time."""
    return hmac.compare_digest(token_hash_of(offered), known)
