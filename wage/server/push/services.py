"""The push services that this server posts to. A subscription's address comes from a client."""

import re
from collections.abc import Sequence

_KNOWN = {
    "Apple": r"([a-z0-9-]+\.)+push\.apple\.com",
    "Google": r"(fcm|android)\.googleapis\.com",
    "Microsoft": r"([a-z0-9-]+\.)+notify\.windows\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
}
# The origin is compared as text, so no URL parser can read another host, port or user into it.
_ORIGIN_AND_PATH = re.compile(r"(https?://[^/]+)/[!-~]*")


def service_of(endpoint: str, extra_origins: Sequence[str] = ()) -> str | None:
    """The name of the service that has this address, or None if the server must not post there."""
    if (parts := _ORIGIN_AND_PATH.fullmatch(endpoint)) is None:
        return None
    if (origin := parts[1]) in extra_origins:
        return origin
    return next((name for name, host in _KNOWN.items() if re.fullmatch(f"https://{host}", origin)), None)
