"""The steps in which the GM corrects a game, or takes something back."""

from typing import Any

from wage.engine import inputs
from wage.lab.scenarios.act_step import target_id
from wage.lab.scenarios.harness import Failure, Rehearsal
from wage.lab.scenarios.steps import Step, step
from wage.ruleset.errors.problems import advice, quoted

_WORDS = ("any", "game")


@step("correct")
class Correct(Step):
    correct: dict[str, Any]

    def play(self, stage: Rehearsal) -> None:
        fields = dict(self.correct)
        kind, reason = fields.pop("kind", None), fields.pop("reason", None)
        if kind is None:
            raise Failure("a correction needs a kind", "correct")
        target, other = fields.get("target"), fields.get("other")
        if isinstance(target, str) and (target in stage.players or target not in _WORDS):
            player = stage.player(target)
            fields["target"] = {"byId": player.id}
            if isinstance(other, str):
                fields["other"] = target_id(stage, player, str(fields.get("verb")), other, "correct", "other")
        stage.apply(inputs.Correct(str(kind), fields, reason and str(reason)))


@step("undo")
class Undo(Step):
    undo: str

    def play(self, stage: Rehearsal) -> None:
        stage.revise(_labelled(stage, self.undo, "undo"), undone=True)


@step("redo")
class Redo(Step):
    redo: str

    def play(self, stage: Rehearsal) -> None:
        stage.revise(_labelled(stage, self.redo, "redo"), undone=False)


def _labelled(stage: Rehearsal, label: str, key: str) -> int:
    if label not in stage.labels:
        raise Failure(f"no earlier step has the label {quoted(label)}{advice(label, stage.labels)}", key)
    return stage.labels[label]
