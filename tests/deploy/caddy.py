"""A real Caddy on loopback, with the Caddyfile in deploy/ and a certificate authority of its own."""

import asyncio
import os
import shutil
import ssl
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
import pytest

from tests.server.harness import TIMEOUT_SECONDS

SHIPPED = Path(__file__).parents[2] / "deploy" / "Caddyfile"

# These are added to the global options, so that it asks nothing of the internet or of this computer.
CONFINED = """
	admin off
	auto_https disable_redirects
	default_bind 127.0.0.1
	local_certs
	ocsp_stapling off
	skip_install_trust
"""


@asynccontextmanager
async def caddy(folder, port, upstream_port):
    """Gives the `SSLContext` that trusts it. Its log is caddy.log."""
    if not (program := shutil.which("caddy")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("This test needs Caddy.")
    comment, opening, rest = SHIPPED.read_text().partition("\n{")
    assert rest.startswith("\n")
    (folder / "Caddyfile").write_text(comment + opening + CONFINED + rest)
    variables = {
        **dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder)),
        "WAGE_DOMAIN": f"127.0.0.1:{port}",
        "WAGE_UPSTREAM": f"tcp4/127.0.0.1:{upstream_port}",
    }
    with (folder / "caddy.log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            program, "run", cwd=folder, env=variables, stdout=log, stderr=log
        )
    try:
        async with asyncio.timeout(3 * TIMEOUT_SECONDS):
            while not (trust := await _trust_once_serving(folder, port)):
                assert process.returncode is None, (folder / "caddy.log").read_text()
                await asyncio.sleep(0.05)
        yield trust
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def _trust_once_serving(folder, port):
    try:
        trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
        async with httpx.AsyncClient(verify=trust, trust_env=False) as client:
            await client.get(f"https://127.0.0.1:{port}/healthz")
    except (OSError, httpx.TransportError):
        return None
    return trust
