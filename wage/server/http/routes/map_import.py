"""Reading a host's own map file. The game is not changed: the console chooses from what is found."""

from fastapi import APIRouter, Request, Response

from wage.engine.wire.common import LatLng
from wage.geo.files import MapFileError, Spot, found_in, read_features
from wage.geo.files.kml import IS_A_PICTURE
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, GmSession
from wage.server.http.responses import gives_json, json_response
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.json_schema import ref
from wage.server.protocol.replies import Imported, ImportedOutline, ImportedPoint, SkippedFeature

router = APIRouter(responses=FAILURES)


@router.post("/api/sessions/{code}/import", responses=gives_json(ref("Imported")), openapi_extra=FILE_BODY)
async def import_map(session: GmSession, request: Request) -> Response:
    """The outlines and points in a GeoJSON, KML, KMZ or GPX file, sent as the body, and what was skipped."""
    data = await read_upload(request, max_bytes := session.settings.limits.import_bytes)
    session.idle.mark_active()
    jobs: JobQueue = request.app.state.checks
    return json_response(await jobs.run(lambda: _read(data, max_bytes)))


def _read(data: bytes, max_bytes: int) -> Imported:
    try:
        found = found_in(read_features(data, max_bytes))
    except MapFileError as error:
        raise Refusal(RefusalCode.BAD_MAP_FILE, str(error)) from None
    if not (found.outlines or found.points or found.skipped):
        raise Refusal(RefusalCode.BAD_MAP_FILE, tr("There are no places, lines or areas in this file."))
    imported = Imported(
        outlines=[
            ImportedOutline(
                name=outline.name,
                shape=[
                    [[_lat_lng(corner) for corner in ring] for ring in rings] for rings in outline.polygons
                ],
                areaSquareMeters=round(outline.area),
                notes=outline.notes,
            )
            for outline in found.outlines
        ],
        points=[_point(spot) for spot in found.points],
        skipped=[SkippedFeature(name=skipped.name, reason=skipped.reason) for skipped in found.skipped],
    )
    if any(skipped.reason == IS_A_PICTURE for skipped in found.skipped):
        imported["overlay"] = True
    return imported


def _point(spot: Spot) -> ImportedPoint:
    point = ImportedPoint(name=spot.name, position=_lat_lng(spot.position))
    if spot.is_unnamed:
        point["unnamed"] = True
    return point


def _lat_lng(position: tuple[float, float]) -> LatLng:
    return LatLng(lat=round(position[0], 7), lng=round(position[1], 7))
