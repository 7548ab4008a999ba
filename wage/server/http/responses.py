"""JSON responses whose body is a TypedDict, which FastAPI neither validates nor copies."""

from typing import Any

from fastapi import Response
from msgspec import json

from wage.i18n import translator
from wage.server.protocol.json_schema import Schema
from wage.server.protocol.language import REQUEST_LANGUAGE


def json_response(body: object) -> Response:
    """Its texts are in the request's language."""
    return Response(
        json.encode(body, enc_hook=translator(REQUEST_LANGUAGE.get())), media_type="application/json"
    )


def gives_json(schema: Schema) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`. A schema that it refers to must be one of those in `openapi.py`."""
    return {200: {"content": {"application/json": {"schema": schema}}}}


def gives_file(*media_types: str) -> dict[int | str, dict[str, Any]]:
    """For the `responses` of a route that answers with a file."""
    return {
        200: {"content": {one: {"schema": {"type": "string", "format": "binary"}} for one in media_types}}
    }
