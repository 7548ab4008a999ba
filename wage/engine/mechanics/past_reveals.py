"""Recording and looking up the reveals of where players were at one moment."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wage.engine.mechanics.scheduled import check_capacity
from wage.engine.state.past_reveals import PastReveal
from wage.engine.state.play import Play
from wage.engine.state.world import Player, Sighting, World

MAX_REVEALS = 1000
MAX_TRAIL = 20


def record(
    play: Play, targets: Sequence[Player], viewers: Sequence[Player], until_ms: int | None, trail: int
) -> None:
    """Show where the targets are now. These viewers keep the last `trail` earlier sightings of each."""
    world = play.world
    seen = {one.id: (one.position, one.heading, one.stale) for one in targets if one.position}
    if not (seen and viewers):
        return
    new = PastReveal(dict.fromkeys(viewer.id for viewer in viewers), seen, world.elapsed_ms, until_ms)
    play.spend(sum(16 + len(old.viewer_ids) + len(old.seen) for old in world.past_reveals) // 64)
    kept = [
        part
        for old in world.past_reveals
        for part in _split(old, new, trail)
        if part.viewer_ids and part.seen
    ]
    check_capacity(kept, MAX_REVEALS)
    world.past_reveals = [*kept, new]


def _split(old: PastReveal, new: PastReveal, trail: int) -> Iterator[PastReveal]:
    """The parts of an earlier reveal that outlast a new one. Some may be empty."""
    if old.seen.keys().isdisjoint(new.seen) or old.viewer_ids.keys().isdisjoint(new.viewer_ids):
        yield old
        return
    yield replace(old, viewer_ids={id: None for id in old.viewer_ids if id not in new.viewer_ids})
    shared = replace(old, viewer_ids={id: None for id in old.viewer_ids if id in new.viewer_ids})
    yield replace(shared, seen={id: one for id, one in old.seen.items() if id not in new.seen})
    if old.replaced < trail:
        again = {id: one for id, one in old.seen.items() if id in new.seen}
        yield replace(shared, seen=again, replaced=old.replaced + 1)


def shown_to(world: World, viewer: Player) -> set[str]:
    """The ids of the players of whom a viewer has a sighting."""
    current = (one for one in world.past_reveals if not one.replaced and viewer.id in one.viewer_ids)
    return {id for one in current for id in one.seen}


def latest(world: World, viewer: Player, target: Player) -> Sighting | None:
    return next(_sightings(world, viewer, target, replaced=False), None)


def trail(world: World, viewer: Player, target: Player) -> tuple[Sighting, ...]:
    """The sightings before the latest, oldest first."""
    return tuple(_sightings(world, viewer, target, replaced=True))


def _sightings(world: World, viewer: Player, target: Player, *, replaced: bool) -> Iterator[Sighting]:
    for one in world.past_reveals:
        if bool(one.replaced) == replaced and target.id in one.seen and viewer.id in one.viewer_ids:
            yield Sighting(*one.seen[target.id], one.at_ms)
