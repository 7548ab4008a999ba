"""The handler that sets the picture that is drawn as the map. No rule reads it."""

from wage.engine import inputs
from wage.engine.handlers.placement import check_editable
from wage.engine.state.play import Play
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import RulesetError
from wage.ruleset.schema.map import Overlay
from wage.ruleset.validation.validate import validate


def set_overlay(play: Play, command: inputs.SetOverlay) -> None:
    check_editable(play)
    try:
        overlay = validate(Overlay, command.overlay, None).model_dump() if command.overlay else {}
    except RulesetError as error:
        raise Refusal(
            RefusalCode.BAD_PICTURE, tr("That will not do: {problem}.", problem=error.problems[0].message)
        ) from None
    play.world.venue.overlay = overlay
    play.venue_changed()
