"""A real Mosquitto on loopback, with the configuration and the ACLs in deploy/."""

import asyncio
import getpass
import os
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import aiomqtt
import pytest
import trustme

from tests.server.harness import TIMEOUT_SECONDS

SHIPPED = Path(__file__).parents[2] / "deploy" / "mosquitto"
HOST = "127.0.0.1"
PASSWORD = "s3cret/with#marks"
PASSWORD_IN_A_URL = "s3cret%2Fwith%23marks"


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin:/opt/homebrew/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            f"This test needs Mosquitto's {name}."
        )
    return found


class Mosquitto:
    def __init__(self, folder):
        self.folder = folder
        self.process = None
        self.log = folder / "mosquitto.log"
        self.ca_file = folder / "ca.pem"
        shutil.copytree(SHIPPED, folder)
        with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
            self.phones_port, self.server_port = one.getsockname()[1], other.getsockname()[1]
        self._make_certificate()
        account = [folder / "server.passwd", "wage", PASSWORD]
        subprocess.run([program("mosquitto_passwd"), "-c", "-b", *account], check=True, capture_output=True)
        self._configure()

    def url(self, scheme="mqtt", password=PASSWORD_IN_A_URL):
        return f"{scheme}://wage:{password}@{HOST}:{self.server_port}"

    def trust(self):
        return ssl.create_default_context(cafile=self.ca_file)

    def phone(self, username, password="unused", **more):
        return aiomqtt.Client(
            HOST, self.phones_port, username=username, password=password, tls_context=self.trust(), **more
        )

    def give_the_server_tls(self):
        """As the configuration's comment says to."""
        lines = self._file.read_text().splitlines(keepends=True)
        self._file.write_text("".join(lines + [x for x in lines if x.startswith(("certfile", "keyfile"))]))

    async def start(self):
        with self.log.open("a") as log:
            self.process = await asyncio.create_subprocess_exec(
                program("mosquitto"), "-c", self._file, stdout=log, stderr=log
            )
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not await self._is_listening():
                assert self.process.returncode is None, self.log.read_text()
                await asyncio.sleep(0.02)

    async def stop(self):
        if self.process and self.process.returncode is None:
            self.process.terminate()
            await self.process.wait()

    @property
    def _file(self):
        return self.folder / "mosquitto.conf"

    def _configure(self):
        """Only the ports, the folder and the Unix user differ from what is shipped."""
        text = self._file.read_text()
        for shipped, ours in {
            "\nlistener 8883\n": f"\nlistener {self.phones_port} {HOST}\n",
            "\nlistener 1883 127.0.0.1\n": f"\nlistener {self.server_port} {HOST}\n",
            "/etc/mosquitto": str(self.folder),
        }.items():
            assert shipped in text
            text = text.replace(shipped, ours)
        assert all(line.endswith(HOST) for line in text.splitlines() if line.startswith("listener"))
        self._file.write_text(f"user {getpass.getuser()}\n{text}")

    def _make_certificate(self):
        authority, certs = trustme.CA(), self.folder / "certs"
        authority.cert_pem.write_to_path(self.ca_file)
        certificate = authority.issue_cert(HOST)
        certs.mkdir()
        certificate.cert_chain_pems[0].write_to_path(certs / "fullchain.pem")
        certificate.private_key_pem.write_to_path(certs / "privkey.pem")

    async def _is_listening(self):
        try:
            _, writer = await asyncio.open_connection(HOST, self.server_port)
        except OSError:
            return False
        writer.close()
        return True
