"""Reading `--cluster` and `--cluster-address`."""

import os
import re
import socket
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from wage.cli.failure import fail
from wage.cluster.address import StoreAddress, own_address
from wage.server.common.client_address import HOST
from wage.server.settings import Settings

if TYPE_CHECKING:
    from wage.cluster.node import Node

MIN_LEASE_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Cluster:
    store: StoreAddress
    address: str | None

    def node(self, listener: socket.socket, settings: Settings) -> "Node":
        from wage.cluster.node import Node  # imported late, since it needs the `cluster` extra

        if settings.limits.lease_seconds < MIN_LEASE_SECONDS:
            fail(f"--limit lease_seconds must be at least {MIN_LEASE_SECONDS}.")
        try:
            address = self.address or own_address(listener, self.store)
        except OSError as error:
            fail(f"cannot join the cluster at {self.store}: {error.strerror}.")
        return Node(self.store, address, settings)


def cluster_from(
    url: str | None, address: str | None, *, has_host_key: bool, no_journal: bool, serves_https: bool
) -> Cluster | None:
    if url is None:
        if address:
            fail("--cluster-address needs --cluster as well.")
        return None
    store = store_address(url)
    if address and not _is_host_and_port(address):
        fail("--cluster-address must be the HOST:PORT where other nodes reach this one, as in 10.0.0.5:8000.")
    if not has_host_key:
        fail("--cluster needs the same host key on every node. Give it as WAGE_HOST_KEY.")
    if no_journal:
        fail("--cluster shares the journals that --no-journal does not write. Leave one of them out.")
    if serves_https:
        fail("--cluster needs one proxy before the nodes for HTTPS. Leave out --tunnel and the --tls flags.")
    return Cluster(store, address)


def store_address(url: str) -> StoreAddress:
    try:
        store = StoreAddress.from_url(url)
    except ValueError as error:
        fail(f"--cluster {error}.")
    for setting, path in store.tls_files.items():
        if not (os.access(path, os.R_OK) and Path(path).is_file()):
            fail(f"--cluster's {setting} is not a file that can be read.")
    if not find_spec("redis"):
        fail("--cluster needs more packages. Install WAGE with its extra: pip install 'wage-engine[cluster]'")
    return store


def _is_host_and_port(address: str) -> bool:
    port = address.rpartition(":")[2]
    return (
        bool(re.fullmatch(HOST, address, re.ASCII))
        and ":" in address
        and port.isdigit()
        and 0 < int(port) < 2**16
    )
