"""A game as its rules see it: the world, the map on the ground, and what is derived from them."""

import math
from typing import TYPE_CHECKING, Any

from wage.engine.state.dice import Dice
from wage.engine.state.edited_map import edited_map
from wage.engine.state.layout import Layout
from wage.engine.state.notices import Event, Log, Notice
from wage.engine.state.world import Claim, Item, Player, TurnState, World
from wage.geo import XY
from wage.geo.neighbours import Spots
from wage.geo.pathfinding import Ground
from wage.semantics import Semantics

if TYPE_CHECKING:
    from wage.engine.compiled_rules import Rulebook


class Runaway(Exception):
    """A rule has asked for more than its share of a tick."""


class Play:
    """Only `world` is state. The rest can be made again from it, and is whenever a game is restored."""

    def __init__(self, book: "Rulebook", seed: int, world: World, semantics: Semantics | None = None) -> None:
        self.book = book
        self.world = world
        self.semantics = semantics or Semantics()
        self.dice = Dice(seed, world)
        self.notices: list[Notice] = []
        self.allowance = math.inf
        """How much more work the rule in hand may do."""
        self.event: str | None = None
        """The event that is being handled."""
        self.depth = 0
        """How many events it took to get to this one."""
        self.memo: dict[Any, Any] = {}
        """What the rule in hand has counted, or looked up among the pairs."""
        self.roster_edition = 0
        self.roster_changed()
        self.venue_changed()
        self.items_changed()
        self.turns_changed()
        self.set_claims(world.claims)

    def roster_changed(self) -> None:
        self.players = [player for player in self.world.players.values() if player.standing == "playing"]
        """Everyone in play, in join order."""
        self.spots = Spots([player.position for player in self.players])
        self._indexes = {player.id: index for index, player in enumerate(self.players)}
        self.roster_edition += 1

    def venue_changed(self) -> None:
        self.layout = Layout(edited_map(self.book.spec.map, self.world.venue), self.world)
        self.grounds: dict[tuple[str, ...], Ground] = {}

    def zones_moved(self) -> None:
        """Have the next tick look for the crossings that a change of the map has made."""
        self.grounds.clear()
        for player in self.world.players.values():
            player.settled = False

    def items_changed(self) -> None:
        self._held: dict[str | None, list[Item]] | None = None
        self._item_spots: Spots | None = None

    def turns_changed(self) -> None:
        self._turns: dict[str, TurnState] | None = None

    def turn_of(self, player_id: str) -> TurnState | None:
        """The turn in which a player acts now. Of several, they take one after another."""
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
        lying = self.held_by(None)
        if not lying:
            return []
        if self._item_spots is None:
            self._item_spots = Spots([item.position for item in lying])
        return [(lying[index], distance) for index, distance in self._item_spots.around(center, meters)]

    @property
    def phase_id(self) -> str | None:
        phases = self.book.spec.phases
        return phases[self.world.phase].id if phases else None

    @property
    def remaining_ms(self) -> int | None:
        seconds = self.book.spec.countdown_seconds
        if seconds is None:
            return None
        return max(0, round(seconds * 1000) + self.world.extra_ms - self.world.elapsed_ms)

    def spend(self, work: int = 1) -> None:
        self.allowance -= work
        if self.allowance < 0:
            raise Runaway

    def tell(self, player: Player, text: str, *, correction: bool = False) -> None:
        """A toast in the engine's own voice."""
        if not player.is_bot:
            mark = {"correction": True} if correction else {}
            self.notices.append(Event(player.id, {"type": "toast", "text": text, **mark}))

    def log(self, text: str, *about: object, by_rule: bool = False, undoable: bool = False) -> None:
        player_ids = tuple(player.id for player in about if isinstance(player, Player))
        self.notices.append(Log(self.world.elapsed_ms, text, player_ids, by_rule, undoable))
