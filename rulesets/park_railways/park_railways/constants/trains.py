"""Trains, and the phases that they bring."""

from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from wage.extension import Model, mistake

from .fields import Code, Money, Price
from .tiles import TileColor

CLOSE_PRIVATES = "close_privates"
ANY_TYPE = "any"


def _event(name: str) -> str:
    if name != CLOSE_PRIVATES and get_close_matches(name, [CLOSE_PRIVATES], cutoff=0.8):
        raise mistake(f'"{name}" would do nothing; did you mean "{CLOSE_PRIVATES}"?')
    return name


Event = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_event)]


class Distance(Model):
    """A number of stops, and perhaps of towns on top of those."""

    stops: int = Field(ge=2, le=12)
    towns: int = Field(default=0, ge=0, le=12)

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        return data if isinstance(data, dict | cls) else {"stops": data}

    def covers(self, stops: int, towns: int) -> bool:
        """Whether it is enough for so many stops, of which so many are towns."""
        return stops - min(towns, self.towns) <= self.stops


class Variant(Model):
    """An alternative version of a train. Fields that it leaves out are the train's own."""

    name: Code
    distance: Distance | None = None
    price: Price | None = None
    multiplier: int | None = Field(default=None, ge=1, le=5)
    rusts_on: Code | None = None


class Train(Model):
    name: Code
    distance: Distance
    price: Price
    num: int = Field(ge=1, le=40)
    multiplier: int = Field(default=1, ge=1, le=5)
    rusts_on: Code | None = None
    obsolete_on: Code | None = None
    """It runs once more after the first of these is sold, and no longer counts towards the limit."""
    available_on: Code | None = None
    """From this phase it is on sale out of order."""
    discount: dict[Code, Money] = Field(default={}, max_length=12)
    """What each train is worth when traded in for it."""
    variants: list[Variant] = Field(default=[], max_length=3)
    events: list[Event] = Field(default=[], max_length=8)

    def sides(self) -> list["Train"]:
        """This train, and each of its variants as a complete train."""
        changes = ({key: value for key, value in variant if value is not None} for variant in self.variants)
        return [self, *(self.model_copy(update=change) for change in changes)]


class Phase(Model):
    name: Code
    on: Code | None = None
    """The train whose first sale begins it."""
    train_limit: Annotated[
        dict[Code, Annotated[int, Field(ge=1, le=6)]],
        BeforeValidator(lambda data: data if isinstance(data, dict) else {ANY_TYPE: data}),
        Field(max_length=12),
    ]
    """One number, or one for each type of company."""
    tiles: list[TileColor] = Field(max_length=5)
    operating_rounds: int = Field(ge=1, le=5)
    status: list[Annotated[str, Field(max_length=200)]] = Field(default=[], max_length=5)
    events: list[Event] = Field(default=[], max_length=8)
