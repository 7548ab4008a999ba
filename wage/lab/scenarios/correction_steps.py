"""The steps in which the host corrects a game, judges a photo, or undoes or redoes an input."""

from typing import Any

from wage.engine import inputs
from wage.lab.scenarios.act_step import target_id
from wage.lab.scenarios.harness import Harness, StepFailure
from wage.lab.scenarios.steps import Step, step
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.model import Model

_WORDS = ("any", "game")


@step("correct")
class Correct(Step):
    correct: dict[str, Any]

    def play(self, harness: Harness) -> None:
        fields = dict(self.correct)
        kind, reason = fields.pop("kind", None), fields.pop("reason", None)
        if kind is None:
            raise StepFailure("a correction needs a kind", "correct")
        target, other = fields.get("target"), fields.get("other")
        if kind == "close_call" and "disputeId" not in fields:
            fields["disputeId"] = _latest_dispute(
                harness, fields.pop("target", None), fields.pop("other", None)
            )
        elif isinstance(target, str) and (target in harness.players or target not in _WORDS):
            player = harness.player(target)
            fields["target"] = {"byId": player.id}
            if isinstance(other, str):
                fields["other"] = target_id(
                    harness, player, str(fields.get("verb")), other, "correct", "other"
                )
        harness.apply(inputs.Correct(str(kind), fields, reason and str(reason)))


def _latest_dispute(harness: Harness, presser: object, target: object) -> str:
    """The id of the latest disputed close call between these players. One left out can be anyone."""
    by, on = (None if name is None else harness.player(str(name)).id for name in (presser, target))
    for dispute_id, dispute in reversed(harness.game.world.disputes.items()):
        if by in (None, dispute.initiator_id) and on in (None, dispute.target_id):
            return dispute_id
    return ""  # The correction refuses it, which a scenario may expect.


class Verdict(Model):
    accept: bool
    points: float | None = None
    who: str | None = None
    """Who sent the photo."""
    zone: str | None = None


@step("judge")
class Judge(Step):
    """Judges the oldest waiting photo, of those that fit `who` and `zone`."""

    judge: Verdict

    def play(self, harness: Harness) -> None:
        verdict = self.judge
        for photo in harness.game.world.photos.values():
            fits = verdict.who in (None, photo.player_name) and verdict.zone in (None, photo.zone_id)
            if fits and photo.status == "waiting":
                fields = {"photoId": photo.id, "accept": verdict.accept, "points": verdict.points}
                harness.apply(inputs.Correct("judge", fields))
                return
        raise Refusal(RefusalCode.UNKNOWN_PHOTO, "No such photo is waiting.")


@step("undo")
class Undo(Step):
    undo: str

    def play(self, harness: Harness) -> None:
        harness.revise(_labelled(harness, self.undo, "undo"), undone=True)


@step("redo")
class Redo(Step):
    redo: str

    def play(self, harness: Harness) -> None:
        harness.revise(_labelled(harness, self.redo, "redo"), undone=False)


def _labelled(harness: Harness, label: str, key: str) -> int:
    if label not in harness.labels:
        raise StepFailure(
            f"no earlier step has the label {quoted(label)}{advice(label, harness.labels)}", key
        )
    return harness.labels[label]
