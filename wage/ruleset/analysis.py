"""What a ruleset reads, writes, emits and binds, found without playing it.

Each model reports its own part in its `survey` method, as it gives its behaviour in `compile`. Lint works
from what they report.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal, NamedTuple

from wage.ruleset.errors.source_positions import SourceNode
from wage.ruleset.formulas.assignments import parse_assignment
from wage.ruleset.formulas.parser import parse_formula
from wage.ruleset.formulas.reading import expanded
from wage.ruleset.schema.annotations import TypeLabel, annotation_of, traits
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.paths import KEPT_STATE, is_rooted
from wage.ruleset.schema.registry import VARIES, Action, Value
from wage.ruleset.schema.texts import FORMULA_PREFIX, PLACEHOLDER

Bound = frozenset[str]
"""Which of `same`, `other` and `zone` may be bound at some place in a ruleset."""
NOBODY: Bound = frozenset()
EVERYONE: Bound = frozenset({"same", "other", "zone"})

Topic = Literal[
    "read", "write", "unbound", "emit", "handle", "verb", "zone", "zone tag", "option",
    "ending", "range", "text", "plain text", "literal", "phone event", "colour", "duration", "rule",
    "compared", "text in a sum", "stale", "stale condition", "choosing draw", "made tag",
]  # fmt: skip


class Finding(NamedTuple):
    """One finding: a name that the ruleset uses, and where."""

    name: str
    place: SourceNode
    value: Any = VARIES
    """What is written, or compared with, or carried, where that is the same in every game."""
    owner: str = ""
    """Whose state: `player`, `team`, `zone`, `game` or `params`."""


@dataclass
class RulesetAnalysis:
    """The findings for one ruleset. For the model classes in `overrides`, that function replaces `survey`."""

    overrides: Mapping[type, Callable[[Any, "AnalysisContext"], Bound | None]]
    verbs: Mapping[str, Bound]
    """What a claim of each verb binds."""
    events: dict[str, Bound] = field(default_factory=dict)
    """Who may be bound when each event is emitted."""
    mentions: dict[Topic, list[Finding]] = field(default_factory=lambda: defaultdict(list))
    work: int = 0

    def visit(self, model: Model, place: SourceNode, bound: Bound, subject: str = "player") -> Bound:
        """Analyse a model, and then the fields that its `survey` did not visit, with what it has bound."""
        self.work += 1
        place = _long_form(model, place)
        site = AnalysisContext(self, model, place, bound, subject)
        override = self.overrides.get(type(model))
        found = override(model, site) if override else type(model).survey(model, site)
        bound = bound if found is None else found
        for name in _type_labels(type(model)):
            if name in model.model_fields_set and name not in site.visited:
                site.visit(name, bound)
        return bound


class AnalysisContext:
    """What a model's `survey` method reports to. Its methods take the names of that model's fields."""

    def __init__(
        self, analysis: RulesetAnalysis, model: Model, place: SourceNode, bound: Bound, subject: str
    ) -> None:
        self.analysis, self.model, self.place, self.bound = analysis, model, place, bound
        self.subject = subject
        """Whose state a bare key reads here."""
        self.visited: set[str] = set()

    def visit(self, name: str, bound: Bound | None = None, subject: str = "player") -> Bound:
        """Analyse a field. The result is what any of its parts leaves bound."""
        bound = self.bound if bound is None else bound
        sort, found = _type_labels(type(self.model))[name], bound
        for part, place in self._parts(name):
            if sort in ("zone", "zone tag", "zone or tag") and isinstance(part, Value):
                self._zone(_constant(part, place), place, sort)
            if sort == "formula" and isinstance(place.part, str):
                place = expanded(parse_formula, place.part, place.mark)
            if name.endswith("_ms") or name == "color":
                topic: Topic = "colour" if name == "color" else "duration"
                self._note(topic, name, place, part.constant if isinstance(part, Value) else part)
            if isinstance(part, Model):
                found |= self.analysis.visit(part, place, bound, subject)
            elif sort == "phone event":
                self._note("phone event", "", place, part)
                self._texts(part, place, bound)
            elif sort == "template":
                self._texts(part, place, bound)
            elif sort == "path":
                self._path(part, place, bound)
            elif isinstance(part, str):
                self._note("plain text", part, place)
        return found

    def in_turn(self, name: str) -> Bound:
        """Analyse a list of conditions, each of which starts with what the one before it bound."""
        bound = self.bound
        for part, place in self._parts(name):
            bound = self.analysis.visit(part, place, bound)
        return bound

    def facing(self, name: str, target: Literal["other", "zone"] = "other") -> None:
        """Analyse filters that test each candidate, with the candidate bound as `target`."""
        self.visit(name, self.bound | {target}, "zone" if target == "zone" else "player")

    def binding(self, name: str) -> Bound:
        """Analyse a condition's selector, which binds `same` unless it names someone already bound."""
        who = getattr(self.model, name)
        if who is None:
            return self.bound
        bound = self.bound if who.word in ("same", "other") else self.bound | {"same"}
        self.visit(name, bound)
        # A word that is not bound is reported once, here, and not again at each later use.
        return bound | ({who.word} & EVERYONE)

    def note(self, topic: Topic, name: str, at: str = "", value: Any = VARIES, owner: str = "") -> None:
        """Record a finding at the field `at`, or else at the model itself."""
        self._note(topic, name, self.place_of(at) if at else self.place, value, owner)

    def needs(self, word: str, at: str = "") -> None:
        """The model uses `same`, `other` or `zone`: record a finding if that is not bound here."""
        if word not in self.bound:
            self.note("unbound", word, at)

    def reads(self, key: str, expected: str = "", owner: str = "") -> None:
        """The field `key` holds a filter's key, which may be tested for being equal to another field."""
        path, place = getattr(self.model, key), self.place_of(key)
        self.visited.add(key)
        value = self.constant(expected) if expected else VARIES
        if is_rooted(path):
            self._path(path, place, self.bound, value)
        else:
            self._state(owner or self.subject, path.split("."), place, value)

    def compares(self, path: str, name: str, index: int, wanted: Any, *, is_needed: bool) -> None:
        """The pair in the field `name` has a path at `index`, and a constant beside it."""
        self.visited.add(name)
        place, beside = self.place_of(name).at(index), self.place_of(name).at(1 - index)
        wanted = VARIES if beside.varies else wanted
        self._note("compared", path, beside, wanted)
        self._path(path, place, self.bound, wanted if is_needed else VARIES)

    def writes(self, owner: str, key: str = "key", value: str = "") -> None:
        """The field `key` names state that is written: with another field's value, or with anything."""
        self.note("write", getattr(self.model, key), key, self.constant(value) if value else VARIES, owner)

    def fills(self, owner: str, name: str) -> None:
        """The field holds a state bag, or a list of them."""
        for bag, place in self._parts(name):
            for key, value in bag.items():
                self._note("write", key, place.key(key), VARIES if place.at(key).varies else value, owner)

    def constant(self, name: str) -> Any:
        return _constant(getattr(self.model, name), self.place_of(name))

    def place_of(self, name: str) -> SourceNode:
        return self.place.first(type(self.model).keys_by_field()[name])

    def _parts(self, name: str) -> Iterator[tuple[Any, SourceNode]]:
        self.visited.add(name)
        value, place = getattr(self.model, name), self.place_of(name)
        if isinstance(value, list):
            yield from ((part, place.at(index)) for index, part in enumerate(value))
        elif isinstance(value, dict) and any(isinstance(part, Model) for part in value.values()):
            yield from ((part, place.at(key)) for key, part in value.items())
        elif value is not None:
            yield value, place

    def _zone(self, name: Any, place: SourceNode, sort: str) -> None:
        if name is not VARIES:
            self._note("zone tag" if sort == "zone tag" else "zone", str(name), place)

    def _texts(self, data: Any, place: SourceNode, bound: Bound) -> None:
        if isinstance(data, str):
            self._note("text", data, place)
            for inside, start in {found[1]: found.start(1) for found in PLACEHOLDER.finditer(data)}.items():
                if inside.startswith(FORMULA_PREFIX):
                    nested = expanded(parse_formula, inside[1:], place.mark, start + 1)
                    self.analysis.visit(Value.model_validate(nested.part), nested, bound)
                else:
                    self._path("same" if inside == "player" else inside, place, bound)
        elif isinstance(data, dict | list):
            for step, part in data.items() if isinstance(data, dict) else enumerate(data):
                self._texts(part, place.at(step), bound)

    def _path(self, path: str, place: SourceNode, bound: Bound, value: Any = VARIES) -> None:
        root, *steps = path.split(".")
        if root in EVERYONE - bound:
            self._note("unbound", root, place)
        if root == "options":
            self._note("option", steps[0], place)
        elif root == "params":
            self._note("read", ".".join(steps), place, owner="params")
        elif root in ("teams", "zones"):
            self._state(root.removesuffix("s"), steps[1:], place, value)
        else:
            self._state("player" if root in ("same", "other") else root, steps, place, value)

    def _state(self, owner: str, steps: list[str], place: SourceNode, value: Any) -> None:
        if steps[:1] == ["team"]:
            owner, steps = "team", steps[1:]
        if steps[:1] == ["state"]:
            self._note("read", ".".join(steps[1:]), place, value, owner)
        elif len(steps) > 1 and steps[0] in KEPT_STATE:
            self._note("read", ".".join(steps[1:]), place, value, steps[0])
        elif (owner, steps) == ("player", ["stale"]):
            self._note("stale", "", place)

    def _note(self, topic: Topic, name: str, place: SourceNode, value: Any = VARIES, owner: str = "") -> None:
        self.analysis.mentions[topic].append(Finding(name, place, value, owner))


def _long_form(model: Model, place: SourceNode) -> SourceNode:
    """For a value written as a formula, or an action as an assignment: the nested form that it stands for."""
    if isinstance(model, Action) and isinstance(place.part, str):
        return expanded(parse_assignment, place.part, place.mark)
    if isinstance(model, Value) and isinstance(place.part, dict) and "formula" in place.part:
        place = place.at("formula")
        return expanded(parse_formula, place.part, place.mark) if isinstance(place.part, str) else place
    return place


def _constant(value: Value, place: SourceNode) -> Any:
    return VARIES if value.constant is VARIES or place.varies else value.constant


@cache
def _type_labels(model: type[Model]) -> dict[str, str | None]:
    return {
        name: next((t.name for t in traits(annotation_of(info)) if isinstance(t, TypeLabel)), None)
        for name, info in model.model_fields.items()
    }
