"""Making, moving and destroying items. An item is in the world or held, never both."""

from collections import Counter
from collections.abc import Sequence

from wage.engine.mechanics.audiences import audience_of
from wage.engine.spatial.walls import random_spot_in
from wage.engine.state.audience import Audience
from wage.engine.state.binding import NOBODY
from wage.engine.state.play import Play
from wage.engine.state.world import Item, Player
from wage.geo import XY

MAX_ITEMS = 10_000


def room_for(play: Play, kind: object) -> int:
    """How many more items of a kind may exist."""
    item_type = play.rules.item_types.get(kind) if isinstance(kind, str) else None
    if item_type is None:
        return 0
    room = MAX_ITEMS - len(play.world.items)
    if item_type.supply is None:
        return room
    if play.item_counts is None:
        play.item_counts = Counter(item.kind for item in play.world.items.values())
    return min(room, item_type.supply - play.item_counts[item_type.kind])


def spawn(
    play: Play, kind: str, place: Player | XY, cause: str, audience: Audience | None = None
) -> Item | None:
    if room_for(play, kind) <= 0 or (isinstance(place, Player) and place.standing != "playing"):
        return None
    # The id is random rather than sequential, so it does not depend on which other items were spawned.
    while (item_id := f"{kind}-{int(play.dice.draw(f'{cause}:id') * 16**8):08x}") in play.world.items:
        pass
    item = play.world.items[item_id] = Item(item_id, kind, play.rules.item_types[kind].label or kind)
    item.audience, counts = audience, play.item_counts
    move(play, item, place)
    if counts is not None:  # Kept up to date, or each of many spawns would count all the items again.
        counts[kind] += 1
        play.item_counts = counts
    return item


def spawn_first_items(play: Play) -> None:
    for index, (entry, place_id) in enumerate(play.rules.item_spawns):
        cause, zone = f"items:{index}", play.layout.zone(place_id(play, NOBODY))
        for _ in range(min(entry.count, room_for(play, entry.kind))):
            if entry.spawn_point_id:
                spot = play.layout.point(place_id(play, NOBODY))
            else:
                spot = random_spot_in(play, zone if entry.spawn_zone_id else play.layout.play_area, cause)
            if spot:
                spawn(play, entry.kind, spot, cause, audience_of(play, entry.visible_to, NOBODY))


def move(play: Play, item: Item, place: Player | XY) -> None:
    item.position, item.holder_id = (None, place.id) if isinstance(place, Player) else (place, None)
    play.items_changed()


def drop(play: Play, player: Player, items: Sequence[Item]) -> None:
    for item in list(items):
        move(play, item, drop_position(play, player))


def destroy(play: Play, item: Item) -> None:
    play.world.items.pop(item.id, None)
    play.items_changed()


def drop_position(play: Play, player: Player) -> XY:
    """Where a player drops items. With no position, a random spot in the play area, so that none is lost."""
    return player.position or random_spot_in(play, play.layout.play_area, f"drop:{player.id}") or (0.0, 0.0)
