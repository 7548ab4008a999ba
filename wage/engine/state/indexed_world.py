"""Quick lookups of a world's players, items, turns and claims."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping

import numpy as np

from wage.engine.state.world import Claim, Item, Player, TurnState, World
from wage.geo import XY
from wage.geo.neighbours import Floats, Indexes, PositionIndex
from wage.ruleset.schema.interactions import ItemType


class IndexedWorld(ABC):
    """The base of `Play`. Code that changes the roster, items or turns must call the `*_changed` method."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.recent_positions: dict[str, tuple[int, list[XY]]] = {}
        """A cache of `geo.track.recent_positions` by player, with the time that it is for."""
        self.roster_edition = 0
        self.roster_changed()
        self.items_changed()
        self.turns_changed()
        self.set_claims(world.claims)

    @property
    @abstractmethod
    def _item_types(self) -> Mapping[str, ItemType]: ...

    def roster_changed(self) -> None:
        everyone = self.world.players.values()
        self.players = [player for player in everyone if player.standing == "playing" and not player.finished]
        """Everyone in play, in join order."""
        self.has_bots = any(player.bot for player in self.players)
        self.spots = PositionIndex([player.position for player in self.players])
        self._indexes = {player.id: index for index, player in enumerate(self.players)}
        self.roster_edition += 1

    def items_changed(self) -> None:
        self._held: dict[str | None, list[Item]] | None = None
        self._item_spots: PositionIndex | None = None
        self._item_kinds: Indexes | None = None
        self.item_counts: Counter[str] | None = None
        """A cache of how many items there are of each kind."""

    def turns_changed(self) -> None:
        self._turns: dict[str, TurnState] | None = None

    def turn_of(self, player_id: str) -> TurnState | None:
        """The turn in which a player acts now. A player who is in several takes them one after another."""
        if self._turns is None:
            self._turns = {id: turn for turn in reversed(self.world.flow.turns) for id in turn.player_ids}
        return self._turns.get(player_id)

    def set_claims(self, claims: list[Claim]) -> None:
        self.world.claims = []
        self._claims: dict[str, list[Claim]] = {}
        self._claimed: set[str] = set()
        for claim in claims:
            self.add_claim(claim)

    def add_claim(self, claim: Claim) -> None:
        self.world.claims.append(claim)
        self._claims.setdefault(claim.initiator_id, []).append(claim)
        self._claimed.add(claim.target_id)

    def claims_by(self, player_id: str) -> list[Claim]:
        return self._claims.get(player_id, [])

    def is_claimed(self, item: Item) -> bool:
        return item.id in self._claimed

    def player(self, player_id: object) -> Player | None:
        """The player of that id, if they are in play."""
        index = self._indexes.get(player_id) if isinstance(player_id, str) else None
        return None if index is None else self.players[index]

    def put(self, player: Player, position: XY | None, margin: float = 0.0) -> None:
        """Set a player's position, with no GPS filter or check of walls. An exact one ends their track."""
        if not margin:
            player.track.clear()
        self.recent_positions.pop(player.id, None)
        player.position, player.margin, player.settled = position, margin, False
        if (index := self._indexes.get(player.id)) is not None:
            self.spots.move(index, position)

    def held_by(self, player_id: str | None) -> list[Item]:
        """A player's inventory; or, for None, the items that lie in the world."""
        if self._held is None:
            self._held = {}
            for item in self.world.items.values():
                self._held.setdefault(item.holder_id, []).append(item)
        return self._held.get(player_id, [])

    def items_around(self, center: XY, meters: float = math.inf) -> list[tuple[Item, float]]:
        """The items that lie in range, nearest first, with their distances."""
        return list(self.nearest_items(center, dict.fromkeys(self._item_types, meters)))

    def nearest_items(self, center: XY, ranges: Mapping[str, float]) -> Iterator[tuple[Item, float]]:
        """As `items_around`, for only some kinds, each with its own range."""
        lying, kinds = self.held_by(None), self._item_types
        if not (lying and ranges):
            return iter(())
        if self._item_spots is None:
            self._item_spots = PositionIndex([item.position for item in lying])
        meters: float | Floats = max(ranges.values())
        if len(ranges) < len(kinds) or min(ranges.values()) < meters:
            if self._item_kinds is None:
                numbers = {kind: number for number, kind in enumerate(kinds)}
                self._item_kinds = np.array([numbers.get(item.kind, -1) for item in lying], dtype=np.int64)
            meters = np.array([*(ranges.get(kind, -1.0) for kind in kinds), -1.0])[self._item_kinds]
        return ((lying[index], distance) for index, distance in self._item_spots.around(center, meters))
