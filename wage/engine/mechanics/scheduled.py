"""What is yet to happen: delayed writes, events, and the phases that they begin."""

from collections.abc import Sized
from copy import copy
from typing import Any, TypeVar

from wage.engine.state.binding import NOBODY, Binding, StateHolder
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, WorkLimitExceeded
from wage.engine.state.world import DelayedWrite, Item, KeptState, PendingEvent, Player, State, Team
from wage.i18n import tr

Delayed = TypeVar("Delayed", DelayedWrite, PendingEvent)

MAX_EVENT_DEPTH = 16
MAX_PENDING = 20_000


def check_capacity(queue: Sized, limit: int = MAX_PENDING) -> None:
    """Raise `WorkLimitExceeded` if the queue is full. The host is then told which rule filled it."""
    if len(queue) >= limit:
        raise WorkLimitExceeded


def write_later(play: Play, holder: StateHolder, key: str, value: Any, delay_ms: int) -> None:
    play.spend()
    check_capacity(play.world.delayed_writes)
    write = DelayedWrite(play.world.elapsed_ms + delay_ms, ("game", ""), key, value)
    match holder:
        case Player():
            write.holder = "player", holder.id
        case Team():
            write.holder = "team", holder.id
        case Zone():
            write.holder = "zone", holder.id
        case KeptState():
            write.holder = "kept", holder.id
    play.world.delayed_writes.append(write)


def emit(play: Play, name: str, binding: Binding, params: State | None = None, delay_ms: int = 0) -> None:
    """Emit an event for a rule. Raises `WorkLimitExceeded` if it is nested too deep or the queue is full."""
    event = _event(play, name, binding, params or {})
    if delay_ms > 0:
        check_capacity(play.world.delayed_events)
        event.due_ms, event.depth = play.world.elapsed_ms + delay_ms, 1
        play.world.delayed_events.append(event)
    elif event.depth > MAX_EVENT_DEPTH:
        raise WorkLimitExceeded
    else:
        check_capacity(play.world.events)
        _enqueue(play, event)


def emit_builtin(play: Play, name: str, binding: Binding = NOBODY, params: State | None = None) -> None:
    """Emit an event for the engine or an extension. One that is nested too deep is dropped silently."""
    event = _event(play, name, binding, params or {})
    if event.depth <= MAX_EVENT_DEPTH:
        _enqueue(play, event)


def binding_of(play: Play, event: PendingEvent) -> Binding:
    players = play.world.players
    item = event.item and play.world.items.get(event.item.id, event.item)
    other = item or players.get(event.other_id or "")
    return Binding(players.get(event.same_id or ""), other, play.layout.zone(event.zone_id), event.params)


def begin_phase(play: Play, index: int) -> None:
    world, phase = play.world, play.rules.spec.phases[index]
    world.phase, world.phase_since_ms = index, world.elapsed_ms
    world.state.update(phase.set)
    if index:
        play.log(tr("Phase: {phase}", phase=phase.name or phase.id))
    world.events += [_event(play, name, NOBODY, {}) for name in phase.events]


def reach_phase(play: Play, index: int) -> None:
    """Advance to a phase through those between, and then to any phase that their events trigger."""
    phases = play.rules.spec.phases
    while play.world.phase < index:
        begin_phase(play, play.world.phase + 1)
        index = max([index, *(_phase_on(play, name) for name in phases[play.world.phase].events)])


def begin_first_phase(play: Play) -> None:
    if phases := play.rules.spec.phases:
        begin_phase(play, 0)
        reach_phase(play, max([0, *(_phase_on(play, name) for name in phases[0].events)]))


def apply_due(play: Play) -> None:
    """At the start of a tick, apply the delayed writes, phases, zone changes and events that are due."""
    world, now, phases = play.world, play.world.elapsed_ms, play.rules.spec.phases
    if world.delayed_writes:
        writes, world.delayed_writes = _split_by_due(world.delayed_writes, now)
        for write in writes:
            if holder := _holder(play, *write.holder):
                holder.state[write.key] = write.value
    while world.phase + 1 < len(phases):
        after_ms = phases[world.phase + 1].after_ms
        if after_ms is None or now < world.phase_since_ms + after_ms:
            break
        reach_phase(play, world.phase + 1)
    if world.warps and play.layout.apply_warps():
        play.zones_moved()
    if world.delayed_events:
        events, world.delayed_events = _split_by_due(world.delayed_events, now)
        for event in events:
            _enqueue(play, event)
    if world.reveals:
        world.reveals = [reveal for reveal in world.reveals if reveal.until_ms > now]
    world.past_reveals = [one for one in world.past_reveals if one.until_ms is None or one.until_ms > now]


def _split_by_due(waiting: list[Delayed], now: int) -> tuple[list[Delayed], list[Delayed]]:
    """Those that are due, the earliest first, and the rest."""
    due = sorted((one for one in waiting if one.due_ms <= now), key=lambda one: one.due_ms)
    return due, [one for one in waiting if one.due_ms > now]


def _event(play: Play, name: str, binding: Binding, params: State) -> PendingEvent:
    other = binding.other
    return PendingEvent(
        name,
        params=binding.params | params,
        same_id=binding.same.id if binding.same else None,
        other_id=other.id if isinstance(other, Player) else None,
        item=copy(other) if isinstance(other, Item) else None,
        zone_id=binding.zone.id if binding.zone else None,
        depth=play.depth + 1,
    )


def _enqueue(play: Play, event: PendingEvent) -> None:
    play.world.events.append(event)
    reach_phase(play, _phase_on(play, event.name))


def _phase_on(play: Play, name: str) -> int:
    """The index of the first later phase that this event begins, or 0 if there is none."""
    phases = play.rules.spec.phases
    return next((index for index in range(play.world.phase + 1, len(phases)) if phases[index].on == name), 0)


def _holder(play: Play, sort: str, holder_id: str) -> StateHolder | None:
    if sort == "game":
        return play.world
    if sort == "kept":
        return play.world.kept_states.get(holder_id)
    if sort == "zone":
        return play.layout.zone(holder_id)
    return play.world.teams.get(holder_id) if sort == "team" else play.world.players.get(holder_id)
