"""A stand-in for a later release that has changed how fixes play, as `wage/semantics.py` says to."""

from msgspec.structs import replace

from wage import semantics
from wage.engine import inputs
from wage.engine.game import _HANDLERS

LATER = semantics.SEMANTICS + 1
SHIFT_METERS = 100


def install(patch, *, keeps_old_behaviour=True):
    """Under its new semantics, every fix of player p2 counts as if it were far to the east."""
    released = _HANDLERS[inputs.Fix]

    def fix(play, given):
        is_old = keeps_old_behaviour and play.semantics.unshifted_fixes
        released(
            play, given if is_old or given.player_id != "p2" else replace(given, x=given.x + SHIFT_METERS)
        )

    flag = semantics.until(LATER)
    flag.__set_name__(semantics.Semantics, "unshifted_fixes")
    patch.setattr(semantics, "SEMANTICS", LATER)
    patch.setattr(semantics.Semantics, "unshifted_fixes", flag, raising=False)
    patch.setitem(_HANDLERS, inputs.Fix, fix)
