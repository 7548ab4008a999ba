"""Why a person would press each button, inferred from what its verb does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from wage.engine.expressions.conjuncts import as_key_filters
from wage.engine.rules.actions.cards import DiscardCards
from wage.engine.rules.actions.flow import EndGame
from wage.engine.rules.actions.items import DestroyItem, DropItem, GiveItem
from wage.engine.rules.actions.state import IncrementState, SetState, SetStateDelayed, Transfer
from wage.engine.rules.conditions.formulas import FormulaTest
from wage.engine.rules.conditions.state import StateEquals
from wage.engine.state.scalars import COMPARISONS
from wage.lab.simulation.player.clauses import paths_read
from wage.lab.simulation.player.verb_effects import (
    TEAM,
    Write,
    actions_in,
    direction_of,
    effects_of,
    is_own,
    may_differ,
    write_of,
)
from wage.ruleset import Spec
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.registry import VARIES, Action, Value
from wage.ruleset.schema.selectors import Filter
from wage.ruleset.schema.spec import Rule

_MESSAGES = ("log", "send_event", "tell")
_SETTING = ("set_state", "increment_state", "set_team")
_EQUIPPING = ("spawn_item", "destroy_item", "set_state_delayed")
_MARKERS = ("place_marker", "remove_marker")


class Purpose(Enum):
    ACT = auto()
    """It is done to another player, a zone or an item on the ground."""
    GAIN = auto()
    KEEP_CARD = auto()
    ROLE = auto()
    """It is one way to answer a choice, such as of a role, a team or a setting."""
    SPEND = auto()
    ADMIT_HIT = auto()
    """It puts the player out for a while, for something that the phones cannot detect."""
    GIVE_UP = auto()
    HAND_OVER = auto()
    SIGNAL = auto()
    """It sends a message, or marks the map."""
    OTHER = auto()


@dataclass(frozen=True)
class Button:
    verb: Interaction
    purpose: Purpose
    write: Write | None = None
    """For `ROLE` and `ADMIT_HIT`: what it sets. Verbs that set the same key answer the same choice."""
    cost: Action | None = None
    """For `SPEND`: the action that takes the price, unless that is a card which a param names."""


class Purposes:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._score_key = spec.scoring.key if spec.scoring else "score"
        self._effects = {
            one.verb: [action for action in effects_of(spec, one.verb) if action.kind not in _MESSAGES]
            for one in spec.interactions
        }
        self._actions = [action for rule in spec.rules for action in actions_in(rule)]

    def button(self, verb: Interaction) -> Button:
        effects = self._effects.get(verb.verb, [])
        if verb.target in ("worldItem", "zone", "player"):
            if verb.target == "zone" and (write := self._reversible_choice(verb)):
                return Button(verb, Purpose.ROLE, write)
            is_gift = verb.team_relation == "same" and _is_handing_over(effects)
            return Button(verb, Purpose.HAND_OVER if is_gift else Purpose.ACT)
        if any(param.from_ == "drawn" for param in verb.params):
            return Button(verb, Purpose.KEEP_CARD)
        if any(param.from_ == "hand" for param in verb.params):
            return Button(verb, Purpose.SPEND)
        if any(map(self._is_scoring, effects)):
            return Button(verb, Purpose.GAIN)
        choice = self._reversible_choice(verb)
        setback = next((one for one in _own_writes(effects) if self._is_a_setback(one)), None)
        # A change of role may put a player out for a while, and is still a change of role.
        if setback and not choice:
            purpose = Purpose.ADMIT_HIT if self._is_only_ever_admitted(verb, setback) else Purpose.GIVE_UP
            return Button(verb, purpose, setback)
        if any(_is_a_surrender(verb, action) for action in effects):
            return Button(verb, Purpose.GIVE_UP)
        if _is_handing_over(effects):
            return Button(verb, Purpose.HAND_OVER)
        is_a_swap = any(action.kind == "spawn_item" for action in effects)
        costs = (
            one
            for one in effects
            if _is_a_cost(verb, one, self._score_key) and not (is_a_swap and one.kind == "destroy_item")
        )
        if verb.target == "self" and (cost := next(costs, None)):
            return Button(verb, Purpose.SPEND, cost=cost)
        if write := choice or self._final_choice(verb):
            return Button(verb, Purpose.ROLE, write)
        if any(action.kind in _MARKERS for action in effects) or (
            not effects and effects_of(self._spec, verb.verb)
        ):
            return Button(verb, Purpose.SIGNAL)
        return Button(verb, Purpose.GAIN if any(map(_is_a_gain, effects)) else Purpose.OTHER)

    def _is_scoring(self, action: Action) -> bool:
        if not isinstance(action, IncrementState | SetState) or action.key != self._score_key:
            return False
        return direction_of(action) > 0 and is_own(action.target)

    # Choices

    def _choice_writes(self, verb: Interaction) -> list[Write]:
        """What a verb sets on its user for good, if it does no more than a change of role might."""
        effects = self._effects.get(verb.verb, [])
        allowed = _SETTING if verb.target == "zone" else (*_SETTING, *_EQUIPPING)
        only_sets = all(action.kind in allowed and not self._is_scoring(action) for action in effects)
        if verb.trigger != "manual" or verb.target not in ("self", "zone") or not only_sets:
            return []
        timed = {f"state.{action.key}" for action in effects if isinstance(action, SetStateDelayed)}
        return [
            one
            for one in _own_writes(effects)
            if one.key not in timed and _is_chosen(one) and not self._is_a_setback(one)
        ]

    def _reversible_choice(self, verb: Interaction) -> Write | None:
        """What it sets that it, or another button in the same place, can set otherwise."""
        rivals = [
            write
            for one in self._spec.interactions
            if (one.target, one.zone_tag, _zone_of(one)) == (verb.target, verb.zone_tag, _zone_of(verb))
            for write in self._choice_writes(one)
        ]
        for write in self._choice_writes(verb):
            if any(rival.key == write.key and may_differ(rival.value, write.value) for rival in rivals):
                return write
        return None

    def _final_choice(self, verb: Interaction) -> Write | None:
        """What it sets that nothing sets back, such as being ready."""
        if verb.prompt or any(
            direction_of(one) or one.kind in _EQUIPPING for one in self._effects.get(verb.verb, [])
        ):
            return None
        return next(
            (one for one in self._choice_writes(verb) if one.key == TEAM or not self._undoings(one)), None
        )

    # Setbacks

    def _is_a_setback(self, write: Write) -> bool:
        """Whether it takes away something that players can do at the start, and gives nothing instead."""
        if write.key == "state.alive":
            return write.value.constant is False
        if write.key == TEAM or not all(path.startswith("game.") for path in paths_read(write.value, "same")):
            return False
        # A time, such as when they were hit, is taken to be tested only for being set.
        after = True if write.value.constant is VARIES else write.value.constant
        key, unset = write.key.removeprefix("state."), False if after is True else None
        starts = [state.get(key, unset) for state in self._spec.player_join_states or [{}]]
        if after in starts:
            return False
        # A named role may bring only a button of its own. For a flag, that is a call for help and no gain.
        tests = self._tests_of(write.key, with_self_verbs=after is not True)
        changes = {_passes(test, after) - _passes(test, start) for test in tests for start in starts}
        return -1 in changes and 1 not in changes

    def _tests_of(self, key: str, *, with_self_verbs: bool) -> list[Filter]:
        """The tests of a key that say who may use a verb, or else whom a rule runs for.

        Verbs and rules that write the key are left out, since they are how it is put right.
        """

        def writes_it(actions: Sequence[Action]) -> bool:
            return any(write.key == key for write in _own_writes(actions))

        of_verbs = [
            test
            for verb in self._spec.interactions
            if verb.target != "self" or (with_self_verbs and self._effects[verb.verb])
            if not writes_it(self._effects[verb.verb])
            for test in as_key_filters(verb.initiator_filters, "same")
            if test.key == key
        ]
        return of_verbs or [
            test
            for rule in self._spec.rules
            if not any(write and write.key == key for write in map(write_of, actions_in(rule)))
            and any(action.kind not in _MESSAGES for action in actions_in(rule))
            for test in _key_tests(rule)
            if test.key == key
        ]

    def _is_only_ever_admitted(self, admitting: Interaction, setback: Write) -> bool:
        """Whether nobody can do it to another, and it ends in some way other than at will."""
        writes = (write for write in map(write_of, self._actions) if write and write.key == setback.key)
        if any(write.whose == "other" and not may_differ(write.value, setback.value) for write in writes):
            return False
        at_will = {
            id(action)
            for verb in self._spec.interactions
            if verb.target == "self" and _reads(verb) <= {f"same.{setback.key}", *_reads(admitting)}
            for action in self._effects[verb.verb]
            if not isinstance(action, SetStateDelayed)
        }
        return any(id(action) not in at_will for action in self._undoings(setback))

    def _undoings(self, write: Write) -> list[Action]:
        return [
            action
            for action in self._actions
            if (one := write_of(action)) and one.key == write.key and one.value is not write.value
            if may_differ(one.value, write.value)
        ]


def _own_writes(actions: Sequence[Action]) -> list[Write]:
    at_once = (write_of(action) for action in actions if not isinstance(action, SetStateDelayed))
    return [write for write in at_once if write and write.whose == "same"]


def _is_chosen(write: Write) -> bool:
    """Whether the value is fixed, picked in a param, or toggled, as opposed to measured or drawn."""
    paths = paths_read(write.value, "same")
    is_picked = all(path.startswith("params.") or path == f"same.{write.key}" for path in paths)
    return write.value.constant is not VARIES or (bool(paths) and is_picked)


def _zone_of(verb: Interaction) -> object:
    return verb.zone_id and verb.zone_id.model_dump()


def _reads(verb: Interaction) -> set[str]:
    return {path for one in verb.initiator_filters for path in paths_read(one, "same")}


def _key_tests(rule: Rule) -> Iterator[Filter]:
    formulas: list[Value] = [rule.if_] if rule.if_ else []
    for _, part in rule.walk():
        if isinstance(part, Filter):
            yield from as_key_filters([part], "other")
        elif isinstance(part, StateEquals):
            yield Filter.model_construct(key=part.key, value=part.value)
        elif isinstance(part, FormulaTest):
            formulas.append(part.formula)
    yield from as_key_filters([Filter.model_construct(formula=one) for one in formulas], "same")


def _passes(test: Filter, value: object) -> bool:
    wanted = test.value.constant if test.value else VARIES
    return wanted is VARIES or COMPARISONS[test.op](value, wanted)


def _is_a_surrender(verb: Interaction, action: Action) -> bool:
    """Whether it ends the game for someone else to win, at any time that the player likes."""
    if not isinstance(action, EndGame) or (action.winner and is_own(action.winner)):
        return False
    return _reads(verb) <= {"same.teamId"} and not verb.params and verb.target == "self"


def _is_handing_over(effects: Sequence[Action]) -> bool:
    loses = any(isinstance(one, DropItem | GiveItem) and one.from_.word == "same" for one in effects)
    return loses and not any(one.kind in ("increment_state", "transfer", "spawn_item") for one in effects)


def _is_a_cost(verb: Interaction, action: Action, score_key: str) -> bool:
    if isinstance(action, Transfer | DiscardCards):
        return is_own(action.from_)
    if isinstance(action, DestroyItem):
        return action.held_by is not None and is_own(action.held_by)
    if not isinstance(action, IncrementState | SetState) or not direction_of(action):
        return False
    if verb.prompt and (direction_of(action) > 0 or action.key == score_key):
        return False  # It is a last resort, such as skipping a control or paying points for a hint.
    is_tested = any(path.endswith(f".state.{action.key}") for path in _reads(verb))
    # A count of uses, which a filter limits, is a cost too.
    return is_tested or (direction_of(action) < 0 and is_own(action.target))


def _is_a_gain(action: Action) -> bool:
    return direction_of(action) > 0 or action.kind in ("transfer", "spawn_item", "draw_cards")
