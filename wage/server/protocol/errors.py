"""Every HTTP failure as `{error: {code, message, details}}`."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wage.i18n import tr, translate_all
from wage.journal import StorageError
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import RulesetError, UnknownRuleset
from wage.server.metrics import REFUSALS
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.protocol.views import RefusalData

_STATUSES: dict[str, HTTPStatus] = {
    RefusalCode.NO_TOKEN: HTTPStatus.UNAUTHORIZED,
    RefusalCode.BAD_TOKEN: HTTPStatus.UNAUTHORIZED,
    RefusalCode.HOST_ONLY: HTTPStatus.FORBIDDEN,
    RefusalCode.BAD_ORIGIN: HTTPStatus.FORBIDDEN,
    RefusalCode.NOT_FOUND: HTTPStatus.NOT_FOUND,
    RefusalCode.UNKNOWN_SESSION: HTTPStatus.NOT_FOUND,
    RefusalCode.UNKNOWN_RULESET: HTTPStatus.NOT_FOUND,
    RefusalCode.UNKNOWN_GAME: HTTPStatus.NOT_FOUND,
    RefusalCode.UNKNOWN_HOST: HTTPStatus.NOT_FOUND,
    RefusalCode.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    RefusalCode.BAD_MAP_FILE: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.BAD_PICTURE: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.BAD_JOURNAL: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.NEWER_JOURNAL: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.NO_PUNCHES: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.NOT_ANONYMOUS: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.TOO_DEMANDING: HTTPStatus.UNPROCESSABLE_ENTITY,
    RefusalCode.UPLOAD_UNFINISHED: HTTPStatus.REQUEST_TIMEOUT,
    RefusalCode.BUSY: HTTPStatus.TOO_MANY_REQUESTS,
    RefusalCode.THROTTLED: HTTPStatus.TOO_MANY_REQUESTS,
    RefusalCode.GAME_FAULT: HTTPStatus.INTERNAL_SERVER_ERROR,
    RefusalCode.SESSION_UNREADABLE: HTTPStatus.INTERNAL_SERVER_ERROR,
    RefusalCode.NODE_LOST: HTTPStatus.BAD_GATEWAY,
    RefusalCode.SERVER_FULL: HTTPStatus.SERVICE_UNAVAILABLE,
    RefusalCode.SERVER_STOPPING: HTTPStatus.SERVICE_UNAVAILABLE,
    RefusalCode.STORAGE_UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}


def error_body(refusal: Refusal, language: str) -> str:
    REFUSALS.labels(refusal.code).inc()
    error: RefusalData = {
        "code": refusal.code,
        "message": refusal.translatable_message,
        "details": refusal.translatable_details,
    }
    # The standard library's encoder, because it can echo any text, half a surrogate pair included.
    return json.dumps({"error": translate_all(error, language)})


def status_of(refusal: Refusal) -> HTTPStatus:
    """A refusal with no status of its own is the game's answer to a well-formed request: a conflict."""
    return _STATUSES.get(refusal.code, HTTPStatus.CONFLICT)


def error_response(
    refusal: Refusal, status: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    status = status or status_of(refusal)
    if status == HTTPStatus.UNAUTHORIZED:
        headers = {"WWW-Authenticate": "Bearer"}
    elif refusal.code == RefusalCode.THROTTLED:
        headers = {"Retry-After": str(refusal.details["retryAfterMs"] // 1000)}
    return Response(
        error_body(refusal, REQUEST_LANGUAGE.get()), status, headers, media_type="application/json"
    )


def explain_errors(app: FastAPI) -> None:
    for kind, handler in (
        (Refusal, _refused),
        (RulesetError, _bad_ruleset),
        (StorageError, _storage_failed),
        (RequestValidationError, _bad_request),
        (HTTPException, _not_routed),
        (Exception, _unexpected_fault),
    ):
        app.exception_handler(kind)(handler)


async def _refused(request: Request, refusal: Refusal) -> Response:
    return error_response(refusal)


async def _bad_ruleset(request: Request, error: RulesetError) -> Response:
    if isinstance(error, UnknownRuleset):
        return error_response(Refusal(RefusalCode.UNKNOWN_RULESET, f"There is {error.problems[0].message}"))
    problems = [asdict(problem) for problem in error.problems]
    return error_response(
        Refusal(RefusalCode.BAD_RULESET, str(error), problems=problems), HTTPStatus.UNPROCESSABLE_ENTITY
    )


async def _storage_failed(request: Request, error: StorageError) -> Response:
    return error_response(
        Refusal(
            RefusalCode.STORAGE_UNAVAILABLE, tr("The server cannot use its storage: {cause}.", cause=error)
        )
    )


async def _bad_request(request: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    place, *path = first["loc"]
    if first["type"] == "json_invalid":
        refusal = Refusal(RefusalCode.BAD_REQUEST, f"The body is not valid JSON: {first['ctx']['error']}.")
        return error_response(refusal, HTTPStatus.BAD_REQUEST)
    if place == "body" and not isinstance(error.body, dict):
        refusal = Refusal(RefusalCode.BAD_REQUEST, "Send a JSON object, with Content-Type: application/json.")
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
        refusal = Refusal(RefusalCode.BAD_REQUEST, f"{field}: {cause[0].lower()}{cause[1:]}.", field=field)
    else:
        refusal = Refusal(RefusalCode.BAD_REQUEST, f"{cause[0].upper()}{cause[1:]}.")
    return error_response(refusal, HTTPStatus.UNPROCESSABLE_ENTITY)


async def _not_routed(request: Request, error: HTTPException) -> Response:
    if error.status_code == HTTPStatus.NOT_FOUND:
        refusal = Refusal(
            RefusalCode.NOT_FOUND, "There is nothing at this address. /openapi.json lists the API."
        )
    elif error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        refusal = Refusal(RefusalCode.METHOD_NOT_ALLOWED, f"This address does not take {request.method}.")
    else:
        refusal = Refusal(RefusalCode.BAD_REQUEST, f"{error.detail}.")
    return error_response(refusal, error.status_code, error.headers)


async def _unexpected_fault(request: Request, error: Exception) -> Response:
    refusal = Refusal(
        RefusalCode.INTERNAL_ERROR, tr("The server could not handle that. Its log has the details.")
    )
    return error_response(refusal, HTTPStatus.INTERNAL_SERVER_ERROR)
