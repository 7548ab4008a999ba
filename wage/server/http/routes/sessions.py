"""Routes that list, create, read and delete sessions, and run commands.

Every handler is a coroutine, so that games are only ever touched from the event loop.
"""

import asyncio
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.responses import HTMLResponse

from wage.engine import Game
from wage.engine.inspector import Inspector
from wage.i18n import negotiate, tr
from wage.journal import StorageError
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import parse_ruleset
from wage.ruleset.loading.cache import shared
from wage.server.commands import Command, CommandContext
from wage.server.commands.picture_copies import copy_to_session, report_missing
from wage.server.commands.schedule import checked_schedule
from wage.server.common.input_limits import checked_source
from wage.server.common.keep_until import check_keep_until
from wage.server.http.dependencies import (
    FAILURES,
    AllLibraries,
    AllSessions,
    Code,
    GmSession,
    HostId,
    Language,
    Token,
)
from wage.server.http.printing import Sheet, print_sheet
from wage.server.http.responses import gives_json, json_response
from wage.server.protocol.errors import error_response
from wage.server.protocol.http_models import (
    Config,
    SessionCard,
    SessionCreated,
    SessionRequest,
)
from wage.server.protocol.json_schema import ref
from wage.server.protocol.replies import FreeNames, Overview
from wage.server.session.control.new_game import first_game, set_up
from wage.server.session.state import class_list
from wage.server.session.state.teams import people
from wage.server.storage.game_languages import in_language
from wage.server.storage.records import SessionSettings

router = APIRouter(responses=FAILURES)


@router.get("/api/config")
async def get_config(sessions: AllSessions) -> Config:
    """Where the apps get their map tiles."""
    return Config(tile_url=sessions.settings.tile_url, tile_attribution=sessions.settings.tile_attribution)


@router.get("/api/sessions")
async def list_sessions(host_id: HostId, sessions: AllSessions) -> list[SessionCard]:
    """A host's sessions, oldest first. The server's own key gets everyone's."""
    return await sessions.summaries(host_id)


@router.post("/api/sessions", status_code=HTTPStatus.CREATED, response_model=SessionCreated)
async def create_session(
    wanted: SessionRequest, host_id: HostId, sessions: AllSessions, libraries: AllLibraries, request: Request
) -> SessionCreated | Response:
    """Open a lobby under a new join code. Needs the host key."""
    # The host is read before any wait, so that a withdrawal meanwhile also voids this session's GM token.
    settings, entry, host = sessions.settings, None, sessions.hosts.get(host_id)
    if wanted.ruleset is not None:
        rulesets = await libraries.holding(wanted.ruleset, host_id)
        ruleset, entry = await asyncio.to_thread(rulesets.load, wanted.ruleset)
    else:
        rulesets = await libraries.refreshed(host_id)
        source = await asyncio.to_thread(checked_source, wanted.source or "", settings.limits)
        ruleset = await asyncio.to_thread(parse_ruleset, source, library=rulesets.library)
    if wanted.language:
        ruleset = await asyncio.to_thread(in_language, ruleset, wanted.language, rulesets.library)
    if wanted.ruleset is None:
        ruleset = shared(ruleset)
    try:
        check_keep_until(wanted.keep_until, settings.now_ms(), settings.limits.keep_days)
        schedule = checked_schedule(wanted.opens_at, wanted.starts_at, settings)
        recorder = await asyncio.to_thread(first_game, ruleset, wanted.seed, wanted.options)
        if spot := wanted.placement:
            set_up(recorder, recorder.game.placing(spot.lat, spot.lng, spot.rotation_degrees, spot.scale))
    except Refusal as refusal:
        return error_response(refusal, HTTPStatus.UNPROCESSABLE_ENTITY)
    base_url = sessions.public_url or str(request.base_url).rstrip("/")
    chosen = SessionSettings(keep_until=wanted.keep_until, time_zone=wanted.time_zone)
    session, token = await sessions.create(recorder, base_url, chosen, host)
    try:
        if schedule.opens_at or schedule.starts_at:
            session.writer.write(schedule)
            await session.stored()
        report_missing(session, await copy_to_session(ruleset, rulesets, session))
    except (Refusal, StorageError):
        await sessions.delete(session.code, token)
        raise
    if entry and rulesets.host_id == host_id:
        session.writer.write(entry)
        await session.stored()
    return SessionCreated(
        code=session.code, gm_token=token, join_url=session.links.join, gm_url=session.links.console(token)
    )


