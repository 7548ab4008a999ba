"""The route that gives the JSON Schema of a ruleset."""

import asyncio
import gzip
from functools import cache

from fastapi import APIRouter, Request, Response
from msgspec import json

from wage.ruleset.description.json_schema import json_schema
from wage.server.http.responses import gives_json

router = APIRouter()


@router.get("/api/schema", responses=gives_json({"type": "object"}))
async def get_schema(request: Request) -> Response:
    """The JSON Schema of a ruleset, as `wage schema` prints it."""
    plain, gzipped = await asyncio.to_thread(_encoded)
    headers = {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return Response(
            gzipped, headers=headers | {"Content-Encoding": "gzip"}, media_type="application/json"
        )
    return Response(plain, headers=headers, media_type="application/json")


@cache
def _encoded() -> tuple[bytes, bytes]:
    """Made at the first request, since most servers never get one."""
    plain = json.encode(json_schema())
    return plain, gzip.compress(plain)
