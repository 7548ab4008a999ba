"""Where the store is, and where other nodes find this one. This needs none of the `cluster` extra."""

import re
import socket
from dataclasses import dataclass, field
from typing import Self
from urllib.parse import parse_qsl, unquote, urlsplit

_PORT = 6379
_TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")


@dataclass(frozen=True, slots=True)
class StoreAddress:
    host: str
    port: int = _PORT
    database: int = 0
    tls: bool = False
    tls_files: dict[str, str] = field(default_factory=dict)
    username: str | None = None
    password: str | None = field(default=None, repr=False)

    @classmethod
    def from_url(cls, url: str) -> Self:
        """Raises a `ValueError` that repeats none of the URL, since any part might be a password."""
        try:
            parts = urlsplit(url.strip())
            host, port = parts.hostname or "", parts.port
            host = host if ":" in host else host.encode("idna").decode()
            files = dict(parse_qsl(parts.query, strict_parsing=True))
        except ValueError:
            raise _not_an_address() from None
        tls, database = parts.scheme == "rediss", re.fullmatch(r"/?(\d{0,5})", parts.path, re.ASCII)
        is_valid = (tls or parts.scheme == "redis") and re.fullmatch(r"[\w.:-]+", host) and port != 0
        if not (is_valid and database) or parts.fragment:
            raise _not_an_address()
        if files.keys() - (_TLS_FILES if tls else ()):
            raise ValueError(f"takes only {', '.join(_TLS_FILES)} after a ?, and only with rediss://")
        username, password = (unquote(part) if part else None for part in (parts.username, parts.password))
        if username and not password:
            raise ValueError("needs a colon before its password, as in redis://:PASSWORD@HOST")
        return cls(host, port or _PORT, int(database[1] or 0), tls, files, username, password)

    def __str__(self) -> str:
        """Without the account, so that it can be logged."""
        return f"{'rediss' if self.tls else 'redis'}://{_joined(self.host, self.port)}"


def own_address(listener: socket.socket, store: StoreAddress) -> str:
    """This node's HOST:PORT. If it listens on every interface, the one facing the store. Raises `OSError`."""
    host, port, *_ = listener.getsockname()
    if host in ("0.0.0.0", "::"):
        wanted = socket.AF_INET if listener.family == socket.AF_INET else socket.AF_UNSPEC
        family, kind, _, _, to = socket.getaddrinfo(store.host, store.port, wanted, socket.SOCK_DGRAM)[0]
        with socket.socket(family, kind) as probe:
            probe.connect(to)  # This sends nothing. It only picks a route.
            host = probe.getsockname()[0]
    return _joined(host, port)


def _joined(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _not_an_address() -> ValueError:
    return ValueError(
        "must be like redis://HOST or rediss://USER:PASSWORD@HOST:PORT/DATABASE. "
        "In a password, write / as %2F, ? as %3F, # as %23 and % as %25"
    )
