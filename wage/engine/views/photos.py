"""The photos in a snapshot: a team's own, and the host's queue."""

from wage.engine.state.photos import Photo
from wage.engine.state.play import Play
from wage.engine.state.world import World
from wage.engine.wire import photos as wire

MAX_QUEUED = 10


def photos_by_keeper(world: World) -> dict[str, list[wire.Photo]]:
    """What `you.photos` holds for each team, or each player without one."""
    latest: dict[tuple[str, str], Photo] = {}
    for photo in world.photos.values():
        earlier = latest.get(task := (photo.keeper, photo.zone_id))
        if earlier is None or earlier.status == "rejected" or photo.status != "rejected":
            latest[task] = photo
    found: dict[str, list[wire.Photo]] = {}
    for photo in latest.values():
        if photo.status in ("waiting", "rejected"):
            found.setdefault(photo.keeper, []).append(_photo(photo))
    return found


def photo_queue(play: Play) -> wire.WithPhotoQueue:
    photos = play.world.photos
    if not (photos or play.layout.has_photo_tasks):
        return {}
    waiting = [photo for photo in photos.values() if photo.status == "waiting"]
    first = [_queued(play, photo) for photo in waiting[:MAX_QUEUED]]
    return {"photos": {"waiting": len(waiting), "next": first, "total": len(photos)}}


def _photo(photo: Photo) -> wire.Photo:
    shown: wire.Photo = {
        "id": photo.id,
        "zoneId": photo.zone_id,
        "zoneName": photo.zone_name,
        "playerName": photo.player_name,
        "status": photo.status,
    }
    if photo.comment:
        shown["comment"] = photo.comment
    return shown


def _queued(play: Play, photo: Photo) -> wire.QueuedPhoto:
    zone = play.layout.zone(photo.zone_id)
    prompt = zone.spec.challenge.prompt if zone and zone.spec.challenge else ""
    return {**_photo(photo), "teamId": photo.team_id, "sentMs": photo.sent_ms, "prompt": prompt}
