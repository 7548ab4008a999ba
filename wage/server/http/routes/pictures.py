"""The host's pictures: those that questions show, and the overlay that is drawn as the map."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response

from wage.i18n import tr
from wage.pictures import names
from wage.pictures.on_demand import as_jpeg, read_overlay
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, AllLibraries, GmSession, Member
from wage.server.http.responses import gives_file
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.http_models import Overlay, PictureStored

router = APIRouter(responses=FAILURES)

# A name is a hash, so what it names never changes.
_CACHED = {"Cache-Control": "private, max-age=86400, immutable"}


@router.post("/api/sessions/{code}/pictures", status_code=HTTPStatus.CREATED, openapi_extra=FILE_BODY)
async def upload_picture(session: GmSession, request: Request) -> PictureStored:
    """Store the picture in the body, shrunk and without metadata, for a challenge's `picture` to name."""
    data = await read_upload(request, session.settings.limits.picture_bytes)
    session.idle.mark_active()
    jobs: JobQueue = request.app.state.pictures
    picture = await jobs.run(lambda: as_jpeg(data))
    await session.pictures.write(name := names.name_for(picture, names.QUESTION), picture)
    return PictureStored(picture=name)


@router.post("/api/sessions/{code}/overlay", status_code=HTTPStatus.CREATED, openapi_extra=FILE_BODY)
async def upload_overlay(session: GmSession, request: Request) -> Overlay:
    """Store the ground overlays of the KMZ in the body as one picture, for the command `set_overlay`."""
    data = await read_upload(request, max_bytes := session.settings.limits.import_bytes)
    session.idle.mark_active()
    jobs: JobQueue = request.app.state.checks
    picture, sides = await jobs.run(lambda: read_overlay(data, max_bytes))
    await session.pictures.write(name := names.name_for(picture, names.OVERLAY), picture)
    return Overlay(picture=name, **sides)


@router.get(
    "/api/sessions/{code}/pictures/{picture}",
    response_class=Response,
    responses=gives_file("image/jpeg", "image/webp"),
)
async def get_picture(picture: str, member: Member, libraries: AllLibraries) -> Response:
    """For the host and the players. A phone is told a picture's name only once it may see the zone."""
    data = None
    if names.NAME.fullmatch(picture):
        # A course that was imported from another session may name a saved game's picture.
        rulesets = libraries.of(member.session.host_id)
        data = await member.session.pictures.read(picture) or await rulesets.read_picture(picture)
    if data is None:
        raise Refusal(RefusalCode.NOT_FOUND, tr("This session has no such picture."))
    return Response(data, headers=_CACHED, media_type=names.media_type_of(picture))
