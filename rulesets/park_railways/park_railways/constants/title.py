"""Everything under `extensions: {park_railways: …}`."""

from functools import cached_property
from itertools import pairwise

from pydantic import Field

from wage.extension import mistake

from ..board import Board
from ..hexes import row_and_column
from .companies import Charter, Private
from .fields import ByPlayers, Price, for_players, require_distinct, require_known
from .switches import Switches
from .tiles import Hex, Tile
from .trains import ANY_TYPE, Phase, Train


class Title(Switches):
    """One 18xx game: its components and its rule switches."""

    bank_cash: ByPlayers
    starting_cash: ByPlayers
    cert_limit: ByPlayers
    market: list[Price] = Field(min_length=2, max_length=60)
    pars: list[Price] = Field(min_length=1, max_length=10)
    privates: list[Private] = Field(default=[], max_length=10)
    companies: list[Charter] = Field(min_length=1, max_length=8)
    trains: list[Train] = Field(min_length=1, max_length=12)
    phases: list[Phase] = Field(min_length=1, max_length=12)
    hex_meters: float = Field(default=40, ge=20, le=1000)
    tiles: list[Tile] = Field(min_length=1, max_length=80)
    hexes: list[Hex] = Field(min_length=2, max_length=61)

    @cached_property
    def board(self) -> Board:
        return Board(self.hexes, self.tiles, self.hex_meters)

    @cached_property
    def charters(self) -> dict[str, Charter]:
        return {charter.id: charter for charter in self.companies}

    @cached_property
    def packet(self) -> dict[str, Private]:
        return {private.id: private for private in self.privates}

    @cached_property
    def roster(self) -> dict[str, Train]:
        """Every train and variant, by name."""
        return {side.name: side for train in self.trains for side in train.sides()}

    def check(self) -> None:
        self._check_money()
        self._check_trains()
        self._check_phases()
        self._check_tiles()
        self._check_hexes()
        self._check_companies()

    def _check_money(self) -> None:
        if any(low >= high for low, high in pairwise(self.market)):
            raise mistake("each price must be higher than the one before it", "market")
        for index, par in enumerate(self.pars):
            if par not in self.market:
                raise mistake(f"the market has no price of {par}", "pars", index)
        for count, cash in self.starting_cash.items():
            if int(count) * cash >= for_players(self.bank_cash, int(count)):
                raise mistake(
                    f"the bank would break in paying {cash} each to {count} players; "
                    f"make bankCash more than {int(count) * cash}, or startingCash less",
                    "bankCash",
                )

    def _check_trains(self) -> None:
        names, phases = [train.name for train in self.trains], [phase.name for phase in self.phases]
        require_distinct("train", (side.name for train in self.trains for side in train.sides()), "trains")
        for index, train in enumerate(self.trains):
            require_known("phase", train.available_on, phases, "trains", index, "availableOn")
            for name in train.discount:
                require_known("train", name, self.roster, "trains", index, "discount")
            for newer in (train.obsolete_on, *(side.rusts_on for side in train.sides())):
                require_known("train", newer, names, "trains", index)
                if newer in names[: index + 1]:
                    raise mistake(f'only a later train can retire it, and "{newer}" is not', "trains", index)

    def _check_phases(self) -> None:
        require_distinct("phase", (phase.name for phase in self.phases), "phases")
        for index, phase in enumerate(self.phases):
            require_known("train", phase.on, [train.name for train in self.trains], "phases", index, "on")
            if (index == 0) != (phase.on is None):
                raise mistake("each phase but the first needs a train to begin on", "phases", index)
            for charter in self.companies:
                if not {charter.type, ANY_TYPE} & phase.train_limit.keys():
                    raise mistake(f'there is no limit for "{charter.type}"', "phases", index, "trainLimit")

    def _check_tiles(self) -> None:
        require_distinct("tile", (tile.id for tile in self.tiles), "tiles")
        tiles = {tile.id: tile for tile in self.tiles}
        for index, tile in enumerate(self.tiles):
            for name in tile.upgrades:
                require_known("tile", name, tiles, "tiles", index, "upgrades")
                tile.check_upgrade(tiles[name], "tiles", index, "upgrades")

    def _check_hexes(self) -> None:
        require_distinct("hex", (hex.id for hex in self.hexes), "hexes")
        first = self.hexes[0].id
        for index, hex in enumerate(self.hexes):
            require_known("tile", hex.tile, [tile.id for tile in self.tiles], "hexes", index, "tile")
            if sum(row_and_column(hex.id)) % 2 != sum(row_and_column(first)) % 2:
                message = f"{hex.id} is off the grid of {first}: columns go up in twos, and rows alternate"
                raise mistake(message, "hexes", index, "id")
        for index, hex in enumerate(self.hexes):
            if problem := self.board.problem(hex.id, self.board.printed[hex.id]):
                raise mistake(f"its printed track runs {problem}", "hexes", index)

    def _check_companies(self) -> None:
        require_distinct("private", (private.id for private in self.privates), "privates")
        require_distinct("token letter", (charter.id[0] for charter in self.companies), "companies")
        homes = [charter.home for charter in self.companies]
        for index, home in enumerate(homes):
            require_known("hex", home, self.board.hexes, "companies", index, "home")
            if homes[: index + 1].count(home) > self.board.printed[home].tile.slots:
                raise mistake(f"{home} has no slot for its home token", "companies", index, "home")
