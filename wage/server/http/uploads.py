"""A file sent as a request's body, which may be larger than any other request."""

import asyncio
import re
from collections.abc import Callable

from fastapi import Request
from starlette.requests import ClientDisconnect

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.settings import MIB

PATHS = re.compile("/api/(sessions/[^/]+/)?(import|courses/read|overlay|photos|pictures|replay|results)")
"""The routes that take an upload. They limit its size themselves, so `BodyLimits` skips them."""

FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
"""The OpenAPI description of such a body."""

TIMEOUT_SECONDS = 300


async def read_upload(
    request: Request, max_bytes: int, count: Callable[[int], None] = lambda size: None
) -> bytes:
    """Call this only once the sender has shown a credential. `count` is given the size of each chunk."""
    data = bytearray()
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            async for chunk in request.stream():
                count(len(chunk))
                data += chunk
                if len(data) > max_bytes:
                    message = tr("The file is larger than the limit of {limit:g} MiB.", limit=max_bytes / MIB)
                    raise Refusal(RefusalCode.TOO_LARGE, message, limit=max_bytes)
    except (TimeoutError, ClientDisconnect):
        message = tr(
            "The whole file did not arrive within {minutes} minutes. Send it again.",
            minutes=TIMEOUT_SECONDS // 60,
        )
        raise Refusal(RefusalCode.UPLOAD_UNFINISHED, message, limit=TIMEOUT_SECONDS) from None
    return bytes(data)
