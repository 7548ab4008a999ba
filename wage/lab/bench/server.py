"""A `wage serve` process on loopback, with its journal on, that lasts as long as a `with` block."""

import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from prometheus_client.parser import text_string_to_metric_families

TIMEOUT_SECONDS = 60


class BenchError(Exception):
    """The run could not be made. The message says why."""


@dataclass(frozen=True, slots=True)
class ServerProcess:
    port: int
    host_key: str
    pid: int

    def post(self, path: str, body: dict[str, Any]) -> Any:
        return json.loads(self._request(path, json.dumps(body).encode()))

    def delete(self, path: str) -> None:
        self._request(path, method="DELETE")

    def metrics(self) -> dict[str, float]:
        """By name, and for a histogram's bucket by `name:bound`."""
        readings: dict[str, float] = {}
        for family in text_string_to_metric_families(self._request("/metrics").decode()):
            for sample in family.samples:
                name = f"{sample.name}:{sample.labels['le']}" if "le" in sample.labels else sample.name
                readings[name] = readings.get(name, 0) + sample.value
        return readings

    def _request(self, path: str, body: bytes | None = None, method: str | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {self.host_key}", "Content-Type": "application/json"}
        request = Request(f"http://127.0.0.1:{self.port}{path}", body, headers, method=method)
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT_SECONDS) as response:
                answer: bytes = response.read()
                return answer
        except HTTPError as error:
            raise BenchError(f"the server refused: {json.load(error)['error']['message']}") from None
        except OSError as error:
            raise BenchError(f"the server does not answer: {error}") from None


@contextmanager
def temporary_server(python: str = sys.executable, flags: Sequence[str] = ()) -> Iterator[ServerProcess]:
    """It is the release of WAGE that `python` has installed."""
    key = secrets.token_urlsafe()
    # The WAGE_ variables configure the operator's real server, and must not affect this one.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("WAGE_")}
    with tempfile.TemporaryDirectory(prefix="wage-bench-") as folder:
        command = [python, "-m", "wage", "serve", "--port", "0", "--data-dir", str(Path(folder, "data"))]
        with subprocess.Popen(
            [*command, *flags],
            cwd=folder,  # In a clone, `-m` would run the clone's code in place of the installed release.
            env=environment | {"WAGE_HOST_KEY": key},
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                links = (re.search(r"http://127\.0\.0\.1:(\d+)/", line) for line in process.stdout or ())
                if (link := next(filter(None, links), None)) is None:
                    raise BenchError("the server did not start.")
                yield ServerProcess(int(link[1]), key, process.pid)
            finally:
                process.terminate()
                try:
                    process.wait(TIMEOUT_SECONDS)
                except subprocess.TimeoutExpired:
                    process.kill()
