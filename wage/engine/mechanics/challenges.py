"""A zone's question, and its printed code."""

import unicodedata

from wage.engine.state.dice import digest
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play

_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"  # no look-alike characters
# NFKD does not remove the stroke from these letters, and phone keyboards replace straight quotes and hyphens
# with typographic ones.
_PLAINER = str.maketrans("øłđ\u0131\u2018\u2019\u201c\u201d\u2013\u2014", "oldi''\"\"--")


def printed_code(play: Play, zone: Zone) -> str | None:
    challenge = zone.spec.challenge
    if challenge is None or not challenge.qr:
        return None
    return challenge.code or derived_code(play, zone)


def derived_code(play: Play, zone: Zone) -> str:
    """The code of a zone that has none of its own."""
    return "".join(_ALPHABET[b % 32] for b in digest(play.world.venue.secret, zone.id))


def is_printed_code(play: Play, zone: Zone, answer: str | None) -> bool:
    code = printed_code(play, zone)
    return code is not None and answer is not None and _plain(answer) == _plain(code)


def is_met(play: Play, zone: Zone, answer: str | None) -> bool:
    challenge = zone.spec.challenge
    if challenge is None or is_printed_code(play, zone, answer):
        return True
    return answer is not None and _plain(answer) in map(_plain, challenge.answers)


def _plain(text: str) -> str:
    """The text without case, spaces or accents, for comparing answers."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_PLAINER)
    return "".join(letter for letter in letters if not letter.isspace() and not unicodedata.combining(letter))
