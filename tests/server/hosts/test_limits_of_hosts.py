import asyncio

from tests.pictures.samples import plain
from tests.server.harness import bearer
from tests.server.hosts.steps import code, save, save_venue


async def set_limits(server, host, **limits):
    return (await server.as_host("PATCH", f"/api/hosts/{host['id']}", limits=limits)).json()["limits"]


async def test_requests_at_one_moment_cannot_pass_a_hosts_limit_of_sessions(server, game, lake):
    hill = await server.named_host("Hill", sessions=2)
    answers = await asyncio.gather(*(server.create(hill["key"], ruleset="poke") for _ in range(4)))
    assert [code(answer) for answer in answers if answer.is_error] == ["too_many_sessions"] * 2
    await server.host(key=lake["key"])
    made = next(answer.json()["code"] for answer in answers if answer.is_success)
    await server.http.delete(f"/api/sessions/{made}", headers=bearer(hill["key"]))
    await server.host(key=hill["key"])


async def test_a_new_limit_applies_to_open_sessions_and_removes_nobody(server, hill):
    game = await server.host(key=hill["key"])
    await game.phone("Ann"), await game.phone("Bob")
    await set_limits(server, hill, players=1, pictureBytes=10)
    assert (await game.request_join("Cy")).answer["code"] == "session_full"
    assert code(await game.request("POST", "/pictures", content=plain())) == "too_many_pictures"
    limits = await set_limits(server, hill, players=None)
    assert (limits["players"], limits["pictureBytes"]) == (None, 10)
    await game.phone("Cy")
    assert await game.roster() == ["Ann", "Bob", "Cy"]


async def test_a_hosts_library_is_limited_in_games_and_in_bytes_with_its_pictures(server, hill, lake):
    await set_limits(server, hill, savedGames=1)
    await save(server, lake["key"], "theirs")
    assert (await save(server, hill["key"], "one")).status_code == 200
    assert code(await save(server, hill["key"], "two")) == "too_many_saved"

    game = await server.host(key=hill["key"], ruleset="scavenger_hunt")
    picture = (await game.request("POST", "/pictures", content=plain())).json()["picture"]
    await game.command("set_zone", zoneId="one", challenge={"answers": ["crow"], "picture": picture})
    await save_venue(game, hill["key"], "one", replace=True)
    files = [file for file in (server.folder.parent / "hosts" / hill["id"]).rglob("*") if file.is_file()]
    size = sum(file.stat().st_size for file in files)
    assert len(files) == 2
    await set_limits(server, hill, savedBytes=1)
    assert (await save(server, hill["key"], "one", replace=True)).status_code == 200, "it frees room"
    for limit, status in ((size - 1, 409), (size, 200)):
        await set_limits(server, hill, savedBytes=limit)
        assert (await save_venue(game, hill["key"], "one", replace=True)).status_code == status
