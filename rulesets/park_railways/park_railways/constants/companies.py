"""The settings of companies and private companies."""

from pydantic import Field

from wage.extension import Color, Model, mistake

from .fields import Code, Money, Name, Percent, Price
from .tiles import HexName

SHARES = 10
PRESIDENTS_SHARES = 2


class Charter(Model):
    """A company's fixed data."""

    id: Code
    """Its tokens bear the first letter."""
    name: Name
    color: Color
    home: HexName
    tokens: list[Money] = Field(min_length=1, max_length=6)
    """The price of each. The first goes in its home."""
    float_percent: Percent = 60
    type: Code = "major"

    @property
    def title(self) -> str:
        return f"{self.name} ({self.id})"

    def check(self) -> None:
        if self.tokens[0]:
            raise mistake("the home token is free, so the first price must be 0", "tokens", 0)


class Private(Model):
    id: Code
    name: Name
    price: Price
    income: Money
