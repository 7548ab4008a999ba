"""The log holds no secret and no position."""

import asyncio
import logging
from functools import partial

from tests.server.harness import HOST_KEY, bearer
from wage.engine import Game, inputs
from wage.server.session.sync.views import Views
from wage.trackers.routes import router

SPOT = {"lat": 51.500737, "lng": -0.150419}
CLIENTS = ("httpx", "httpcore", "websockets.client")


async def test_a_session_played_at_debug_level_with_faults_logs_no_secret_or_position(
    start_server, caplog, monkeypatch
):
    caplog.set_level(logging.DEBUG)
    server = await start_server(routers=[router])
    game = await server.host()
    ann, bob = await game.under_way()
    await game.console()
    await ann.send("tracker")
    tracker = await ann.next("tracker")
    links = [await game.command("cohost"), await game.command("handover", playerId=bob.id)]
    private = [HOST_KEY, game.token, game.invite, ann.token, bob.token, tracker["token"], "51.5007", "0.1504"]
    private += [link["url"].partition("token=")[2] for link in links]

    async def play():
        await ann.send("location", position=SPOT)
        await ann.send("sos", position=SPOT)
        await ann.send("location", position={**SPOT, "accuracyMeters": ann.token})
        await ann.heard()
        server.clock.now += 10
        await server.http.get(
            tracker["url"], params={"lat": SPOT["lat"], "lon": SPOT["lng"]}, headers={"Connection": "close"}
        )
        await server.http.get(f"/api/sessions/{game.code}", headers=bearer(ann.token))

    def fail(*_):
        try:
            raise ExceptionGroup(str(private), [KeyError(private)])
        except ExceptionGroup as group:
            group.add_note(str(private))
            raise ValueError(private) from group

    await play()
    server.disk.full = True
    await play()
    server.disk.full = False
    await game.tick(2)

    with monkeypatch.context() as patch:
        apply = Game.apply
        patch.setattr(
            Game, "apply", lambda game, input: fail() if input == inputs.Pause() else apply(game, input)
        )
        assert await game.refusal("pause") == "game_fault"
        patch.setattr(game.session.positions, "locate", lambda *_, **__: fail())
        await play()
        patch.setattr(Views, "host_setup", fail)
        assert (await game.request("GET", "/print")).status_code == 500
    asyncio.get_running_loop().call_soon(partial(fail, SPOT))
    logging.getLogger("wage").warning("It failed with %r", ValueError(private))
    await game.tick()

    records = [record for record in caplog.records if not record.name.startswith(CLIENTS)]
    log = "\n".join(map(logging.Formatter("%(name)s %(message)s").format, records))
    assert [secret for secret in private if secret in log] == []
    for said in (
        "No space left",
        "the game failed",
        "message could not",
        "ASGI application",
        "callback failed",
    ):
        assert said in log
    assert "in fail\n" in log
    assert "KeyError\n" in log
