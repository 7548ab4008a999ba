"""The security headers of every response, including the Content-Security-Policy."""

import re

from wage.server.common.client_address import ClientAddress

_ALWAYS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": (
        "geolocation=(self), camera=(self), screen-wake-lock=(self), microphone=(), payment=(), usb=()"
    ),
    # Not `no-referrer`: OpenStreetMap refuses tiles to a page that sends no referrer.
    "Referrer-Policy": "strict-origin-when-cross-origin",
    "X-Content-Type-Options": "nosniff",
}
# No `includeSubDomains`: the subdomains may belong to other services.
_OVER_HTTPS = {"Strict-Transport-Security": "max-age=15552000"}

# The editor makes its own style sheet. The print sheet opens as a blob, and so has the console's policy.
_INLINE_STYLES = re.compile("/gm|/api/sessions/[^/]+/print")
# The hosts that a Content-Security-Policy can name. It has no syntax for an IPv6 address.
_NAMEABLE = re.compile(r"(\*\.)?[A-Za-z0-9.-]+(:\d+)?")


def headers_for(client: ClientAddress, path: str, tiles: str) -> dict[str, str]:
    # Before 15.4, Safari's 'self' leaves out websockets.
    socket = f"ws://{client.host} wss://{client.host}" if _NAMEABLE.fullmatch(client.host) else ""
    # The service worker fetches the map's tiles for the page, and stores them.
    fetched_tiles = tiles if path == "/sw.js" else ""
    policy = (
        "default-src 'self'",
        "style-src 'self' 'unsafe-inline'" if _INLINE_STYLES.fullmatch(path) else "style-src 'self'",
        f"img-src 'self' data: blob: {tiles}",
        f"connect-src 'self' {fetched_tiles or socket}",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'self'",  # Practice phones are frames in the console.
    )
    headers = {**_ALWAYS, "Content-Security-Policy": "; ".join(map(str.strip, policy))}
    return headers | _OVER_HTTPS if client.scheme == "https" else headers


def tile_source(tile_url: str) -> str:
    """The tile server as a policy names it. Empty if the tiles are this server's, or there are none."""
    site = re.match(r"(https?:)?//([^/?#]+)", tile_url, re.IGNORECASE)
    if site is None:
        return ""
    scheme, host = site[1], re.sub(r"^.*\}[^.]*", "*", site[2])  # {s}.tile.example.org
    if not _NAMEABLE.fullmatch(host):
        return scheme or "http:"
    return f"{scheme}//{host}" if scheme else host
