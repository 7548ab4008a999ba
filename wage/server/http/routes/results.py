"""Exports of a game: its journal, its results and its replay, from a session or an uploaded journal."""

import asyncio
import gzip
from typing import Annotated, Any, Literal, NamedTuple

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.results import ExportRequest, File, Format, RecordedGame, ResultsFormat
from wage.results.progress import Progress
from wage.server.http.dependencies import FAILURES, AllSessions, Code, GmSession, Token, require_host_key
from wage.server.http.export_jobs import ExportJobs
from wage.server.http.export_runner import ExportRunner
from wage.server.http.session_exports import SessionExport
from wage.server.http.uploads import FILE_BODY, read_upload
from wage.server.protocol.json_schema import Schema, ref
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.sessions import Sessions
from wage.server.session.control.standings import ordinal_of
from wage.server.session.session import Session
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import GameFinished

router = APIRouter(responses=FAILURES, default_response_class=Response)

Number = Annotated[int | None, Query(description="The game's number. The latest if left out.")]
NumberOrAll = Annotated[
    int | Literal["all"] | None, Query(description="The game's number, or `all`. The latest if left out.")
]
Anonymous = Annotated[bool, Query(description="Replace names and typed text, and move the venue.")]
AtTick = Annotated[
    int | None, Query(ge=0, lt=2**53, description="Of a long game, give only the part that has this tick.")
]
WaitMs = Annotated[
    int | None,
    Query(alias="waitMs", ge=0, le=60_000, description="After this long, answer 202 with the progress."),
]


def _response_schemas(schemas: dict[str, Schema]) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {"schema": schema} for media_type, schema in schemas.items()}}}


_FILE = {"type": "string", "format": "binary"}
_JOURNAL = _response_schemas({"application/octet-stream": _FILE, "application/zip": _FILE})
_RESULTS = _response_schemas(
    {
        "application/json": {"anyOf": [ref("Results"), ref("AllResults")]},
        "text/csv": _FILE,
        "application/xml": _FILE,
        "application/gpx+xml": _FILE,
        "application/geo+json": {"type": "object"},
    }
)
_REPLAY = _response_schemas({"application/json": ref("Replay")})
_REPLAY_OR_PROGRESS = _REPLAY | {
    202: {"description": "Not made yet", "content": {"application/json": {"schema": ref("ReplayUnfinished")}}}
}
_NEEDS_HOST_KEY = [Depends(require_host_key)]


class _StoredGames(NamedTuple):
    code: str
    latest: int
    records: RecordIndex | None = None
    """None for a session that cannot be loaded."""
    live: JournaledGame | None = None

    def recorded(self, number: int) -> RecordedGame:
        """Without its journal."""
        if self.records is None:
            return RecordedGame(b"", number)
        finished, ordinal = self.records.get(GameFinished, str(number)), ordinal_of(self.records, number)
        discarded = finished is not None and finished.discarded
        provisional = finished is not None and finished.is_provisional
        return RecordedGame(b"", number, None if ordinal == number else ordinal, discarded, provisional)


async def _stored_games(code: Code, sessions: AllSessions, token: Token) -> _StoredGames:
    session = await sessions.open_as_gm(code, token)
    if not isinstance(session, Session):
        if not session.latest_game:
            raise session.refusal()
        return _StoredGames(normalise_code(code), session.latest_game)
    await session.late_queue.caught_up()
    await session.outbox.stored()
    return _StoredGames(session.code, session.journal.game_number, session.records, session.journal)


GmGames = Annotated[_StoredGames, Depends(_stored_games)]


@router.get("/api/sessions/{code}/journal", responses=_JOURNAL)
async def export_journal(
    request: Request, session: GmGames, game: NumberOrAll = None, anonymous: Anonymous = False
) -> Response:
    """A game's journal, or a zip of all, without the server's own records. It holds names and movements."""
    return await _from_session(request, session, game, "journal", anonymous)


@router.get("/api/sessions/{code}/results", responses=_RESULTS)
async def get_results(
    request: Request,
    session: GmGames,
    game: NumberOrAll = None,
    format: ResultsFormat = "json",
    anonymous: Anonymous = False,
) -> Response:
    """The standings, and each player's distance and main events; or their tracks; or a course's splits."""
    return await _from_session(request, session, game, format, anonymous)


@router.get("/api/sessions/{code}/replay", responses=_REPLAY_OR_PROGRESS)
async def get_replay(
    request: Request,
    session: GmGames,
    game: Number = None,
    anonymous: Anonymous = False,
    at: AtTick = None,
    wait_ms: WaitMs = None,
) -> Response:
    """A game second by second, as far as it has got, for the console to play back."""
    return await _from_session(request, session, game, "replay", anonymous, at, wait_ms)


