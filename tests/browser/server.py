"""A real `wage serve`, and the little of its HTTP API that tests need beside the apps."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests import preloaded

HOST_KEY = "browser-tests"
EXAMPLES = Path(__file__).parents[2] / "examples"
_WITH_CLIENTS = """
import pathlib, sys, wage.bundled
wage.bundled.CLIENTS = pathlib.Path(sys.argv.pop(1))
from wage.cli import main
main()
"""


class Server:
    def __init__(self, console_link: str, api: httpx.Client, process: subprocess.Popen):
        self.console_link = console_link
        self.url = str(api.base_url).rstrip("/")
        self._api = api
        self._process = process

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def create(self, **request) -> dict:
        return self._api.post("/api/sessions", json=request).raise_for_status().json()

    def command(self, code: str, type: str, **fields) -> dict:
        reply = self._api.post(f"/api/sessions/{code}/commands", json={"type": type, **fields})
        return reply.raise_for_status().json()

    def delete(self, code: str) -> None:
        self._api.delete(f"/api/sessions/{code}").raise_for_status()

    def delete_all(self) -> None:
        for session in self._api.get("/api/sessions").raise_for_status().json():
            self.delete(session["code"])

    def add_host(self, name: str) -> dict:
        return self._api.post("/api/hosts", json={"name": name}).raise_for_status().json()

    def renew_host(self, id: str) -> dict:
        return self._api.post(f"/api/hosts/{id}/renew").raise_for_status().json()

    def erase_hosts(self) -> None:
        for host in self._api.get("/api/hosts").raise_for_status().json():
            self._api.delete(f"/api/hosts/{host['id']}?erase=true").raise_for_status()

    def overview(self, code: str) -> dict:
        return self._api.get(f"/api/sessions/{code}").raise_for_status().json()

    def player(self, code: str, name: str) -> dict:
        """As the host sees them."""
        overview = self.overview(code)
        (id,) = (entry["id"] for entry in overview["roster"] if entry["name"] == name)
        return next(player for player in overview["world"]["players"] if player["id"] == id)

    def journal(self, code: str) -> bytes:
        return self._api.get(f"/api/sessions/{code}/journal").raise_for_status().content


@contextmanager
def serving(
    data_dir: Path, port: int = 0, *flags: str, clients: Path | None = None, checkout: Path | None = None
) -> Iterator[Server]:
    """`clients` is a folder to serve in place of the built apps, and `checkout` a copy of WAGE to run."""
    wage, environment = [preloaded.python(), "-m", "wage"], None
    if checkout:
        wage, environment = [sys.executable, "-P", "-m", "wage"], os.environ | {"PYTHONPATH": str(checkout)}
    if clients:
        wage = [sys.executable, "-c", _WITH_CLIENTS, clients]
    command = [*wage, "serve", "--port", str(port), "--data-dir", data_dir, "--host-key", HOST_KEY]
    command += [*flags] if checkout else ["--rulesets", EXAMPLES, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            link = next(
                (word for line in process.stdout for word in line.split() if "/gm#key=" in word), None
            )
            assert link, "wage serve stopped without printing the console's link"
            headers = {"Authorization": f"Bearer {HOST_KEY}"}
            with httpx.Client(base_url=link.split("/gm")[0], headers=headers, trust_env=False) as api:
                yield Server(link, api, process)
        finally:
            process.terminate()
