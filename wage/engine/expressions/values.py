"""The kinds of value: literals, references, arithmetic, text and counts."""

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field

from wage.engine.expressions.dependencies import shared_count
from wage.engine.expressions.paths import path_reader
from wage.engine.expressions.scope import Scope
from wage.engine.spatial.zone_presence import is_inside_any
from wage.engine.state.binding import Binding, Reader
from wage.engine.state.play import Play
from wage.engine.state.scalars import as_float, format_value, normalize_number, number
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.fields import ItemRef, Names, ZoneTag
from wage.ruleset.schema.formulas import Formula
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.paths import Path
from wage.ruleset.schema.registry import Value, value
from wage.ruleset.schema.selectors import ANYONE, Filter, Filters, Selector
from wage.ruleset.schema.texts import Text

Operands = Annotated[list[Value], Field(min_length=1)]

_MAX_TEXT_LENGTH = 1000  # Otherwise a rule that joins a text to itself would double it on every tick.


@value("lit")
class Lit(Value):
    """That very value. A bare scalar means the same."""

    lit: Any

    @property
    def constant(self) -> Any:
        return self.lit

    def survey(self, site: AnalysisContext) -> None:
        site.visited.add("lit")
        if isinstance(self.lit, str):
            site.note("literal", self.lit)

    def compile(self, scope: Scope) -> Reader:
        literal = self.lit
        return lambda play, binding: literal


@value("ref")
class Ref(Value):
    """What is at a path now, or null."""

    ref: Path

    def compile(self, scope: Scope) -> Reader:
        return path_reader(self.ref)


@value("formula", addition=True)
class FormulaValue(Value):
    """What a [formula](language.md#formulas) comes to."""

    formula: Formula

    def long_form(self) -> Value:
        return self.formula


def _arithmetic(scope: Scope, operands: list[Value], combine: Callable[[float, float], float]) -> Reader:
    readers = [scope.value(operand) for operand in operands]
    return lambda play, binding: normalize_number(
        reduce(combine, [as_float(r(play, binding)) for r in readers])
    )


def _of_number(scope: Scope, operand: Value, function: Callable[[float], float]) -> Reader:
    read = scope.value(operand)
    return lambda play, binding: normalize_number(function(number(read(play, binding))))


@value("add", addition=True)
class Add(Value):
    """The sum. In all arithmetic, what is not a number counts as 0."""

    add: Operands

    def survey(self, site: AnalysisContext) -> None:
        if any(isinstance(operand.constant, str) for operand in self.add):
            site.note("text in a sum", "")

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.add, operator.add)


@value("sub", addition=True)
class Sub(Value):
    """The first, less the rest."""

    sub: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.sub, operator.sub)


@value("mul", addition=True)
class Mul(Value):
    """The product."""

    mul: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.mul, operator.mul)


@value("div", addition=True)
class Div(Value):
    """The first, divided by the rest. A division by 0 gives 0."""

    div: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.div, lambda a, b: a / b if b else 0)


@value("mod", addition=True)
class Mod(Value):
    """What is left over when the first is divided by the rest. A division by 0 gives 0."""

    mod: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.mod, lambda a, b: a % b if b else 0)


@value("min", addition=True)
class Min(Value):
    """The least."""

    min: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.min, min)


@value("max", addition=True)
class Max(Value):
    """The greatest."""

    max: Operands

    def compile(self, scope: Scope) -> Reader:
        return _arithmetic(scope, self.max, max)


@value("floor", addition=True)
class Floor(Value):
    """Rounded down to a whole number."""

    floor: Value

    def compile(self, scope: Scope) -> Reader:
        return _of_number(scope, self.floor, math.floor)


@value("ceil", addition=True)
class Ceil(Value):
    """Rounded up to a whole number."""

    ceil: Value

    def compile(self, scope: Scope) -> Reader:
        return _of_number(scope, self.ceil, math.ceil)


@value("round", addition=True)
class Round(Value):
    """The nearest whole number. A half is rounded away from 0, as in a spreadsheet."""

    round: Value

    def compile(self, scope: Scope) -> Reader:
        return _of_number(
            scope, self.round, lambda n: math.copysign(math.floor(abs(n)) + (abs(n) % 1 >= 0.5), n)
        )


@value("abs", addition=True)
class Abs(Value):
    """The number without its sign."""

    abs: Value

    def compile(self, scope: Scope) -> Reader:
        return _of_number(scope, self.abs, abs)


@value("text", addition=True)
class FilledText(Value):
    """A text with its braces filled in, cut at 1,000 characters."""

    text: Text

    def compile(self, scope: Scope) -> Reader:
        write = scope.text(self.text)
        return lambda play, binding: write(play, binding)[:_MAX_TEXT_LENGTH]


@value("join", addition=True)
class Join(Value):
    """The values as one text, cut at 1,000 characters."""

    join: Operands

    def compile(self, scope: Scope) -> Reader:
        readers = [scope.value(operand) for operand in self.join]
        return lambda play, binding: "".join([format_value(r(play, binding)) for r in readers])[
            :_MAX_TEXT_LENGTH
        ]


