import asyncio
import sys
from functools import partial
from pathlib import Path

import pytest
import yaml

from tests.deploy.served import Site, refusal
from tests.deploy.stand_in import (
    NO_TCP,
    NO_UDP,
    OFFLINE,
    RATE_LIMITED,
    REGISTERED,
    RETRYING,
    UNAUTHORIZED,
    standing_in,
)
from tests.deploy.stand_in_cloudflare import checks_at, standing_in_for_cloudflare
from tests.server.harness import HOST_KEY, TIMEOUT_SECONDS, eventually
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
async def cloudflare():
    async with standing_in_for_cloudflare() as stand_in:
        yield stand_in


@pytest.fixture
def serve(serve, cloudflare):
    """So that no real name server is asked."""
    root = str(Path(__file__).parents[2])
    return partial(
        serve, module="tests.deploy.stand_in_cloudflare", STAND_IN_PORTS=cloudflare.ports, PYTHONPATH=root
    )


@pytest.fixture
async def keep_open(cloudflared, cloudflare):
    """Starts a `Tunnel`, and gives a function that waits for its next piece of news."""
    tasks, news = [], asyncio.Queue()

    def start(check_times=None, **times):
        tell, checks = news.put_nowait, checks_at(cloudflare.ports, **check_times or {})
        tunnel = Tunnel(
            str(cloudflared.path), "http://127.0.0.1:1", tell, tell, checks, first_pause_seconds=0.01, **times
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
    assert "trying TCP" in await news()
    run = await cloudflared.next_run()
    run.names("elm-yew")
    assert (await news()).startswith("The tunnel did not open in 2 s.")
    assert await run.has_ended()


async def test_the_address_waits_for_its_name_and_the_resolver_is_never_asked(
    cloudflared, cloudflare, keep_open
):
    cloudflare.zone.has_tunnels = False
    news = asyncio.create_task(keep_open(probe_every_seconds=0.01)())
    url = (await cloudflared.next_run()).opens("oak-ash")
    await eventually(lambda: cloudflare.zone.tunnel_queries > 5)
    assert not news.done()
    assert cloudflare.edge.requests == 0
    cloudflare.zone.has_tunnels = True
    assert await news == url
    assert cloudflare.resolver.tunnel_queries == 0


async def test_a_name_that_never_appears_is_not_given_out(cloudflared, cloudflare, keep_open):
    cloudflare.zone.has_tunnels = False
    news = keep_open({"name_seconds": 0.1})
    (await cloudflared.next_run()).opens("oak-ash")
    assert "did not publish its name" in await news()


@pytest.mark.parametrize("network", ["diverts DNS", "blocks other name servers", "has no resolver"])
async def test_where_the_zone_cannot_be_asked_it_waits_and_looks_nothing_up(cloudflare, network):
    cloudflare.zone.authoritative = network != "diverts DNS"
    cloudflare.zone.silent = network == "blocks other name servers"
    cloudflare.resolver.silent = network == "has no resolver"
    checks = checks_at(cloudflare.ports, query_seconds=0.1, blind_seconds=0.4)
    waiting = asyncio.create_task(checks.wait_for_name("oak-ash.trycloudflare.com"))
    await asyncio.sleep(0.3)
    assert not waiting.done()
    assert await waiting
    assert cloudflare.zone.tunnel_queries == cloudflare.resolver.tunnel_queries == 0


async def over_http2(cloudflared, news):
    run = await cloudflared.next_run()
    run.names("oak-ash")
    run.logs(NO_UDP)
    assert await news() == "The tunnel cannot connect over UDP, so it is trying TCP."
    second = await cloudflared.next_run()
    assert (run.protocol, second.protocol) == ("quic", "http2")
    return second


async def test_a_blocked_port_is_named(cloudflared, keep_open):
    run = await over_http2(cloudflared, news := keep_open())
    run.names("elm-yew")
    run.logs(NO_TCP, RETRYING, NO_TCP)
    trouble = await news()
    assert trouble.startswith("This computer is online, but its network blocks outbound port 7844")
    assert trouble.endswith("Trying again in 60 s.")


async def test_a_rate_limit_is_named_and_not_made_worse(cloudflared, keep_open):
    news = keep_open()
    run = await cloudflared.next_run()
    run.logs(RATE_LIMITED)
    run.prints("failed to unmarshal quick Tunnel: invalid character 'e'", "exit")
    trouble = await news()
    assert trouble.startswith("Cloudflare has had too many requests")
    assert trouble.endswith("hotspot. Trying again in 60 s.")


async def test_a_dead_link_that_cloudflared_misses_is_reported_and_so_is_its_return(
    cloudflared, cloudflare, keep_open
):
    edge = cloudflare.edge
    run = await over_http2(cloudflared, news := keep_open(probe_every_seconds=0.01))
    url = run.opens("elm-yew")
    assert await news() == url
    await eventually(lambda: edge.requests > 1)
    edge.status = None
    assert "has stopped answering" in await news()
    edge.status = 200
    assert await news() == url


async def test_an_address_that_only_this_computer_cannot_reach_raises_no_alarm(
    cloudflared, cloudflare, keep_open
):
    cloudflare.edge.status = None
    run = await over_http2(cloudflared, news := keep_open(probe_every_seconds=0.01))
    url = run.opens("elm-yew")
    assert await news() == url
    await eventually(lambda: cloudflare.edge.requests > 15)
    run.exits()
    assert (await news()).startswith("The tunnel has stopped.")


async def test_a_tunnel_keeps_its_address_while_offline_and_is_replaced_if_it_stays_down_online(
    cloudflared, cloudflare, keep_open
):
    cloudflare.edge.status = None
    news = keep_open(probe_every_seconds=0.01)
    run = await cloudflared.next_run()
    url = run.opens("oak-ash")
    assert await news() == url
    run.logs(RETRYING, NO_UDP, RETRYING, NO_UDP)
    assert "is reconnecting" in await news()
    await eventually(lambda: cloudflare.edge.requests > 15)
    assert cloudflared.runs.empty()
    cloudflare.edge.status = 530
    assert (await news()).startswith("This computer is online, but the tunnel has not reconnected.")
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
