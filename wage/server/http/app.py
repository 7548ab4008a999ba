"""The ASGI application: the API and the apps."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI
from starlette.middleware.cors import CORSMiddleware

from wage.ruleset import Library
from wage.server.common.client_address import canonical_origin
from wage.server.common.job_queue import JobQueue
from wage.server.http.export_jobs import ExportJobs
from wage.server.http.export_runner import ExportRunner
from wage.server.http.middleware import BodyLimits, RequestGuard
from wage.server.http.openapi import describe_wire_types
from wage.server.http.routes import (
    board,
    courses,
    health,
    hosts,
    map_import,
    photos,
    pictures,
    push,
    results,
    rulesets,
    schema,
)
from wage.server.http.routes import sessions as session_routes
from wage.server.http.routes.static import StaticFiles
from wage.server.protocol.errors import explain_errors
from wage.server.registry.sessions import Sessions
from wage.server.storage.libraries import Libraries
from wage.server.storage.saved_rulesets import SavedRulesets

API_ROUTERS = (
    session_routes.router,
    map_import.router,
    courses.router,
    pictures.router,
    photos.router,
    push.router,
    health.router,
    hosts.router,
    board.router,
    results.router,
    rulesets.router,
    schema.router,
)


def create_app(
    sessions: Sessions, library: Library, clients: Path, routers: Sequence[APIRouter] = ()
) -> FastAPI:
    app = FastAPI(
        title="WAGE",
        summary="Create and run location-based games. Phones and consoles use the websocket at /ws.",
        version=version("wage-engine"),
        # FastAPI's own pages would load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.sessions = sessions
    settings, peers = sessions.settings, sessions.peers
    app.state.libraries = Libraries(
        library, settings, sessions.hosts, peers.saved_rulesets if peers else SavedRulesets
    )
    app.state.checks = JobQueue(settings.limits.waiting_checks)
    app.state.pictures = JobQueue(settings.limits.waiting_pictures)
    app.state.exports = ExportRunner(settings.limits)
    app.state.export_jobs = ExportJobs()
    for router in (*API_ROUTERS, *routers):
        app.include_router(router)
    app.include_router(StaticFiles(clients, app.version, settings.tile_url).router())
    explain_errors(app)
    describe_wire_types(app)
    app.add_middleware(BodyLimits, sessions=sessions)
    if peers:
        app.add_middleware(peers.forwarding)
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[canonical_origin(site) for site in settings.allowed_origins],
            allow_methods=["*"],
            allow_headers=["Authorization"],
            expose_headers=["Content-Disposition"],
        )
    app.add_middleware(RequestGuard, sessions=sessions)
    return app
