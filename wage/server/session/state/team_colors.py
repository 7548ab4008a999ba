"""Colours for new teams, each as unlike the others as it can be."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import product

from wage.engine.mechanics.teams import COLORS

Rgb = tuple[int, ...]

_LEVELS = (0x10, 0x40, 0x70, 0xA0, 0xC8, 0xF0)
# Dark enough for white initials, and light enough to show on a dark page.
_CANDIDATES = [
    (r, g, b) for r, g, b in product(_LEVELS, repeat=3) if 45 < 0.299 * r + 0.587 * g + 0.114 * b < 170
]
_CLEARLY_DIFFERENT = 130


def unused_colors(taken: Iterable[str]) -> Iterator[str]:
    """First the usual colours that resemble none in use, and then always the farthest from all in use."""
    used = [_rgb(color) for color in taken if re.fullmatch("#[0-9a-fA-F]{6}", color)]
    usual = [_rgb(color) for color in COLORS]
    gaps = {rgb: min((_distance(rgb, u) for u in used), default=math.inf) for rgb in (*usual, *_CANDIDATES)}
    while True:
        clear = (rgb for rgb in usual if gaps[rgb] >= _CLEARLY_DIFFERENT)
        chosen = next(clear, None) or max(gaps, key=gaps.__getitem__)
        yield f"#{bytes(chosen).hex()}"
        gaps = {rgb: min(gap, _distance(rgb, chosen)) for rgb, gap in gaps.items()}


def _rgb(color: str) -> Rgb:
    return tuple(bytes.fromhex(color[1:]))


def _distance(one: Rgb, other: Rgb) -> float:
    """Euclidean distance, weighted for the eye's sensitivity to red, green and blue."""
    return math.sqrt(sum(weight * (a - b) ** 2 for weight, a, b in zip((3, 4, 2), one, other, strict=True)))
