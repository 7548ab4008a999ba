"""Commands that settle disputes: corrections, verdicts on photos, undo and redo."""

import json
import math
from typing import Any, Literal

from msgspec import msgpack
from pydantic import ConfigDict, Field, ValidationError

from wage.engine import Game, inputs
from wage.engine.corrections.photos import MAX_COMMENT_LENGTH, MAX_POINTS
from wage.engine.undo_summary import Difference
from wage.i18n import tr
from wage.journal import Revision
from wage.journal.undo import DescribedInput
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.commands.venue import to_local_position
from wage.server.protocol import replies
from wage.server.protocol.http_models import Id, LatLng, Text
from wage.server.protocol.replies import Accepted, Change, Consequences, UndoAccepted, UndoUnfinished
from wage.server.session.control.undo import other_game

MAX_CORRECTION_BYTES = 4096
MAX_LISTED = 300


class Correct(BaseCommand):
    """Put something right. The other fields are those of its `kind`, such as `target`, `key` and `value`."""

    model_config = ConfigDict(extra="allow")

    type: Literal["correct"]
    kind: Id
    reason: Text | None = None
    position: LatLng | None = None

    async def run(self, context: CommandContext) -> Accepted:
        fields = _storable(self.model_extra or {})
        if self.position:
            fields["position"] = list(to_local_position(context, self.position.lat, self.position.lng))
        if isinstance(params := fields.get("params"), dict):
            fields["params"] = {key: _in_metres(context, given) for key, given in params.items()}
        return context.submit(context.session.game.pinned(inputs.Correct(self.kind, fields, self.reason)))


class Judge(BaseCommand):
    """Accept or reject a photo that is waiting. `undo` takes the verdict back."""

    type: Literal["judge"]
    photo_id: Id
    accept: bool
    points: float | None = Field(None, ge=0, le=MAX_POINTS, description="Left out, the game decides.")
    comment: str = Field("", max_length=MAX_COMMENT_LENGTH, description="The team is told it.")

    async def run(self, context: CommandContext) -> Accepted:
        fields = self.model_dump(by_alias=True, exclude={"type"}, exclude_defaults=True)
        return context.submit(inputs.Correct("judge", fields))


class Undo(BaseCommand):
    """Play the game again without an action or a correction; or, for `redo`, with it again."""

    type: Literal["undo", "redo"]
    seq: int = Field(ge=0, lt=2**53)
    preview: bool = Field(False, description="Only say what would change.")
    game_number: int | None = Field(None, description="Refuse if the session has moved on from this game.")
    wait_ms: int | None = Field(
        None, ge=0, le=60_000, description="After this long, answer with `progress` and change nothing."
    )

    async def run(self, context: CommandContext) -> UndoAccepted | UndoUnfinished:
        session = context.session
        if self.game_number not in (None, session.journal.game_number):
            raise other_game()
        seconds = math.inf if self.wait_ms is None else self.wait_ms / 1000
        revision = await session.revisions.prepare(self.seq, undone=self.type == "undo", seconds=seconds)
        if not isinstance(revision, Revision):
            unfinished: UndoUnfinished = {**context.done(), "progress": revision}
            return unfinished
        consequences = _consequences(session.game, revision)
        if not self.preview:
            session.runner.revise(revision)
        accepted: UndoAccepted = {**context.done(), **consequences}
        return accepted


def _in_metres(context: CommandContext, given: Any) -> Any:
    """A param's answer, with a spot converted from degrees. The game judges anything else."""
    try:
        spot = LatLng.model_validate(given)
    except ValidationError:
        return given
    x, y = to_local_position(context, spot.lat, spot.lng)
    return {"x": x, "y": y}


def _storable(fields: dict[str, Any]) -> dict[str, Any]:
    try:
        json.dumps(fields, allow_nan=False)
        size = len(msgpack.encode(fields))
    except (ValueError, OverflowError, RecursionError):
        raise Refusal(
            RefusalCode.BAD_CORRECTION, tr("A correction holds only ordinary text and numbers.")
        ) from None
    if size > MAX_CORRECTION_BYTES:
        message = tr("A correction can take at most {limit} bytes.", limit=MAX_CORRECTION_BYTES)
        raise Refusal(RefusalCode.BAD_CORRECTION, message, limit=MAX_CORRECTION_BYTES)
    return dict(fields)


def _consequences(before: Game, revision: Revision) -> Consequences:
    was_over, is_over = (game.world.status == "ended" for game in (before, revision.game))
    return {
        "changes": [
            _change(one) for one in revision.game.differences(before, translatable=True)[:MAX_LISTED]
        ],
        "skipped": _listed(revision.skipped),
        "restored": _listed(revision.restored),
        "course": "same" if was_over == is_over else "ends" if is_over else "reopens",
    }


def _change(difference: Difference) -> Change:
    subject, player_id, what, before, after = difference
    change: Change = {"subject": subject, "what": what, "before": before, "after": after}
    if player_id:
        change["playerId"] = player_id
    return change


def _listed(described: list[DescribedInput]) -> list[replies.DescribedInput]:
    return [{"seq": one.seq, "elapsedMs": one.elapsed_ms, "text": one.text} for one in described[:MAX_LISTED]]
