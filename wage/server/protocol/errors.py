"""Every HTTP failure as `{error: {code, message, details}}`."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wage.journal import StorageError
from wage.refusal import Refusal
from wage.ruleset import RulesetError, UnknownRuleset
from wage.server.metrics import REFUSALS

_STATUSES = {
    "no_token": HTTPStatus.UNAUTHORIZED,
    "bad_token": HTTPStatus.UNAUTHORIZED,
    "host_only": HTTPStatus.FORBIDDEN,
    "bad_origin": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "unknown_session": HTTPStatus.NOT_FOUND,
    "unknown_ruleset": HTTPStatus.NOT_FOUND,
    "unknown_game": HTTPStatus.NOT_FOUND,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "bad_map_file": HTTPStatus.UNPROCESSABLE_ENTITY,
    "bad_journal": HTTPStatus.UNPROCESSABLE_ENTITY,
    "newer_journal": HTTPStatus.UNPROCESSABLE_ENTITY,
    "not_anonymous": HTTPStatus.UNPROCESSABLE_ENTITY,
    "too_demanding": HTTPStatus.UNPROCESSABLE_ENTITY,
    "upload_unfinished": HTTPStatus.REQUEST_TIMEOUT,
    "busy": HTTPStatus.TOO_MANY_REQUESTS,
    "throttled": HTTPStatus.TOO_MANY_REQUESTS,
    "game_fault": HTTPStatus.INTERNAL_SERVER_ERROR,
    "session_unreadable": HTTPStatus.INTERNAL_SERVER_ERROR,
    "node_lost": HTTPStatus.BAD_GATEWAY,
    "server_full": HTTPStatus.SERVICE_UNAVAILABLE,
    "server_stopping": HTTPStatus.SERVICE_UNAVAILABLE,
    "storage_unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def error_body(refusal: Refusal) -> str:
    REFUSALS.labels(refusal.code).inc()
    # The standard library's encoder, because it can echo any text, half a surrogate pair included.
    return json.dumps(
        {"error": {"code": refusal.code, "message": refusal.message, "details": refusal.details}}
    )


def status_of(refusal: Refusal) -> HTTPStatus:
    """A refusal with no status of its own is the game's answer to a well-formed request: a conflict."""
    return _STATUSES.get(refusal.code, HTTPStatus.CONFLICT)


def error_response(
    refusal: Refusal, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status = status or status_of(refusal)
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"WWW-Authenticate": "Bearer"}
    elif refusal.code == "throttled":
        headers = {"Retry-After": str(refusal.details["retryAfterMs"] // 1000)}
    return Response(error_body(refusal), status, headers, media_type="application/json")


def explain_errors(app: FastAPI) -> None:
    for kind, handler in (
        (Refusal, _refused),
        (RulesetError, _bad_ruleset),
        (StorageError, _storage_failed),
        (RequestValidationError, _bad_request),
        (HTTPException, _not_routed),
        (Exception, _crashed),
    ):
        app.exception_handler(kind)(handler)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return error_response(refusal)


async def _bad_ruleset(request: Request, error: RulesetError) -> Response:
    if isinstance(error, UnknownRuleset):
        return error_response(Refusal("unknown_ruleset", f"There is {error.problems[0].message}"))
    problems = [asdict(problem) for problem in error.problems]
    return error_response(
        Refusal("bad_ruleset", str(error), problems=problems), HTTPStatus.UNPROCESSABLE_ENTITY
    )


async def _storage_failed(request: Request, error: StorageError) -> Response:
    return error_response(Refusal("storage_unavailable", f"The server cannot use its storage: {error}."))


async def _bad_request(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    place, *path = first["loc"]
    if first["type"] == "json_invalid":
        refusal = Refusal("bad_request", f"The body is not valid JSON: {first['ctx']['error']}.")
        return error_response(refusal, HTTPStatus.BAD_REQUEST)
    if place == "body" and not isinstance(error.body, dict):
        refusal = Refusal("bad_request", "Send a JSON object, with Content-Type: application/json.")
        return error_response(refusal, HTTPStatus.UNPROCESSABLE_ENTITY)
    cause = first["msg"].removeprefix("Value error, ")
    if first["type"] == "union_tag_invalid":
        path, cause = ["type"], f"expected one of {first['ctx']['expected_tags']}"
    elif first["type"] == "union_tag_not_found":
        path, cause = ["type"], "field required"
    elif first["type"] == "extra_forbidden":
        cause = "no such field"
    if place == "body" and len(path) > 1 and path[0] == error.body.get("type"):
        del path[0]  # Pydantic puts a command's type before its fields.
    if field := ".".join(map(str, path))[:200]:
        refusal = Refusal("bad_request", f"{field}: {cause[0].lower()}{cause[1:]}.", field=field)
    else:
        refusal = Refusal("bad_request", f"{cause[0].upper()}{cause[1:]}.")
    return error_response(refusal, HTTPStatus.UNPROCESSABLE_ENTITY)


async def _not_routed(request: Request, error: HTTPException) -> Response:
    if error.status_code == HTTPStatus.NOT_FOUND:
        refusal = Refusal("not_found", "There is nothing at this address. /openapi.json lists the API.")
    elif error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        refusal = Refusal("method_not_allowed", f"This address does not take {request.method}.")
    else:
        refusal = Refusal("bad_request", f"{error.detail}.")
    return error_response(refusal, error.status_code, error.headers)


async def _crashed(request: Request, error: Exception) -> Response:
    refusal = Refusal("internal_error", "The server could not handle that. Its log has the details.")
    return error_response(refusal, HTTPStatus.INTERNAL_SERVER_ERROR)
