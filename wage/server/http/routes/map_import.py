"""Reading a host's own map file. The game is not changed: the console chooses from what is found."""

from dataclasses import asdict

from fastapi import APIRouter, Request
from pydantic import Field

from wage.geo.files import MapFileError, found_in, read_features
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, GmSession
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.http_models import Reply

router = APIRouter(responses=FAILURES)


class LatLng(Reply):
    lat: float
    lng: float


class Outline(Reply):
    name: str
    shape: list[list[list[LatLng]]] = Field(description="As `set_zone` takes it for its `outline`.")
    area_square_meters: int
    notes: list[str] = Field(description="What was done to it, such as mending or simplifying.")


class Point(Reply):
    name: str
    position: LatLng


class Skipped(Reply):
    name: str
    reason: str


class Imported(Reply):
    outlines: list[Outline]
    points: list[Point]
    skipped: list[Skipped]


@router.post("/api/sessions/{code}/import", openapi_extra=FILE_BODY)
async def import_map(session: GmSession, request: Request) -> Imported:
    """The outlines and points in a GeoJSON, KML, KMZ or GPX file, sent as the body, and what was skipped."""
    data = await read_upload(request, max_bytes := session.settings.limits.import_bytes)
    session.idle.mark_active()
    jobs: JobQueue = request.app.state.checks
    return await jobs.run(lambda: _read(data, max_bytes))


def _read(data: bytes, max_bytes: int) -> Imported:
    try:
        found = found_in(read_features(data, max_bytes))
    except MapFileError as error:
        raise Refusal(RefusalCode.BAD_MAP_FILE, str(error)) from None
    if not (found.outlines or found.points or found.skipped):
        raise Refusal(RefusalCode.BAD_MAP_FILE, "There are no places, lines or areas in this file.")
    return Imported(
        outlines=[
            Outline(
                name=outline.name,
                shape=[
                    [[_lat_lng(corner) for corner in ring] for ring in rings] for rings in outline.polygons
                ],
                area_square_meters=round(outline.area),
                notes=outline.notes,
            )
            for outline in found.outlines
        ],
        points=[Point(name=spot.name, position=_lat_lng(spot.position)) for spot in found.points],
        skipped=[Skipped(**asdict(skipped)) for skipped in found.skipped],
    )


def _lat_lng(position: tuple[float, float]) -> LatLng:
    return LatLng(lat=round(position[0], 7), lng=round(position[1], 7))
