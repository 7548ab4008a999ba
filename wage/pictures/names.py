"""A stored picture is named by a hash, so its name cannot be guessed and gives no answer away."""

import re
from hashlib import blake2b
from typing import Literal

Suffix = Literal[".jpg", ".webp"]

QUESTION: Suffix = ".jpg"
OVERLAY: Suffix = ".webp"
"""An overlay is WebP because a map can have transparent parts."""

NAME = re.compile(r"[0-9a-f]{32}\.(?:jpg|webp)")


def name_for(data: bytes, suffix: Suffix) -> str:
    return blake2b(data, digest_size=16).hexdigest() + suffix


def media_type_of(name: str) -> str:
    return "image/webp" if name.endswith(OVERLAY) else "image/jpeg"
