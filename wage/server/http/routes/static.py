"""Serving the built files of the phone app, the console and the board."""

import asyncio
import gzip
import hashlib
import json
import mimetypes
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse

# An asset's name holds its hash. Everything else is revalidated each time, so an upgrade shows at once.
CACHE_IMMUTABLE = "public, max-age=31536000, immutable"
CACHE_REVALIDATE = "no-cache"

# On Windows, `mimetypes` takes these from the registry, where they are often wrong.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

_NOT_BUILT = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>WAGE: the apps are not built</title>
<body style="font: 1.1rem/1.5 system-ui, sans-serif; max-width: 34rem; margin: 15vh auto; padding: 0 1.5rem">
<h1 style="line-height: 1.2">The apps are not built</h1>
<p>The WAGE server is running, but its phone app and console are missing.</p>
<p>In a checkout, start it with <code>make run</code>, which builds them. Otherwise install WAGE again.</p>
"""


@dataclass(frozen=True, slots=True)
class _CachedFile:
    modified: int
    media_type: str
    etag: str
    plain: bytes
    gzipped: bytes


class StaticFiles:
    """Compresses each file once, so that thirty phones arriving together do not hold up a tick."""

    def __init__(self, folder: Path, version: str, tile_url: str) -> None:
        self._folder = folder.resolve()
        # The service worker reads this. Browsers install it again when its bytes change, and so also store
        # the page again, with the security headers of this version and tile server.
        self._worker_prefix = f"const SERVER = {json.dumps({'version': version, 'tileUrl': tile_url})};\n"
        self._cache: dict[Path, _CachedFile] = {}  # At most one for each file in the folder.

    def router(self) -> APIRouter:
        router = APIRouter(include_in_schema=False)
        for path, endpoint in (
            ("/", self._phone),
            ("/j/{code}", self._phone),
            ("/gm", self._console),
            ("/board", self._board),
            ("/install", self._install),
            ("/assets/{name:path}", self._asset),
            ("/{name}.{extension}", self._root_file),
        ):
            router.add_api_route(path, endpoint, methods=["GET", "HEAD"])
        return router

    async def _phone(self, request: Request) -> Response:
        return await self._app("phone", request)

    async def _console(self, request: Request) -> Response:
        return await self._app("gm", request)

    async def _board(self, request: Request) -> Response:
        return await self._app("board", request)

    async def _install(self, request: Request) -> Response:
        return await self._app("install", request)

    async def _asset(self, name: str, request: Request) -> Response:
        return await self._serve(f"assets/{name}", CACHE_IMMUTABLE, request)

    async def _root_file(self, name: str, extension: str, request: Request) -> Response:
        return await self._serve(f"{name}.{extension}", CACHE_REVALIDATE, request)

    async def _app(self, name: str, request: Request) -> Response:
        try:
            return await self._serve(f"{name}/index.html", CACHE_REVALIDATE, request)
        except HTTPException:
            return HTMLResponse(_NOT_BUILT, HTTPStatus.SERVICE_UNAVAILABLE)

    async def _serve(self, name: str, caching: str, request: Request) -> Response:
        file = await asyncio.to_thread(self._load, name)
        if file is None:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        headers = {"Cache-Control": caching, "ETag": file.etag, "Vary": "Accept-Encoding"}
        if file.etag in request.headers.get("If-None-Match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(file.gzipped) < len(body):
            body, headers["Content-Encoding"] = file.gzipped, "gzip"
        return Response(body, headers=headers, media_type=file.media_type)

    def _load(self, name: str) -> _CachedFile | None:
        try:
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            modified = path.stat().st_mtime_ns
            if (file := self._cache.get(path)) and file.modified == modified:
                return file
            plain = path.read_bytes()
        except (OSError, ValueError):
            return None
        if path == self._folder / "sw.js":
            plain = self._worker_prefix.encode() + plain
        media_type = (
            _MEDIA_TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
        )
        etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
        file = self._cache[path] = _CachedFile(modified, media_type, etag, plain, gzip.compress(plain))
        return file
