import asyncio
import sys
from pathlib import Path

import pytest
import yaml

from tests.deploy.served import Site, refusal
from tests.deploy.stand_in import OFFLINE, REGISTERED, RETRYING, UNAUTHORIZED, standing_in
from tests.server.harness import HOST_KEY, TIMEOUT_SECONDS
from wage.cli.serving.tunnel import Tunnel


@pytest.fixture(autouse=True)
def programs(tmp_path_factory, monkeypatch):
    """The whole of PATH, so that a real cloudflared is never found."""
    monkeypatch.setenv("PATH", str(folder := tmp_path_factory.mktemp("programs")))
    return folder


@pytest.fixture
async def cloudflared(programs):
    async with standing_in(programs) as stand_in:
        yield stand_in


@pytest.fixture
async def keep_open(cloudflared):
    """Starts a `Tunnel`, and gives a function that waits for its next piece of news."""
    tasks, news = [], asyncio.Queue()

    def start(**times):
        tell = news.put_nowait
        tunnel = Tunnel(
            str(cloudflared.path), "http://127.0.0.1:1", tell, tell, first_pause_seconds=0.01, **times
        )
        tasks.append(asyncio.create_task(tunnel.keep_open()))
        return lambda: asyncio.wait_for(news.get(), TIMEOUT_SECONDS)

    yield start
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def test_the_tunnels_address_is_in_every_link_and_so_is_the_next_one(cloudflared, serve):
    served = await serve("--tunnel", TUNNEL_TOKEN="for another tunnel")
    run = await cloudflared.next_run()
    flags = dict(zip(run.arguments[1::2], run.arguments[2::2], strict=True))
    assert (run.arguments[0], flags["--url"]) == ("tunnel", served.url)
    assert yaml.safe_load(await asyncio.to_thread(Path(flags["--config"]).read_text)) == {
        "no-autoupdate": True
    }
    assert not {"WAGE_HOST_KEY", "TUNNEL_TOKEN"} & set(run.variables)

    first = run.opens("oak-ash")
    await served.says(f"^{first}/gm#key={HOST_KEY}")
    async with Site(served.url) as site:
        game = await site.host()
        assert game["joinUrl"].startswith(f"{first}/j/")
        forwarded = await site.http.get("/healthz", headers={"X-Forwarded-Proto": "https"})
        assert "Strict-Transport-Security" in forwarded.headers  # So loopback is a trusted proxy.
        console = await site.enter("spectate", sessionId=game["code"], token=game["gmToken"])
        ann = await site.join(game, "Ann")
        await ann.send("tracker")
        assert (await ann.next("tracker"))["url"].startswith(first)

        run.exits()
        await served.says("The tunnel has stopped. Trying again")
        assert (await console.next("error"))["code"] == "tunnel_down"
        run = await cloudflared.next_run()
        second = run.opens("elm-yew")
        await served.says("Whoever had joined needs a new link")
        assert (await console.next("error"))["code"] == "new_address"
        assert (await console.next("setup"))["setup"]["joinUrl"] == game["joinUrl"].replace(first, second)

        path, player_id = f"/api/sessions/{game['code']}/commands", ann.welcome["playerId"]
        assert (await site.post(path, type="handover", playerId=player_id))["url"].startswith(second)
        await ann.send("tracker")
        assert (await ann.next("tracker"))["url"].startswith(second)
    assert await served.stop() == 0
    assert await run.has_ended()


async def test_a_killed_servers_tunnel_ends_and_its_sessions_move_to_the_next_or_to_none(cloudflared, serve):
    served, run = await serve(WAGE_TUNNEL="1"), await cloudflared.next_run()
    await served.says(run.opens("oak-ash"))
    async with Site(served.url) as site:
        await site.join(game := await site.host(), "Ann")
    await served.kill()
    assert await run.has_ended()

    served, run = await serve(WAGE_TUNNEL="1"), await cloudflared.next_run()
    await served.says(url := run.opens("elm-yew"))
    async with Site(served.url) as site:
        console = await site.enter("spectate", sessionId=game["code"], token=game["gmToken"])
        assert console.welcome["setup"]["joinUrl"].startswith(url)
        assert any("The address has changed" in line["text"] for line in await console.heard("log"))
    await served.kill()

    served = await serve()
    async with Site(served.url) as site:
        console = await site.enter("spectate", sessionId=game["code"], token=game["gmToken"])
        assert console.welcome["setup"]["joinUrl"].startswith(served.url)


async def test_a_tunnel_that_cannot_open_says_why_and_waits_longer_each_time(cloudflared, keep_open):
    news = keep_open()
    for pause in (0.01, 0.02):
        run = await cloudflared.next_run()
        run.prints(OFFLINE, "exit")
        trouble = await news()
        assert trouble.startswith("The tunnel did not open. Is this computer online?")
        assert trouble.endswith(f"{OFFLINE}. Trying again in {pause} s.")


async def test_an_address_that_never_connects_is_not_given_out(cloudflared, keep_open):
    news = keep_open(opening_seconds=2)
    run = await cloudflared.next_run()
    run.names("oak-ash")
    assert (await news()).startswith("The tunnel did not open in 2 s.")
    assert await run.has_ended()


async def test_a_tunnel_is_left_to_reconnect_until_cloudflare_has_forgotten_it(cloudflared, keep_open):
    news = keep_open()
    run = await cloudflared.next_run()
    run.prints("x" * 200_000)
    url = run.opens("oak-ash")
    assert await news() == url
    run.logs(RETRYING, UNAUTHORIZED, RETRYING, UNAUTHORIZED, REGISTERED)
    assert "is reconnecting" in await news()
    assert await news() == url

    run.logs(*[RETRYING, UNAUTHORIZED] * 3)
    assert "is reconnecting" in await news()
    assert "Cloudflare has closed the tunnel" in await news()
    assert await run.has_ended()
    url = (await cloudflared.next_run()).opens("elm-yew")
    assert await news() == url


async def test_what_cloudflared_says_of_a_request_is_not_repeated(cloudflared, keep_open):
    news = keep_open()
    run = await cloudflared.next_run()
    url = run.opens("oak-ash")
    assert await news() == url
    run.logs(f'ERR Request failed error="EOF" connIndex=0 dest={url}/track/TOKEN?lat=51.5 type=http')
    run.exits()
    assert await news() == "The tunnel has stopped. Trying again in 0.01 s."


async def test_a_cloudflared_for_another_kind_of_computer_is_explained(cloudflared, keep_open):
    cloudflared.path.write_bytes(b"\0\0\0\0")
    assert "Exec format error" in await keep_open()()


@pytest.mark.parametrize(("system", "advice"), [("darwin", "brew"), ("win32", "winget"), ("linux", ".deb")])
def test_without_cloudflared_it_says_how_to_get_it(system, advice, monkeypatch, tmp_path):
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    assert advice in refusal("--tunnel")
    assert list(tmp_path.iterdir()) == []
