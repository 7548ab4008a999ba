"""How a round and a step behave. An extension subclasses them, and overrides what is different."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from wage.engine.expressions.places import spot_of
from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.forms import Ask
from wage.engine.state.play import Play
from wage.engine.state.scalars import number
from wage.engine.state.world import Player, State, TurnState
from wage.geo import XY
from wage.ruleset.schema import rounds
from wage.ruleset.schema.interactions import Param

PASS = "pass"


@dataclass(frozen=True, slots=True)
class Entity:
    """Something that has turns. Any of its `players` acts for it."""

    id: str
    name: str
    players: Sequence[Player]
    state: Mapping[str, Any] = field(default_factory=dict)
    """What a round's `order` can sort it by."""


@dataclass(frozen=True, slots=True)
class Move:
    """What a bot does with its step."""

    verb: str
    params: State = field(default_factory=dict)
    target_id: str | None = None


class Turn:
    """An entity's turn, from the point of view of one of its steps."""

    def __init__(self, play: Play, record: TurnState, step: "Step") -> None:
        self.play = play
        self.record = record
        self.step = step

    @property
    def entity_id(self) -> str:
        return self.record.entity_id

    @property
    def key(self) -> str:
        """A key for this step of this turn, unique within the game."""
        flow = self.play.world.flow
        return f"{flow.rounds_begun}:{flow.turns_begun}:{self.entity_id}:{self.step.id}"

    @property
    def players(self) -> list[Player]:
        return [player for id in self.record.player_ids if (player := self.play.player(id))]

    @property
    def uses(self) -> int:
        """How many actions this step has counted."""
        return self.record.uses.get(self.step.id, 0)

    @property
    def notes(self) -> State:
        """Plain data that the steps of this turn share. It is discarded when the turn ends."""
        return self.record.notes

    @property
    def is_open(self) -> bool:
        return self.step.id not in self.record.closed

    def close(self) -> None:
        """Mark this step as done."""
        if self.is_open:
            self.record.closed.append(self.step.id)


class Step(rounds.Step):
    """One step of a turn. Only `begin`, `perform` and `passed` may change the game."""

    def is_skipped(self, turn: Turn) -> bool:
        """Whether to skip a blocking step. Called before it becomes active, and on each tick while it is."""
        verbs = turn.play.rules.verbs
        return not any(
            verbs[verb].is_open_to(turn.play, player) and self.offers(turn, player, verb)
            for player in turn.players
            for verb in self.verbs
        )

    def begin(self, turn: Turn) -> None:
        """Called when the step becomes active.

        A step that needs no decision does its work and closes itself.
        """

    def offers(self, turn: Turn, player: Player, verb: str) -> bool:
        """Whether one of the step's verbs is available during this step, wherever the player stands."""
        return True

    def form(self, turn: Turn, player: Player, verb: str) -> Sequence[Ask] | None:
        """The questions to ask now, or None for the interaction's `params`.

        Answers are checked against them.
        """
        return None

    def judge(self, turn: Turn, player: Player, verb: str, target: Subject, params: State) -> None:
        """Raise a `Refusal` unless the action is legal.

        Called when the action is sent, and again when it takes effect. The form is checked only the first
        time, so put in the form whatever may innocently change in between, such as where the player stands.
        """

    def perform(self, turn: Turn, player: Player, verb: str, target: Subject, params: State) -> None:
        """Carry out an action. Any rules on its verb run afterwards."""

    def may_pass(self, turn: Turn) -> bool:
        return self.passable

    def passed(self, turn: Turn) -> None:
        """Called when the step is passed, times out or is skipped by the host, just before it closes.

        Do here whatever must happen anyway.
        """

    def advice(self, turn: Turn, player: Player) -> str | None:
        """What the phone tells the player to do."""
        return self.prompt and Scope("prompt", []).text(self.prompt)(turn.play, Binding(player))

    def destination(self, turn: Turn, player: Player) -> XY | None:
        """Where to go, on the ground: a phone shows an arrow, and a bot walks there."""
        return None

    def choose(self, turn: Turn, player: Player) -> Move | None:
        """What a bot does this second, if anything. By default, something at random that needs no walk."""
        return _random_move(turn, player)


class Round(rounds.Round):
    """A round of turns. Only `begin` and `end` may change the game."""

    def title(self, play: Play) -> str:
        return self.name or self.id.replace("_", " ").capitalize()

    def begin(self, play: Play) -> None:
        """Called when the round begins, before its turn order is fixed."""

    def arrange(self, play: Play, entities: Sequence[Entity]) -> Sequence[Entity]:
        """The entities that have turns in this round, in order."""
        key = self.order.key
        if key is None:
            return entities
        return sorted(entities, key=lambda one: number(one.state.get(key)), reverse=self.order.descending)

    def is_over(self, play: Play) -> bool:
        """Whether the round is over. Called between turns."""
        flow = play.world.flow
        return (flow.turns_begun if self.until == "once" else flow.passes) >= len(flow.order)

    def end(self, play: Play) -> None:
        """Called after the round's last turn."""

    def next_round(self, play: Play) -> str | None:
        """The id of the round to follow, if not the next in the ruleset."""
        return None


def _random_move(turn: Turn, player: Player) -> Move | None:
    """A random verb of the step that has a target in reach, or a pass.

    It passes half of the time if the round lasts until all pass, or if the step has already been used.
    """
    play, step = turn.play, turn.step
    verbs = [
        play.rules.verbs[name] for name in step.verbs if not play.rules.verbs[name].refusal_now(play, player)
    ]
    in_reach = [verb for verb in verbs if any(verb.targets(play, player))]
    goes_round = play.rules.spec.rounds[play.world.flow.round or 0].until == "all_pass"
    has_had_enough = (goes_round or turn.uses) and play.dice.peek("pass", player.id) < 0.5
    if step.may_pass(turn) and (has_had_enough or not verbs):
        return Move(PASS)
    if not in_reach:
        return None  # The bot's behaviour tree may yet bring it into reach.
    verb = in_reach[int(play.dice.peek("move", player.id) * len(in_reach))]
    questions: Sequence[Ask | Param] = verb.questions(play, player) or verb.spec.params
    return Move(
        verb.name,
        {one.id: _random_answer(one, player, play.dice.peek(one.id, player.id)) for one in questions},
    )


def _random_answer(question: Ask | Param, player: Player, draw: float) -> Any:
    if question.type == "spot":
        return player.position and spot_of(player.position)
    if question.type == "choice" and question.choices:
        return question.choices[int(draw * len(question.choices))].value
    if question.type == "number" and question.min is not None and question.max is not None:
        step = question.step or 1
        answer = question.min + step * int(draw * ((question.max - question.min) // step + 1))
        return int(answer) if answer == int(answer) else answer
    fallback = "?" if question.type == "text" else question.min or 0
    return fallback if question.default is None else question.default


rounds.Step.played_as = Step
rounds.Round.played_as = Round
