"""Positions as people type them or paste them from a map. A link is only parsed, never fetched."""

import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from wage.courses.sheets.words import meaning
from wage.geo.files.features import LatLng

_MAX_LENGTH = 4_000
_PLAINER = str.maketrans(
    dict.fromkeys("º˚", "°")
    | dict.fromkeys("\u2033\u201c\u201d", '"')
    | dict.fromkeys("\u2032\u2018\u2019\u00b4", "'")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | {"\u066b": ".", "\u060c": ", "}
)
_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
_ANGLE = re.compile(
    rf"""(?P<before>[NSEWO])?\ ?(?P<sign>[-+]?)\ ?(?P<degrees>{_NUMBER}(?:E[-+]?\d+)?)
    (?: (?:\ ?°\ ?|[ :])(?P<minutes>{_NUMBER}) (?:(?:\ ?'\ ?|[ :])(?P<seconds>{_NUMBER})\ ?"?|\ ?')? | \ ?° )?
    \ ?(?P<after>[NSEWO])?""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W\d_]+")
_LABEL = re.compile(r"\b([^\W\d_]{3,})\b\.? ?[:=]?")
_LINK = re.compile(r"(?:https?://|geo:)\S+|^[a-z][\w.-]*\.[a-z]+/\S*", re.IGNORECASE)
_DEGREES = r"(-?\d+(?:\.\d+)?)"
# Query parameters for a marker are tried before those for the middle of the view.
_MARKERS = ("coordinate", "q", "query", "destination", "daddr")
_VIEWS = ("ll", "center", "viewpoint", "sll")

Side = Literal["E", "W"]
"""What an O stands for: east in German and Dutch, west in French and Spanish."""


class Angle(NamedTuple):
    degrees: float
    letter: str = ""
    """Its point of the compass, if it has one."""

    @property
    def is_east_or_west(self) -> bool:
        return self.letter in ("E", "W")


def angle_in(text: str, o_means: Side = "E") -> Angle | None:
    """One latitude or longitude, in degrees or with minutes and seconds. Its range is not checked."""
    return _angle(_with_compass_letters(text), o_means)


def position_in(text: str, o_means: Side = "E") -> LatLng | None:
    """A pair of coordinates or a link to a map. Its range is not checked."""
    plain = _plain(text)
    if link := _LINK.search(plain):
        with suppress(ValueError):
            return next(
                (at for one in _pairs_in_link(link[0]) if (at := _pair(one, o_means)) not in (None, (0, 0))),
                None,
            )
        return None
    if point := re.fullmatch(rf"POINT ?Z? ?\( ?{_DEGREES} {_DEGREES}(?: \S+)? ?\)", plain.upper()):
        return float(point[2]), float(point[1])
    return _pair(plain, o_means)


def compass_letters_in(text: str) -> set[str]:
    """Those that stand alone or beside a number. A link's are not read."""
    return set() if is_link(text) else {*_WORD.findall(_with_compass_letters(text))} & {*"NSEWO"}


def is_link(text: str) -> bool:
    return _LINK.search(_plain(text)) is not None


def _plain(text: str) -> str:
    visible = "".join(c for c in text[:_MAX_LENGTH].translate(_PLAINER) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).replace("''", '"').split())


def _with_compass_letters(text: str) -> str:
    """In capitals, with a letter in place of a word such as "Ouest" or the Dutch "ZB". An O is left."""

    def letter(word: re.Match[str]) -> str:
        found = None if word[0] in "NSEWO" else meaning("compass", word[0])
        return f" {found} " if found else word[0]

    return " ".join(_WORD.sub(letter, _plain(text).upper()).split())


def _without_labels(text: str) -> str:
    return _LABEL.sub(lambda word: " " if meaning("headings", word[1]) in ("lat", "lng") else word[0], text)


def _angle(text: str, o_means: Side) -> Angle | None:
    found = _ANGLE.fullmatch(re.sub(r"(?<=\d),(?=\d)", ".", text.strip()))
    if found is None or (found["before"] and found["after"]):
        return None
    minutes, seconds = float(found["minutes"] or 0), float(found["seconds"] or 0)
    has_two_fractions = (found["minutes"] and "." in found["degrees"]) or (found["seconds"] and minutes % 1)
    size = float(found["degrees"]) + minutes / 60 + seconds / 3600
    if has_two_fractions or max(minutes, seconds) >= 60 or not math.isfinite(size):
        return None
    letter = (found["before"] or found["after"] or "").replace("O", o_means)
    return Angle(-size if found["sign"] == "-" or letter in ("S", "W") else size, letter)


def _pair(typed: str, o_means: Side) -> LatLng | None:
    """The one way to cut the text into two angles, if there is only one."""
    text = " ".join(re.sub(r"[()\[\]]", "", _without_labels(_with_compass_letters(typed))).split())
    if len(text) > 80:
        return None
    readings = set()
    for cut in re.finditer(r" ?[,;/] ?| |(?<=[NSEWO])(?=\d)|(?<=[\d°'\"])(?=[NSEWO])", text):
        halves = text[: cut.start()], text[cut.end() :]
        # Without this, "51,5095" and "3 4" would be positions.
        if not all(re.search(r"\d[.,]\d|°|[NSEWO]", half) for half in halves) and not _has_one_fraction(
            halves
        ):
            continue
        first, second = (_angle(half, o_means) for half in halves)
        if first and second and bool(first.letter) == bool(second.letter):
            north, east = (second, first) if first.is_east_or_west else (first, second)
            if not north.is_east_or_west and (east.is_east_or_west or not east.letter):
                readings.add((north.degrees, east.degrees))
    return readings.pop() if len(readings) == 1 else None


def _has_one_fraction(halves: tuple[str, str]) -> bool:
    """As in "51.5, 0", which lies on the meridian."""
    return all(re.fullmatch(_DEGREES, half) for half in halves) and any("." in half for half in halves)


def _pairs_in_link(link: str) -> Iterator[str]:
    parts = urlsplit(link if re.match("https?:|geo:", link, re.IGNORECASE) else f"https://{link}")
    query = {name: re.sub(r"^loc:|\(.*", "", value) for name, value in parse_qsl(parts.query)}
    # Google Maps puts the pin in `!3d…!4d…`, and the middle of the view after the `@`.
    yield from map(", ".join, reversed(re.findall(f"!3d{_DEGREES}!4d{_DEGREES}", link)))
    yield f"{query.get('mlat')}, {query.get('mlon')}"
    yield from (query.get(name, "") for name in _MARKERS)
    if parts.scheme == "geo":
        yield ", ".join(re.split("[,;]", parts.path)[:2])
    yield from map(unquote_plus, re.findall("/(?:place|search)/([^/]+)", parts.path))
    yield from map(", ".join, re.findall(f"/@{_DEGREES},{_DEGREES}", parts.path))
    yield from map(", ".join, re.findall(rf"map=[\d.]+/{_DEGREES}/{_DEGREES}", parts.fragment))
    yield f"{query.get('lat')}, {query.get('lon')}"
    yield from (query.get(name, "") for name in _VIEWS)
