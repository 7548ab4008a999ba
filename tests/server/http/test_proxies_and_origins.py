"""Proxies, origins, and what a response tells the browser."""

from ipaddress import ip_network

import pytest
from starlette.datastructures import Headers
from websockets.exceptions import InvalidStatus

from tests.server.harness import HOST_KEY, bearer
from wage.server.common.client_address import LOOPBACK, ClientAddress, client_address_from
from wage.server.http.security_headers import tile_source

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "games.example.org"}


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("203.0.113.1", ["198.51.100.1"], "203.0.113.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["198.51.100.1"], "198.51.100.1"),
        ("::ffff:10.0.0.1", ["::ffff:198.51.100.1"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.9, 198.51.100.1, 10.0.0.2"], "198.51.100.1"),
        ("10.0.0.1", ["192.0.2.9", "198.51.100.1:4711"], "198.51.100.1"),
        ("10.0.0.1", ["[2001:db8::1:2]:4711"], "2001:db8::/64"),
        ("10.0.0.1", ["192.0.2.9, unknown"], "10.0.0.1"),
        ("10.0.0.1", [""], "10.0.0.1"),
    ],
)
def test_the_address_is_the_rightmost_that_is_no_trusted_proxy(peer, forwarded, address):
    headers = Headers(raw=[(b"x-forwarded-for", line.encode()) for line in forwarded])
    assert client_address_from(peer, "http", headers.getlist, [ip_network("10.0.0.0/8")]).address == address


def test_a_host_that_is_no_host_is_dropped():
    headers = Headers({"Host": "a; script-src *"})
    assert client_address_from("::1", "http", headers.getlist, []) == ClientAddress("::/64", "http", "")


@pytest.mark.parametrize("is_trusted", [True, False])
async def test_links_and_hsts_follow_only_a_trusted_proxy(start_server, is_trusted):
    server = await start_server(trusted_proxies=LOOPBACK if is_trusted else ())
    made = await server.http.post(
        "/api/sessions", json={"ruleset": "poke"}, headers=bearer(HOST_KEY) | FORWARDED
    )
    assert made.json()["joinUrl"].startswith("https://games.example.org/j/" if is_trusted else server.url)
    assert ("Strict-Transport-Security" in made.headers) == is_trusted


async def is_let_in(server, origin, **headers):
    """The websocket and the API must agree."""
    posted = await server.http.post("/api/check", headers={"Origin": origin, **headers})
    status = 101
    try:
        await server.connect(origin=origin, additional_headers=headers)
    except InvalidStatus as refused:
        status = refused.response.status_code
    assert (status, posted.json()["error"]["code"]) in ((101, "no_token"), (403, "bad_origin"))
    return status == 101


async def test_only_the_servers_own_pages_and_allowed_sites_may_use_it(start_server):
    server = await start_server(
        public_url="https://Park.example:443", allowed_origins=("https://app.example",)
    )
    for origin in (server.url, "https://park.example", "https://app.example"):
        assert await is_let_in(server, origin)
    for origin in (
        "null",
        "",
        "http://127.0.0.1:1",
        "http://park.example",
        "https://park.example.evil.example",
    ):
        assert not await is_let_in(server, origin)
    assert not await is_let_in(server, "https://games.example.org", **FORWARDED)
    server.sessions.move_to("https://tunnel.example")
    assert await is_let_in(server, "https://tunnel.example")

    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    for origin, status in (("https://app.example", 200), ("https://evil.example", 400)):
        assert (
            await server.http.options("/api/check", headers={"Origin": origin, **asking})
        ).status_code == status


async def test_behind_a_trusted_proxy_the_own_site_is_the_forwarded_one(start_server):
    server = await start_server(trusted_proxies=LOOPBACK)
    assert await is_let_in(server, "https://games.example.org", **FORWARDED)
    assert not await is_let_in(server, "http://games.example.org", **FORWARDED)


async def test_a_proxy_that_passes_the_host_on_needs_no_trust(server):
    headers = {"Origin": "https://games.example.org", "Host": "games.example.org"}
    assert (await server.http.post("/api/check", headers=headers)).json()["error"]["code"] == "no_token"


@pytest.mark.parametrize("path", ["/", "/j/TRIP", "/gm", "/api/sessions", "/nothing"])
async def test_no_page_may_run_another_sites_script_or_be_framed_by_it(server, path):
    headers = (await server.http.get(path)).headers
    policy = dict(directive.split(" ", 1) for directive in headers["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"], policy.get("script-src")) == (
        "'self'",
        "'self'",
        None,
    )
    assert policy["img-src"] == "'self' data: blob: https://tile.openstreetmap.org"
    assert ("unsafe-inline" in policy["style-src"]) == (path == "/gm")
    assert "geolocation=(self)" in headers["Permissions-Policy"]


@pytest.mark.parametrize(
    ("url", "source"),
    [
        ("https://{s}.tile.example.org/{z}/{x}/{y}.png?key=secret", "https://*.tile.example.org"),
        ("https://tile-{s}.example.org:8443/{z}/{x}/{y}", "https://*.example.org:8443"),
        ("//tiles.example.org/{z}/{x}/{y}", "tiles.example.org"),
        ("http://[::1]:81/{z}/{x}/{y}", "http:"),
        ("/tiles/{z}/{x}/{y}", ""),
        ("", ""),
    ],
)
def test_the_policy_names_the_tile_server(url, source):
    assert tile_source(url) == source
