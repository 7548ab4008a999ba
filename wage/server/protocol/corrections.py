"""The fields of each built-in correction in a `correct` command, derived from the engine's own models."""

import operator
from functools import reduce
from typing import Annotated, Any, Literal, TypedDict

from msgspec import UNSET, Meta, defstruct
from pydantic.alias_generators import to_camel, to_pascal

from wage.engine import corrections
from wage.engine.corrections.base import correction
from wage.engine.wire.common import LatLng, Scalar
from wage.ruleset.schema import selectors


class ById(TypedDict):
    byId: str


class ByTeam(TypedDict):
    byTeam: str


class TeamHolder(TypedDict):
    team: str


class ZoneHolder(TypedDict):
    zone: str


Selector = ById | ByTeam | Literal["any"]
"""Players. These are the forms that the console uses; the ruleset's other selectors are accepted too."""

Holder = ById | ByTeam | TeamHolder | ZoneHolder | Literal["any", "game"]
"""Whoever keeps state: players, the game, a team as such, or a zone."""

_REASON = Annotated[str, Meta(description="Every player is told it.")]
# The fields whose type in a command is not their type in the engine. A position there is in metres.
_WIRE_TYPES: dict[str, Any] = {
    "target": Selector,
    "position": LatLng,
    "value": Scalar,
    "params": dict[str, Scalar | LatLng],
}


def _struct_for(kind: str) -> type:
    model = correction.kinds[kind]
    fields: list[Any] = []
    for name, field in model.model_fields.items():
        annotation = (
            Holder if field.annotation is selectors.Holder else _WIRE_TYPES.get(name, field.annotation)
        )
        described = Annotated[annotation, Meta(description=field.description)]  # type: ignore[valid-type]
        fields.append((name, described) if field.is_required() else (name, described, UNSET))
    return defstruct(
        f"{to_pascal(kind)}Correction",
        [*fields, ("reason", _REASON, UNSET)],
        namespace={"__doc__": model.__doc__},
        module=__name__,
        kw_only=True,
        rename=to_camel,
        tag_field="kind",
        tag=kind,
    )


_BUILT_IN = [
    kind for kind, model in correction.kinds.items() if model.__module__.startswith(corrections.__name__)
]

Correction = reduce(operator.or_, map(_struct_for, sorted(_BUILT_IN)))
"""A `correct` command, less its `type`. One that would break an invariant is refused with `invariant`."""
