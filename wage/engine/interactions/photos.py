"""Sending a photo for a zone's photo task. It makes no claim until the host accepts it."""

from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics import audiences, challenges, visibility
from wage.engine.mechanics.scheduled import emit_builtin
from wage.engine.spatial.zone_presence import is_inside
from wage.engine.state import kept_state
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.photos import Photo
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

MAX_WAITING = 3
"""For one team at one zone. More than one lets a team improve on a photo, and loses none to a teammate's."""

GRACE_MS = 120_000
"""How long after leaving its zone a photo may arrive, since people walk on while it uploads."""


def verb_for(play: Play, player: Player, zone_id: str) -> str:
    """The verb that asks that zone's question. Of several, the first that this player may use there."""
    zone = play.layout.zone(zone_id)
    asking = [
        verb
        for verb in play.rules.verbs.values()
        if zone
        and verb.target == "zone"
        and verb.spec.challenge
        and zone in verb.zones(play, Binding(player))
    ]
    if zone is None or not asking or audiences.is_withheld(play, player, zone):
        raise _no_task()
    usable = (verb for verb in asking if verb.is_open_to(play, player) and verb.accepts(play, player, zone))
    return next(usable, asking[0]).name


def check(play: Play, verb: Verb, player: Player, zone_id: str | None) -> Zone:
    """The zone, if this player may send a photo for it now. Otherwise raises a `Refusal`."""
    zone = play.layout.zone(zone_id)
    was_there = zone is not None and _was_just_in(play, player, zone)
    # A hidden zone gets the same answer as one that does not exist.
    if zone is None or audiences.is_withheld(play, player, zone):
        raise _no_task()
    if not (was_there or visibility.sees_zone(play, player, zone)):
        raise _no_task()
    if not (verb.target == "zone" and challenges.asks_for_photo(zone, verb)):
        raise _no_task()
    if refusal := verb.refusal_now(play, player):
        raise refusal
    if not verb.accepts(play, player, zone):
        raise Refusal(
            RefusalCode.BAD_TARGET, verb.refusal_text(play, player, zone) or tr("No photo is needed here.")
        )
    if not was_there:
        message = tr("Go to {zone} to send this photo.", zone=zone.name)
        raise Refusal(RefusalCode.OUT_OF_RANGE, message, targetId=zone.id)
    if (attempts := kept_state.attempts_left(play.world, zone, player)) == 0:
        raise challenges.no_attempts(player)
    if len(waiting_at(play, zone.id, kept_state.keeper_of(player))) >= min(
        MAX_WAITING, attempts or MAX_WAITING
    ):
        raise Refusal(
            RefusalCode.PHOTO_WAITING, tr("Wait for your host to judge what has been sent from here.")
        )
    return zone


def send(play: Play, verb: Verb, player: Player, zone_id: str | None, photo_id: str) -> None:
    world = play.world
    if photo_id in world.photos:
        raise Refusal(RefusalCode.PHOTO_WAITING, tr("That photo has been sent already."))
    zone, keeper = check(play, verb, player, zone_id), kept_state.keeper_of(player)
    world.photos[photo_id] = Photo(
        photo_id,
        verb.name,
        zone.id,
        zone.name,
        player.id,
        player.name,
        player.team_id,
        keeper,
        world.elapsed_ms,
    )
    kept_state.holder(world, zone, player).state[kept_state.PHOTO] = "waiting"
    play.log(
        tr("{player} sent a photo from {zone}", player=player.name, zone=zone.name), player, undoable=True
    )
    emit_builtin(play, "photo_sent", Binding(player, None, zone))


def close_task(play: Play, zone: Zone, player: Player) -> None:
    """The player's team has done this zone, so its other photos from here need no verdict."""
    for photo in waiting_at(play, zone.id, kept_state.keeper_of(player)):
        photo.status = "unneeded"
    kept_state.holder(play.world, zone, player).state[kept_state.PHOTO] = "accepted"


def waiting_at(play: Play, zone_id: str, keeper: str) -> list[Photo]:
    wanted = zone_id, keeper, "waiting"
    return [one for one in play.world.photos.values() if (one.zone_id, one.keeper, one.status) == wanted]


def _was_just_in(play: Play, player: Player, zone: Zone) -> bool:
    # A stay lasts until the next tick, which records the exit.
    if zone.id in player.stays or is_inside(play, player, zone):
        return True
    return zone.id in player.exits and play.world.elapsed_ms - player.exits[zone.id] <= GRACE_MS


def _no_task() -> Refusal:
    return Refusal(RefusalCode.NO_TARGET, tr("There is no photo task here."))