@router.post("/api/replay", responses=_REPLAY, openapi_extra=FILE_BODY, dependencies=_NEEDS_HOST_KEY)
async def replay_journal(request: Request, anonymous: Anonymous = False, at: AtTick = None) -> Response:
    """The replay of a journal, which is sent as the body and is not kept. Needs the host key."""
    return await _from_upload(request, "replay", anonymous, at)


@router.post("/api/results", responses=_RESULTS, openapi_extra=FILE_BODY, dependencies=_NEEDS_HOST_KEY)
async def sum_up_journal(
    request: Request, format: ResultsFormat = "json", anonymous: Anonymous = False
) -> Response:
    """The results of a journal, which is sent as the body and is not kept. Needs the host key."""
    return await _from_upload(request, format, anonymous)


@router.post("/api/sessions/{code}/replay", responses=_REPLAY, openapi_extra=FILE_BODY)
async def replay_journal_as_gm(
    request: Request, _: GmSession, anonymous: Anonymous = False, at: AtTick = None
) -> Response:
    """As `POST /api/replay`, for whoever has a GM token. The session is not touched."""
    return await _from_upload(request, "replay", anonymous, at)


@router.post("/api/sessions/{code}/results", responses=_RESULTS, openapi_extra=FILE_BODY)
async def sum_up_journal_as_gm(
    request: Request, _: GmSession, format: ResultsFormat = "json", anonymous: Anonymous = False
) -> Response:
    """As `POST /api/results`, for whoever has a GM token. The session is not touched."""
    return await _from_upload(request, format, anonymous)


async def _from_session(
    request: Request,
    session: _StoredGames,
    game: int | str | None,
    format: Format,
    anonymous: bool,
    at_tick: int | None = None,
    wait_ms: int | None = None,
) -> Response:
    sessions: Sessions = request.app.state.sessions
    exports: ExportRunner = request.app.state.exports
    latest = session.latest
    numbers = range(1, latest + 1) if isinstance(game, str) else [latest if game is None else game]
    if not 1 <= numbers[0] <= latest:
        raise Refusal(
            RefusalCode.UNKNOWN_GAME,
            tr("This session's games are numbered 1 to {latest}.", latest=latest),
            latest=latest,
        )
    games = [session.recorded(number) for number in numbers]
    wanted = ExportRequest(games, format, anonymous, game == "all", at_tick, language=REQUEST_LANGUAGE.get())

    async def make(progress: Progress | None = None) -> File:
        with exports.queue_slot():
            return await SessionExport(session.code, sessions.store, exports, session.live, progress).make(
                wanted
            )

    jobs: ExportJobs = request.app.state.export_jobs
    key = (
        request.headers.get("Authorization"),
        session.code,
        numbers[0],
        format,
        anonymous,
        at_tick,
        wanted.language,
    )
    file = await make() if wait_ms is None else await jobs.poll(key, make, wait_ms / 1000)
    if not isinstance(file, File):
        return JSONResponse({"progress": file}, status_code=202)
    which = "all" if game == "all" else numbers[0]
    stem = f"{'anonymous' if anonymous else session.code}-{which}"
    if any(one.provisional for one in games):
        stem += "-provisional"
    return await _file_response(request, file, format, stem)


async def _from_upload(
    request: Request, format: Format, anonymous: bool, at_tick: int | None = None
) -> Response:
    sessions: Sessions = request.app.state.sessions
    exports: ExportRunner = request.app.state.exports
    with exports.queue_slot():
        data = await read_upload(request, sessions.settings.limits.journal_bytes)
        wanted = ExportRequest(
            [RecordedGame(data)], format, anonymous, at_tick=at_tick, language=REQUEST_LANGUAGE.get()
        )
        file = await exports.make(wanted)
    return await _file_response(request, file, format, "anonymous" if anonymous else "results")


async def _file_response(request: Request, file: File, format: Format, stem: str) -> Response:
    headers = {"Vary": "Accept-Encoding"}
    if format != "replay":
        headers["Content-Disposition"] = f'attachment; filename="{stem}{file.suffix}"'
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return Response(
            file.content, headers=headers | {"Content-Encoding": "gzip"}, media_type=file.media_type
        )
    content = await asyncio.to_thread(gzip.decompress, file.content)
    return Response(content, headers=headers, media_type=file.media_type)
