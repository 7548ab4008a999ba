"""Subscribing to a test's session, and waiting for its pushes."""

from tests.server.harness import bearer, eventually


async def put(game, token, subscription):
    return await game.server.http.put(
        f"/api/sessions/{game.code}/push", json=subscription, headers=bearer(token)
    )


async def subscribe(game, service, phone=None, token=None):
    """A device of that player's, or else of a host's."""
    token = token or (phone or game).token
    device = service.new_device((await game.request("GET", "/push")).raise_for_status().json()["key"])
    device.id = (await put(game, token, device.subscription)).raise_for_status().json()["id"]
    return device


async def settle(game, ticks=0):
    """Tick, and wait each time until every push that has been sent is answered."""
    for tick in range(ticks + 1):
        await game.tick(min(tick, 1))
        await eventually(lambda: not game.server.sessions.push._tasks)


async def host_devices(game):
    return (await game.overview())["group"].get("hostDevices", [])
