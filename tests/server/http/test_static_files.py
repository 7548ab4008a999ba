import json
import os

import pytest

SCRIPT = "console.log('hello');\n" * 200


@pytest.fixture
def built(server):
    for name, text in {
        "phone/index.html": "<title>Phone</title>",
        "gm/index.html": "<title>Console</title>",
        "assets/app-1a2b.js": SCRIPT,
        "sw.js": SCRIPT,
        "manifest.webmanifest": "{}",
        "../secret.txt": "not for the web",
    }.items():
        (server.clients / name).parent.mkdir(parents=True, exist_ok=True)
        (server.clients / name).write_text(text)


@pytest.mark.usefixtures("built")
async def test_the_apps_are_served_with_a_referrer_policy_that_map_tiles_accept(server):
    for path, title in {"/": "Phone", "/j/ZOOT": "Phone", "/gm": "Console", "/gm/": "Console"}.items():
        response = await server.http.get(path, follow_redirects=True)
        assert response.text == f"<title>{title}</title>"
        assert response.headers["Content-Type"] == "text/html; charset=utf-8"
        assert response.headers["Referrer-Policy"] == "strict-origin-when-cross-origin"
        assert response.headers["Cache-Control"] == "no-cache"
    assert (await server.http.get("/manifest.webmanifest")).json() == {}
    assert (await server.http.get("/api/config")).headers["Cache-Control"] == "no-store"


@pytest.mark.usefixtures("built")
async def test_an_asset_is_compressed_for_whoever_asks_and_kept_for_ever(server):
    response = await server.http.get("/assets/app-1a2b.js")
    assert (response.text, response.headers["Content-Encoding"]) == (SCRIPT, "gzip")
    assert "immutable" in response.headers["Cache-Control"]
    plain = await server.http.get("/assets/app-1a2b.js", headers={"Accept-Encoding": "identity"})
    assert plain.num_bytes_downloaded == len(SCRIPT)


@pytest.mark.usefixtures("built")
async def test_a_page_is_sent_again_only_once_it_has_changed(server):
    known = {"If-None-Match": (await server.http.get("/")).headers["ETag"]}
    assert (await server.http.get("/", headers=known)).status_code == 304
    page = server.clients / "phone/index.html"
    page.write_text("<title>Newer</title>")
    os.utime(page, (0, 0))
    assert (await server.http.get("/", headers=known)).text == "<title>Newer</title>"


@pytest.mark.usefixtures("built")
async def test_nothing_outside_the_built_apps_is_served(server):
    for path in (
        "/assets/%2e%2e/%2e%2e/secret.txt",
        "/secret.txt",
        "/assets/",
        "/assets/%00",
        "/assets/old.js",
    ):
        response = await server.http.get(path)
        assert (response.status_code, response.json()["error"]["code"]) == (404, "not_found")


async def test_a_page_says_what_to_do_when_the_apps_are_not_built(server):
    response = await server.http.get("/gm")
    assert response.status_code == 503
    assert "make run" in response.text


@pytest.mark.usefixtures("built")
async def test_the_service_worker_is_told_the_tile_server_and_may_fetch_from_it(server):
    worker = await server.http.get("/sw.js")
    prefix, script = worker.text.split(";\n", 1)
    assert script == SCRIPT
    told = json.loads(prefix.removeprefix("const SERVER = "))
    assert told["tileUrl"] == (await server.http.get("/api/config")).json()["tileUrl"]
    assert worker.headers["Cache-Control"] == "no-cache"
    allowed = "connect-src 'self' https://tile.openstreetmap.org"
    assert allowed in worker.headers["Content-Security-Policy"]
    assert allowed not in (await server.http.get("/")).headers["Content-Security-Policy"]
