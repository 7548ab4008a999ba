"""The text of KML's `coordinates`, which programs and people punctuate in many ways."""

import re

from wage.geo.files.features import UnusableFeature
from wage.i18n import tr
from wage.typed_text import parse_number

Pair = tuple[str, str]
"""A latitude and a longitude, as the file spells them."""

_MAX_SPREAD_DEGREES = 1
_DECIMAL_COMMA = re.compile(r"([^\d,.]?\d{1,3},\d+),([^\d,.]?\d{1,2},\d+)(?:,[^,]+(?:,\d+)?)?")
_UNCLEAR = tr(
    "the commas and spaces in its coordinates are unclear; write longitude,latitude with "
    "decimal points, as in 13.405,52.52, and a space between positions"
)


def pairs_in(text: str, *, is_point: bool = False) -> list[Pair]:
    """The positions in the text. Raises `UnusableFeature` rather than guess between two readings."""
    text = " ".join(text.replace(";", " ").replace("|", " ").split()).strip(", ")
    if not text:
        raise UnusableFeature(tr("it has no coordinates"))
    # Hand-written files put spaces after their commas too.
    tuples = re.sub(" ?, ?", ",", text).split()
    # A point has one position, so its "13,4 52,5" is two numbers.
    has_spaced_decimals = is_point and "." not in text and len(tuples) > 1
    if not has_spaced_decimals and all(map(_is_standard, tuples)):
        return [(parts[1], parts[0]) for parts in (one.split(",") for one in tuples)]
    for split in (tuples, text.split(", ")):
        if len(found := [match for match in map(_DECIMAL_COMMA.fullmatch, split) if match]) == len(split):
            return [(match[2], match[1]) for match in found]
    return _grouped(re.split("[, ]+" if "." in text else ",? ", text))


def _is_standard(text: str) -> bool:
    """Whether the text is `longitude,latitude`, perhaps with a height, and can be nothing else."""
    parts = text.split(",", 3)
    if len(parts) not in (2, 3):
        return False
    # In "13,405012" and "13,52,520034", the long number is more likely to follow a decimal comma.
    is_whole_degrees = len(parts[1].lstrip("-")) <= 2 and len(parts[-1]) <= 4
    return "." in parts[0] or "." in parts[1] or is_whole_degrees


def _grouped(numbers: list[str]) -> list[Pair]:
    """A flat list of numbers in twos, or in threes with a height: whichever puts them in one place."""
    try:
        values = [parse_number(number) for number in numbers]
    except ValueError:
        raise UnusableFeature(_UNCLEAR) from None
    sizes = [
        size
        for size in (2, 3)
        if len(values) % size == 0 and _are_close(values[::size]) and _are_close(values[1::size])
    ]
    if len(sizes) != 1:
        raise UnusableFeature(_UNCLEAR)
    return list(zip(numbers[1 :: sizes[0]], numbers[:: sizes[0]], strict=True))


def _are_close(degrees: list[float]) -> bool:
    return max(degrees) - min(degrees) <= _MAX_SPREAD_DEGREES
