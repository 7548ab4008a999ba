"""The fields of a form, as a client needs them to draw it."""

from typing import Literal, NotRequired, TypedDict

from wage.engine.wire.common import DrawnData, Scalar


class Choice(TypedDict):
    value: Scalar
    label: str
    picture: NotRequired[list[DrawnData]]
    """Drawn beside the label, at whatever scale fits."""
    detail: NotRequired[str]
    """Shown under the label, as a card's text is."""


class FieldLimits(TypedDict):
    min: float | None
    max: float | None
    step: float | None
    whole: NotRequired[bool]
    """True if the number must be whole."""
    choices: list[Choice]


class ChoiceSource(TypedDict, total=False):
    source: Literal["hand", "drawn", "players", "zones"]
    """Where its choices come from. For a correction, the console lists them itself."""
    deckId: str
    """With `hand` and `drawn`."""


class SpotLimits(TypedDict, total=False):
    within: str
    """The id of the zone that a spot must be in."""
    rangeMeters: float
    """How near to the player a spot must be."""


class Param(FieldLimits, ChoiceSource, SpotLimits):
    """One field of the form for a verb or a correction."""

    id: str
    label: str
    type: Literal["number", "choice", "text", "spot"]
    """The answer to a `spot` is `{lat, lng}`."""
    default: Scalar


class Option(FieldLimits):
    """A constant of the ruleset that the host may change before the start."""

    id: str
    label: str
    type: Literal["number", "boolean", "choice"]
    default: Scalar
    value: Scalar
    unit: str | None
    perUnit: int
    """With a `unit` of `minutes` or `seconds`, divide by this to show the value, and multiply to send it."""
