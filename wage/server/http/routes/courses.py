"""Course files: reading one, the template, and a session's course as a sheet. None changes a game."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from wage.courses.files import read_courses
from wage.courses.pictures import resolve_pictures
from wage.courses.report import CourseFileError, excerpt
from wage.courses.sheets.writing import MEDIA_TYPES, SheetFormat, as_sheet, example_course
from wage.i18n import ENGLISH, tr
from wage.pictures import names
from wage.refusal import Refusal, RefusalCode
from wage.server.common.job_queue import JobQueue
from wage.server.http.dependencies import FAILURES, GmSession, SessionsWithHostKey
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.http_models import CourseColumn, CourseFile, CourseProblem
from wage.server.protocol.language import REQUEST_LANGUAGE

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
    language = ENGLISH if format == "csv" else REQUEST_LANGUAGE.get()  # Programs read a CSV file's headings.
    sheet = await jobs.run(lambda: as_sheet(course, format, language))
    return _download(sheet, format, f"{session.code}-course")


@router.get("/api/courses/template", responses=_SHEET, response_class=Response)
def get_course_template(format: SheetFormat = "xlsx") -> Response:
    """A sheet with the headings and a few checkpoints, to fill in."""
    return _download(_template(format, REQUEST_LANGUAGE.get()), format, "course-template")


@cache
def _template(format: SheetFormat, language: str) -> bytes:
    return as_sheet(example_course(language), format, language)


def _download(content: bytes, format: SheetFormat, stem: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{format}"'}
    return Response(content, headers=headers, media_type=MEDIA_TYPES[format])


async def _read_upload(
    request: Request, filename: str, max_bytes: int, has_picture: _HasPicture
) -> CourseFile:
    data = await read_upload(request, max_bytes)
    jobs: JobQueue = request.app.state.checks
    language = REQUEST_LANGUAGE.get()
    return await jobs.run(lambda: _read(data, filename, max_bytes, has_picture, language))


def _read(data: bytes, filename: str, max_bytes: int, has_picture: _HasPicture, language: str) -> CourseFile:
    try:
        readings = read_courses(data, filename, max_bytes, language)
    except CourseFileError as error:
        raise Refusal(RefusalCode.BAD_MAP_FILE, str(error)) from None
    for reading in readings:
        resolve_pictures(
            reading, lambda name: name if has_picture(name) else None, tr("Add it in the editor.")
        )
    problems = [
        CourseProblem(
            course=index,
            row=problem.row,
            severity=problem.severity,
            message=tr("In {course}: {problem}", course=excerpt(reading.course.name), problem=problem.message)
            if len(readings) > 1
            else problem.message,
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