@value("firstOf", addition=True)
class FirstOf(Value):
    """The first that is not null."""

    first_of: Operands

    def compile(self, scope: Scope) -> Reader:
        readers = [scope.value(operand) for operand in self.first_of]
        return lambda play, binding: next((v for r in readers if (v := r(play, binding)) is not None), None)


@value("random", addition=True)
class Random(Value):
    """A whole number from the first to the second, both included.

    Each run of an action draws afresh. In a condition or a filter it stays the same for one match all
    through a tick, so that testing a match again does not roll again.
    """

    random: list[Value] = Field(min_length=2, max_length=2)

    def compile(self, scope: Scope) -> Reader:
        ends, site, acting = [scope.value(end) for end in self.random], scope.site(), scope.acting

        def read(play: Play, binding: Binding) -> Any:
            low, high = sorted(math.floor(number(end(play, binding))) for end in ends)
            bound = [part and part.id for part in (binding.same, binding.other, binding.zone)]
            key = ":".join(map(str, [site, *bound]))
            share = play.dice.draw(key) if acting else play.dice.peek(key)
            return normalize_number(low + int(share * (high - low + 1)))

        return read


def _bound_zone(data: Any) -> Any:
    return {"ref": "zone.id"} if data == "zone" else data


BoundZoneOrName = Annotated[Value, Names("zone or tag"), BeforeValidator(_bound_zone)]


class PlayerTally(Model):
    """Which players to count."""

    who: Selector = ANYONE
    """Among whom to count."""
    where: Filters = []
    """Tests each player."""
    in_zone: BoundZoneOrName | None = None
    """An id, a tag, or `zone` for the bound one. It leaves out stale players."""

    def survey(self, site: AnalysisContext) -> None:
        if self.in_zone and self.who.word in ("same", "other"):  # It asks whether one player is missing.
            site.note("stale", "", "in_zone")
        site.facing("where")


def _zone_required_by(filters: Sequence[Filter]) -> Value | None:
    """The `Z` of a formula `… and inZone(other, Z)`, if it is the same for everyone who is tested.

    Leaving out those who are not in it is much faster than testing the formula on them.
    """
    tests = [one.formula for one in filters if one.formula]
    parts = [part for test in tests for part in getattr(test, "and_", [test])]
    for part in parts:
        if part.kind == "inZone" and (test := cast(Any, part)).who.word == "other":
            zone = test.in_zone
            if isinstance(zone, Lit) or (isinstance(zone, Ref) and not zone.ref.startswith("other.")):
                return zone
    return None


@value("count", addition=True)
class Count(Value):
    """How many players fit."""

    count: PlayerTally

    def compile(self, scope: Scope) -> Reader:
        who, fits = scope.who(self.count.who), scope.target_test(self.count.where)
        in_zone = self.count.in_zone or _zone_required_by(self.count.where)
        zone_name = scope.value(in_zone) if in_zone else None

        def read(play: Play, binding: Binding) -> Any:
            players = who.all(play, binding)
            if zone_name:
                zones = play.layout.named(zone_name(play, binding))
                players = [p for p in players if not p.stale and is_inside_any(play, p, zones)]
            return sum(fits(play, binding, player) for player in players)

        return shared_count(self, read)


class ItemTally(Model):
    """Which items to count: those that lie in the world, unless `heldBy` is given."""

    kind: ItemRef | None = None
    """Only this kind."""
    held_by: Selector | None = None
    """Count what these players hold."""


@value("countItems", addition=True)
class CountItems(Value):
    """How many items fit. In a formula, the holder is a player, `any` or `ground`."""

    count_items: ItemTally

    def compile(self, scope: Scope) -> Reader:
        tally = self.count_items
        of_kind = scope.item_kind(tally.kind)
        holders = scope.who(tally.held_by) if tally.held_by else None

        def read(play: Play, binding: Binding) -> Any:
            holder_ids = [player.id for player in holders.all(play, binding)] if holders else [None]
            return sum(len(of_kind(play, binding, holder_id)) for holder_id in holder_ids)

        return shared_count(self, read)


class ZoneTally(Model):
    """Which zones to count."""

    tag: ZoneTag
    """Those with this tag."""
    where: Filters = []
    """Tests each zone."""

    def survey(self, site: AnalysisContext) -> None:
        site.facing("where", "zone")


@value("countZones", addition=True)
class CountZones(Value):
    """How many zones with a tag fit. The host may add and remove zones, so this can differ between venues."""

    count_zones: ZoneTally

    def compile(self, scope: Scope) -> Reader:
        zones, fits = scope.zones(None, self.count_zones.tag), scope.target_test(self.count_zones.where)
        return shared_count(
            self, lambda play, binding: sum(fits(play, binding, zone) for zone in zones(play, binding))
        )
