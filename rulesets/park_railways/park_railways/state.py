"""All that changes in a game, as plain data."""

from msgspec import Struct, field

from .constants.companies import SHARES
from .constants.switches import Cause


class Purse(Struct, kw_only=True):
    cash: int = 0


class Investor(Purse):
    """A player's part in the game. It is kept while they sit out."""

    id: str
    shares: dict[str, int]
    """By company. The president's certificate is two."""
    privates: list[str] = field(default_factory=list)
    sold: list[str] = field(default_factory=list)
    """The companies that they have sold in this stock round."""
    bankrupt: bool = False


class Run(Struct, frozen=True):
    """What one train did."""

    train: str
    revenue: int
    stops: tuple[str, ...]
    hexes: tuple[str, ...]


class Company(Purse):
    id: str
    tokens_left: int
    ipo: int = SHARES
    pool: int = 0
    president: str | None = None
    par: int = 0
    """0 until it is started."""
    price: int = 0
    arrived: int = 0
    """When it came to its price. Of equals, the first there operates first."""
    floated: bool = False
    operated: int = 0
    """The last operating round in which it paid or withheld."""
    trains: list[str] = field(default_factory=list)
    obsolete: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)

    @property
    def revenue(self) -> int:
        return sum(run.revenue for run in self.runs)


class Laid(Struct, frozen=True):
    tile: str
    rotation: int


class Ledger(Struct):
    bank: Purse = field(default_factory=Purse)
    seats: int = 0
    """How many players began, which sets the bank, the stake and the certificate limit."""
    investors: dict[str, Investor] = field(default_factory=dict)
    companies: dict[str, Company] = field(default_factory=dict)
    packet: dict[str, int] = field(default_factory=dict)
    """The unsold private companies, and what is asked for each."""
    last_to_trade: str | None = None
    price_moves: int = 0

    tiles: dict[str, Laid] = field(default_factory=dict)
    supply: dict[str, int] = field(default_factory=dict)
    tokens: dict[str, list[str]] = field(default_factory=dict)
    """By hex."""
    depot: dict[str, int] = field(default_factory=dict)
    phase: int = 0
    last_to_run: str | None = None

    stock_rounds: int = 0
    operating_rounds: int = 0
    place_in_set: int = 0
    """0 in a stock round."""
    set_length: int = 0
    adjourned: bool = False
    """Whether the current round is postponed because everyone is sitting out."""
    endings: dict[Cause, int] = field(default_factory=dict)
    """The triggered endings, each with the stock round in or after which it was triggered."""
