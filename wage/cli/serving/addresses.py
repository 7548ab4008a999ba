"""Where the server listens, and where phones find it."""

import errno
import re
import socket

from wage.cli.failure import fail

_PORTS = {"http": 80, "https": 443}
_SITE = re.compile(
    r"(?P<scheme>https?)://(?P<host>[\w-]+(\.[\w-]+)*|\[[0-9a-f]*:[0-9a-f:.]+\])(:(?P<port>\d{1,5}))?/?",
    re.ASCII,
)
_THIS_COMPUTER = re.compile(r"(.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|::1?")


def take_port(host: str, port: int) -> socket.socket:
    # FastAPI takes a while to import, and other commands need none of it.
    from wage.server.running import listen

    try:
        return listen(host, port)
    except (socket.gaierror, UnicodeError):
        fail(f"--host {host!r} is not an address. Try 127.0.0.1, or 0.0.0.0 for every network.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"port {port} is already in use. Stop what is using it, or choose another with --port.")
        if error.errno == errno.EADDRNOTAVAIL:
            fail(f"--host {host} is not this computer's address. Try 127.0.0.1, or 0.0.0.0 for all.")
        if error.errno == errno.EACCES:
            fail(f"you may not use port {port}. Choose one above 1023 with --port.")
        fail(f"cannot listen on {host} port {port}: {error.strerror}.")


def local_address(listener: socket.socket) -> str:
    address: str = listener.getsockname()[0]
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)


def url_of(scheme: str, host: str, port: int) -> str:
    host = f"[{host}]" if ":" in host else host
    return f"{scheme}://{host}" if port == _PORTS[scheme] else f"{scheme}://{host}:{port}"


def checked_public_url(url: str) -> str:
    """Validate `--public-url`, and normalise it as a browser writes an Origin header."""
    site = _SITE.fullmatch(url.strip().lower())
    if site is None or not 0 < (port := int(site["port"] or _PORTS[site["scheme"]])) < 2**16:
        fail("--public-url must be a site's address with no path, such as https://games.example.org")
    return url_of(site["scheme"], site["host"].strip("[]"), port)


def is_this_computer(host: str) -> bool:
    return _THIS_COMPUTER.fullmatch(host) is not None


def why_phones_cannot_use(url: str) -> str | None:
    site = _SITE.match(url)
    if site and is_this_computer(site["host"].strip("[]")):
        return "Join links work only on this computer."
    return "Phones give no GPS to an http:// address." if url.startswith("http:") else None
