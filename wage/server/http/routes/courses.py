"""Course files: reading one, the template, and a session's course as a sheet. None changes a game."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from wage.courses.files import read_courses
from wage.courses.pictures import resolve_pictures
from wage.courses.report import CourseFileError, excerpt
from wage.courses.sheets.writing import MEDIA_TYPES, TEMPLATE, SheetFormat, as_sheet
from wage.pictures import names
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, GmSession, SessionsWithHostKey
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.http_models import CourseColumn, CourseFile, CourseProblem

router = APIRouter(responses=FAILURES)

Filename = Annotated[str, Query(max_length=1000, description="Names a course that the file does not name.")]
_HasPicture = Callable[[str], object]
_SHEET: dict[int | str, dict[str, Any]] = {
    200: {
        "content": {kind: {"schema": {"type": "string", "format": "binary"}} for kind in MEDIA_TYPES.values()}
    }
}


@router.post("/api/courses/read", openapi_extra=FILE_BODY)
async def read_course(sessions: SessionsWithHostKey, request: Request, filename: Filename = "") -> CourseFile:
    """The courses in a file or in pasted rows, sent as the body. Needs the host key."""
    return await _read_upload(request, filename, sessions.settings.limits.import_bytes, names.NAME.fullmatch)


@router.post("/api/sessions/{code}/courses/read", openapi_extra=FILE_BODY)
async def read_course_as_gm(session: GmSession, request: Request, filename: Filename = "") -> CourseFile:
    """As `POST /api/courses/read`, for whoever has a GM token."""
    session.idle.mark_active()
    stored = set(await session.pictures.sizes())
    return await _read_upload(request, filename, session.settings.limits.import_bytes, stored.__contains__)


@router.get("/api/sessions/{code}/course", responses=_SHEET, response_class=Response)
async def export_course(session: GmSession, request: Request, format: SheetFormat = "xlsx") -> Response:
    """The game's checkpoints as a sheet that reads back the same. It holds the answers and printed codes."""
    await session.stored()
    course = session.game.course()
    jobs: JobQueue = request.app.state.checks
    return _download(await jobs.run(lambda: as_sheet(course, format)), format, f"{session.code}-course")


@router.get("/api/courses/template", responses=_SHEET, response_class=Response)
def get_course_template(format: SheetFormat = "xlsx") -> Response:
    """A sheet with the headings and a few checkpoints, to fill in."""
    return _download(_template(format), format, "course-template")


@cache
def _template(format: SheetFormat) -> bytes:
    return as_sheet(TEMPLATE, format)


def _download(content: bytes, format: SheetFormat, stem: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{format}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[format])


async def _read_upload(
    request: Request, filename: str, max_bytes: int, has_picture: _HasPicture
) -> CourseFile:
    data = await read_upload(request, max_bytes)
    jobs: JobQueue = request.app.state.checks
    return await jobs.run(lambda: _read(data, filename, max_bytes, has_picture))


def _read(data: bytes, filename: str, max_bytes: int, has_picture: _HasPicture) -> CourseFile:
    try:
        readings = read_courses(data, filename, max_bytes)
    except CourseFileError as error:
        raise Refusal(RefusalCode.BAD_MAP_FILE, str(error)) from None
    for reading in readings:
        resolve_pictures(reading, lambda name: name if has_picture(name) else None, "Add it in the editor.")
    problems = [
        CourseProblem(
            course=index,
            row=problem.row,
            severity=problem.severity,
            message=f"In {excerpt(reading.course.name)}: " * (len(readings) > 1) + problem.message,
        )
        for index, reading in enumerate(readings)
        for problem in reading.problems
    ]
    return CourseFile(
        courses=[reading.course for reading in readings],
        problems=problems,
        columns=[CourseColumn(heading=one.heading, field=one.field) for one in readings[0].columns],
        overlay=readings[0].has_overlay,
    )
