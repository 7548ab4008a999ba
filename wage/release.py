"""Which WAGE this is: its version number, and a hash of its code."""

from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path

RELEASE = version("wage-engine")

# A game's state depends on what these compute, or on how they encode it.
_LIBRARIES = ("msgspec", "numpy", "shapely")


def source_hash(source: Path, *more: str) -> bytes:
    """Of one module, or of all the modules in a package's folder, together with any further text."""
    found = blake2b(repr(more).encode(), digest_size=16)
    for file in sorted(source.rglob("[!.]*.py")) if source.is_dir() else [source]:
        found.update(blake2b(file.read_bytes()).digest())
    return found.digest()


# This is worked out on import, because an upgrade may replace the files under a running server.
CODE_HASH = source_hash(Path(__file__).parent, RELEASE, *map(version, _LIBRARIES))
"""Differs after any change to WAGE's source, whether or not the version number was raised."""
