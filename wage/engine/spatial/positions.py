"""Checking a position that comes from outside the game."""

from wage.geo import XY, rounded
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

_MAX_METERS = 2.1e7  # the far side of the Earth


def checked_position(x: float, y: float) -> XY:
    check_on_earth(x, y)
    return rounded(x, y)


def check_on_earth(x: float, y: float) -> None:
    if not (abs(x) <= _MAX_METERS and abs(y) <= _MAX_METERS):
        raise Refusal(RefusalCode.BAD_POSITION, tr("That position is not on Earth."))