@router.get("/api/sessions/{code}", responses=gives_json(ref("Overview")))
async def get_session(session: GmSession) -> Response:
    """The whole game, with nothing hidden."""
    views = session.views
    setup, roster, world = views.host_setup(), views.roster(None), views.host_snapshot()
    overview: Overview = {
        "setup": setup,
        "roster": roster,
        "world": world,
        "problems": world["problems"],
        "group": views.group(),
        "evening": views.evening(),
        "alerts": session.alerts.for_console(),
    }
    response = json_response(overview)
    await session.stored()
    return response


@router.get("/api/sessions/{code}/names", responses=gives_json(ref("FreeNames")))
async def get_free_names(code: Code, sessions: AllSessions, token: Token) -> Response:
    """The class list's names that are not taken, for the invite key. A join code alone can be guessed."""
    session = await sessions.open(code)
    if not session.credentials.is_invitation(token):
        raise Refusal(RefusalCode.BAD_TOKEN, tr("That is not the invite key from this session's join link."))
    is_locked = session.admission.mode == "locked"
    free: FreeNames = {"names": [] if is_locked else class_list.free_names(session.game, session.records)}
    await session.stored()
    return json_response(free)


@router.delete("/api/sessions/{code}", status_code=HTTPStatus.NO_CONTENT)
async def delete_session(code: Code, sessions: AllSessions, token: Token) -> None:
    """Send everyone away, and remove the session, its journals and its photos at once."""
    await sessions.delete(code, token)


@router.post("/api/sessions/{code}/commands", responses=gives_json(ref("CommandReply")))
async def send_command(
    command: Annotated[Command, Body()],
    session: GmSession,
    sessions: AllSessions,
    libraries: AllLibraries,
    token: Token,
) -> Response:
    """Carry out one command. By the time it is answered it is in the journal, and the clients are told."""
    session.idle.mark_active()
    rulesets, keys = libraries.of(session.host_id), sessions.host_key
    if not command.urgent:
        await rulesets.refresh()
        await session.late_queue.caught_up()
    keys.check_gm(session, token)  # The link may have been withdrawn during a wait.
    accepted = await command.run(CommandContext(session, rulesets, keys.opens(session.host_id, token), token))
    session.subscribers.refresh_all()
    await session.stored(urgent=command.urgent)
    return json_response(accepted)


@router.get("/api/sessions/{code}/print", response_class=HTMLResponse)
async def print_codes(
    session: GmSession,
    accepted: Language,
    sheet: Sheet = "codes",
    language: Annotated[
        str | None, Query(description="Such as `de`. By default, as `Accept-Language`.")
    ] = None,
) -> HTMLResponse:
    """A sheet for A4 or Letter.

    `codes` has the join code and a card for each printed code, `cards` also one for each other checkpoint,
    `answers` is the host's answer sheet, and `players` has a card with each player's own code.
    """
    setup = session.views.host_setup()
    holders = _code_holders(session.game) if sheet == "players" else []
    await session.stored()
    language = negotiate(language) if language else accepted
    return HTMLResponse(
        await asyncio.to_thread(print_sheet, setup, session.links.base_url, sheet, holders, language)
    )


def _code_holders(game: Game) -> list[tuple[str, str]]:
    if not any(verb.by_code for verb in game.spec.interactions):
        raise Refusal(RefusalCode.NOT_FOUND, tr("Players have no codes in this game."))
    return [(person.name, Inspector(game).player_code(person)) for person in people(game)]
