"""Cloudflare's tunnel program: finding it, running it, and reading what it prints."""

import asyncio
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import Literal

from wage.cli.failure import fail

Protocol = Literal["quic", "http2"]

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
INSTALLING = {
    "darwin": f"Install it with `brew install cloudflared`, or from {DOWNLOADS}",
    "win32": "Install it with `winget install --id Cloudflare.cloudflared`, and open a new terminal.",
    "linux": f"Install the .deb or .rpm for this computer from {DOWNLOADS}",
}

# The address has a line to itself, in a box. Errors name https://api.trycloudflare.com, which is not it.
ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
DISCONNECTED = re.compile(r"Retrying connection|Unregistered tunnel connection|Connection terminated")
UNAUTHORIZED = re.compile(r"Register tunnel error.*Unauthorized")
RATE_LIMITED = re.compile(r"429 Too Many Requests|error code: 1015|\bstatus 429\b")
# Each failed try also logs "Serve tunnel error" with the same cause, which must not count twice.
DIAL_FAILED = re.compile(
    r"Failed to (dial a|create new) quic connection|Unable to establish connection with Cloudflare edge"
)

_LOGGED = re.compile(r"\d{4}-\S+ ([A-Z]{3}) (.*)")
_ABOUT_A_REQUEST = re.compile(r"dest=|originService=|ingressRule=")


def find() -> str:
    if not (program := shutil.which("cloudflared")):
        fail(
            "--tunnel needs cloudflared, which is not installed. It is free, and needs no account.",
            INSTALLING.get(sys.platform, f"Get it from {DOWNLOADS}"),
            "For any other tunnel, give its address as --public-url.",
        )
    return program


def error_in(line: str) -> str | None:
    """The error in a line of output, if any. Errors about requests are ignored: a path may hold a token."""
    level, text = logged.groups() if (logged := _LOGGED.match(line)) else ("ERR", line)
    return text.strip()[:300] if level in ("ERR", "FTL") and not _ABOUT_A_REQUEST.search(text) else None


@asynccontextmanager
async def quick_tunnel(program: str, local_url: str, protocol: Protocol) -> AsyncIterator[AsyncIterator[str]]:
    """Run cloudflared and yield its lines of output. It stops when the block or this process ends."""
    here = Path(__file__).parent
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", here / "exit_with_parent.py"),
        *(program, "tunnel", "--config", here / "cloudflared.yaml", "--protocol", protocol),
        *("--url", local_url),
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
        env={name: value for name, value in os.environ.items() if not name.startswith(("WAGE_", "TUNNEL_"))},
        # Otherwise Ctrl-C would reach it first, and look like a failure.
        start_new_session=True,
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        yield _lines(process.stdout)
    finally:
        process.stdin.close()
        await process.communicate()


async def _lines(output: asyncio.StreamReader) -> AsyncIterator[str]:
    while not output.at_eof():
        try:
            yield (await output.readline()).decode(errors="replace")
        except ValueError:  # The line was too long, and has been dropped.
            continue
