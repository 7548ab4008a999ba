"""Corrections that give, place and remove items."""

from collections.abc import Sequence

from wage.engine.corrections.base import (
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    Position,
    a_correction_for,
    correction,
    describe_selector,
    invariant,
    selected_players,
)
from wage.engine.mechanics import items as item_mechanics
from wage.engine.spatial.positions import checked_position
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player
from wage.geo import XY
from wage.i18n import tr, trn
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.schema.selectors import Selector

_TO_AN_ITEM = Phrasing(tr("The host made a correction to an item"), tr("a correction to an item"))


class _ItemCorrection(Correction):
    item_id: str | None = None
    item_kind: str | None = None

    def check(self) -> None:
        self.require_one("item_id", "item_kind")

    def item(self, play: Play) -> Item | None:
        if self.item_id is not None and self.item_id not in play.world.items:
            raise invariant(tr("That item is no longer in the game."))
        return play.world.items.get(self.item_id or "")

    def checked_kind(self, play: Play) -> str:
        kind, known = item.kind if (item := self.item(play)) else self.item_kind, play.rules.item_types
        if kind is None or kind not in known:
            raise invariant(f"This game has no item kind {quoted(kind)}{advice(kind, known)}")
        return kind

    def item_label(self, play: Play) -> str:
        return play.rules.item_types[self.checked_kind(play)].label or self.checked_kind(play)

    def plan_move_or_spawn(self, play: Play, places: Sequence[Player | XY]) -> Change:
        """Plan to move the existing item to the one place, or to spawn a new one at each place."""
        item, kind = self.item(play), self.checked_kind(play)
        if item and len(places) > 1:
            raise invariant(tr("One item cannot be in several places."))
        if item:
            return lambda: item_mechanics.move(play, item, places[0])
        if len(places) > (room := item_mechanics.room_for(play, kind)):
            label = self.item_label(play)
            message = (
                trn(
                    "There is room for only {count} more of {item}. Move one that exists.",
                    "There is room for only {count} more of {item}. Move one that exists.",
                    room,
                    item=label,
                )
                if room
                else tr("The game already has its whole supply of {item}. Move one that exists.", item=label)
            )
            raise invariant(message, room=room)

        def make() -> None:
            for place in places:
                # The place is part of the dice key, so that the item's id stays the same if another
                # correction made at the same time is undone.
                where = place.id if isinstance(place, Player) else place
                item_mechanics.spawn(play, kind, place, f"correction:{kind}:{where}:{play.world.at_ms}")

        return make


@correction("give_item")
class GiveItemCorrection(_ItemCorrection):
    """Hand over an item that exists, or a new one to each target, within `supply` and `maxHeld`."""

    target: Selector

    def words(self, play: Play) -> CorrectionText:
        who, item = describe_selector(play, self.target), self.item_label(play)
        text = Phrasing(
            tr("The host gave {item} to {players}", item=item, players=who),
            tr("a correction that gave {item} to {players}", item=item, players=who),
        )
        return CorrectionText(text, a_correction_for(who), selected_players(play, self.target))

    def plan(self, play: Play) -> Change:
        players, item, kind = selected_players(play, self.target), self.item(play), self.checked_kind(play)
        for player in players:
            if player.standing != "playing":
                raise invariant(tr("{player} is sitting out.", player=player.name))
            if item and item.holder_id == player.id:
                raise invariant(tr("{player} has that already.", player=player.name))
            if _is_inventory_full(play, player, kind):
                raise invariant(tr("{player} cannot carry any more.", player=player.name))
        return self.plan_move_or_spawn(play, players)


@correction("place_item")
class PlaceItem(_ItemCorrection):
    """Lay an item that exists, or a new one, at a spot or at each target's feet, outside the walls."""

    target: Selector | None = None
    position: Position | None = None

    def check(self) -> None:
        super().check()
        self.require_one("target", "position")

    def words(self, play: Play) -> CorrectionText:
        item = self.item_label(play)
        if self.target is None:
            text = Phrasing(
                tr("The host put {item} on the map", item=item),
                tr("a correction that put {item} on the map", item=item),
            )
            return CorrectionText(text, _TO_AN_ITEM)
        who = describe_selector(play, self.target)
        text = Phrasing(
            tr("The host put {item} beside {players}", item=item, players=who),
            tr("a correction that put {item} beside {players}", item=item, players=who),
        )
        return CorrectionText(text, _TO_AN_ITEM, selected_players(play, self.target))

    def plan(self, play: Play) -> Change:
        spots = [checked_position(*self.position)] if self.position else []
        for player in selected_players(play, self.target) if self.target else ():
            if player.position is None:
                raise invariant(tr("The game does not know where {player} is.", player=player.name))
            spots.append(player.position)
        for wall in play.layout.walls:
            if not wall.spec.navigable and any(map(wall.region.covers, spots)):
                raise invariant(tr("Nobody could reach it inside {zone}.", zone=wall.name), zoneId=wall.id)
        return self.plan_move_or_spawn(play, spots)


@correction("remove_item")
class RemoveItem(_ItemCorrection):
    """Destroy an item; or one of a kind, from each target's hands or the nearest to a spot."""

    target: Selector | None = None
    position: Position | None = None

    def check(self) -> None:
        super().check()
        self.require_one("target", "position", optional=self.has("item_id"))

    def words(self, play: Play) -> CorrectionText:
        holders = [
            holder for item in self._items(play) if (holder := play.world.players.get(item.holder_id or ""))
        ]
        label = self.item_label(play)
        if self.target or holders:
            who = describe_selector(play, self.target) if self.target else holders[0].name
            text = Phrasing(
                tr("The host took {item} from {players}", item=label, players=who),
                tr("a correction that took {item} from {players}", item=label, players=who),
            )
        else:
            text = Phrasing(
                tr("The host took {item} from the map", item=label),
                tr("a correction that took {item} from the map", item=label),
            )
        return CorrectionText(text, _TO_AN_ITEM, holders)

    def plan(self, play: Play) -> Change:
        items = self._items(play)

        def destroy() -> None:
            for item in items:
                item_mechanics.destroy(play, item)

        return destroy

    def _items(self, play: Play) -> list[Item]:
        if item := self.item(play):
            return [item]
        groups = (
            [play.held_by(player.id) for player in selected_players(play, self.target)] if self.target else []
        )
        if self.position:
            groups.append([item for item, _ in play.items_around(checked_position(*self.position))])
        kind = self.checked_kind(play)
        firsts = (next((item for item in group if item.kind == kind), None) for group in groups)
        if found := [item for item in firsts if item]:
            return found
        raise invariant(tr("There is no {item} to take from there.", item=self.item_label(play)))


def _is_inventory_full(play: Play, player: Player, kind: str) -> bool:
    """Whether the player is at `maxHeld` for every verb that takes this kind of item.

    The player's own verbs count if they have any; otherwise everyone's do.
    """
    ways = [
        verb
        for verb in play.rules.verbs.values()
        if (verb.target == "worldItem" or (verb.spec.max_held is not None and verb.target != "heldItem"))
        and verb.takes_kind(play, player, kind)
    ]
    ways = [verb for verb in ways if verb.is_for(play, player)] or ways
    return bool(ways) and all(verb.is_inventory_full(play, player) for verb in ways)
