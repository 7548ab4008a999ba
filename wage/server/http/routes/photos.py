"""Players' photos. Each is private to the team that took it and to the hosts."""

import asyncio
from hashlib import blake2b
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from msgspec import msgpack

from wage.i18n import tr
from wage.pictures.on_demand import as_jpeg
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, GmSession, Language, Member, SessionAndPlayerId
from wage.server.http.picture_zip import picture_zip
from wage.server.http.responses import gives_file
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.http_models import PhotoSent
from wage.server.protocol.messages import MAX_NUMBER
from wage.server.session.control.undo import other_game
from wage.server.session.state.pictures import photo_file

router = APIRouter(responses=FAILURES)

PhotoId = Annotated[str, Path(alias="photoId")]


@router.post("/api/sessions/{code}/photos", status_code=HTTPStatus.CREATED, openapi_extra=FILE_BODY)
async def send_photo(
    sender: SessionAndPlayerId,
    request: Request,
    zone_id: Annotated[str, Query(alias="zoneId", max_length=128)],
    game_number: Annotated[
        int | None,
        Query(alias="gameNumber", description="Refuse if the session has moved on from this game."),
    ] = None,
    age_ms: Annotated[
        int | None,
        Query(alias="ageMs", ge=0, le=MAX_NUMBER, description="How long it has waited on the phone."),
    ] = None,
) -> PhotoSent:
    """Answer a zone's photo task, with a player's token. The same bytes sent again count once."""
    session, player_id = sender
    session.seats.require(player_id).rate_limits.photos.spend(session.settings.clock(), "photos")
    game_number = game_number or session.journal.game_number
    made_ms = None if age_ms is None else session.journal.at_ms - age_ms
    with session.photos.arriving() as count:
        data = await read_upload(request, session.settings.limits.photo_bytes, count)
        photo_id = await asyncio.to_thread(_photo_id, game_number, player_id, zone_id, data)
        if game_number != session.journal.game_number:
            raise other_game()
        session.idle.mark_active()
        jobs: JobQueue = request.app.state.pictures
        await session.photos.add(
            photo_id, player_id, zone_id, lambda: jobs.run(lambda: as_jpeg(data)), made_ms
        )
    status = session.game.world.photos[photo_id].status
    await session.stored()
    return PhotoSent(photo_id=photo_id, status=status)


@router.get("/api/sessions/{code}/photos", response_class=Response, responses=gives_file("application/zip"))
async def download_photos(session: GmSession, language: Language) -> Response:
    """A zip of every game's photos, by team, and of the pictures in the present game's questions."""
    await session.pictures.sizes()  # A store that is down is then an error, and not a zip that is cut short.
    headers = {"Content-Disposition": f'attachment; filename="{session.code}-photos.zip"'}
    return StreamingResponse(picture_zip(session, language), headers=headers, media_type="application/zip")


@router.get(
    "/api/sessions/{code}/photos/{photoId}", response_class=Response, responses=gives_file("image/jpeg")
)
async def get_photo(photo_id: PhotoId, member: Member) -> Response:
    """For the hosts, and for the team that took it. Anyone else is told that there is no such photo."""
    session, player_id = member
    may_see = player_id is None or session.photos.may_see(player_id, photo_id)
    if not (may_see and (data := await session.pictures.read(photo_file(photo_id)))):
        raise Refusal(RefusalCode.NOT_FOUND, tr("This session has no such photo."))
    return Response(data, media_type="image/jpeg")


@router.delete("/api/sessions/{code}/photos/{photoId}", status_code=HTTPStatus.NO_CONTENT)
async def delete_photo(photo_id: PhotoId, session: GmSession) -> None:
    """Remove a photo's picture for good. Its verdict, or its place in the queue, stays."""
    await session.pictures.delete(photo_file(photo_id))


def _photo_id(game_number: int, player_id: str, zone_id: str, data: bytes) -> str:
    """A resend has the same id, so the phone needs no id of its own to have a photo count once."""
    return blake2b(msgpack.encode([game_number, player_id, zone_id, data]), digest_size=12).hexdigest()
