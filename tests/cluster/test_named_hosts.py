import asyncio
from signal import SIGKILL

from typer.testing import CliRunner
from websockets.asyncio.client import connect

from tests.server.harness import HOST_KEY, PARK, Client, eventually
from tests.server.hosts.steps import ask, code, save, saved_names, session_codes
from wage.cli import app


async def test_hosts_their_games_and_their_withdrawal_hold_on_every_node(start_nodes, redis):
    a, b = await start_nodes(2)
    hill = (await a.http.post("/api/hosts", json={"name": "Hill", "limits": {"sessions": 1}})).json()
    key, wanted = hill["key"], {"ruleset": "park", "placement": PARK}
    await save(b, key, "park", source="{extends: tag, name: Hill}")
    await save(b, HOST_KEY, "park", source="{extends: tag, name: Own}", private=True)
    names = [await saved_names(a, token) for token in (key, HOST_KEY, "a-guess")]
    assert names == [{"park": "Hill"}, {"park": "Own"}, {}]
    await save(a, HOST_KEY, "park", source="{extends: tag, name: Own}", private=False, replace=True)
    assert await saved_names(b, "a-guess") == {"park": "Own"}

    made = (await ask(a, key, "POST", "/api/sessions", **wanted)).json()
    await a.post("", ruleset="tag")
    assert await session_codes(b, key) == [made["code"]]
    assert code(await ask(b, key, "POST", "/api/sessions", **wanted)) == "too_many_sessions"
    path = f"/api/sessions/{made['code']}"
    async with connect(f"ws://127.0.0.1:{a.port}/ws", proxy=None) as socket:
        await (console := Client(socket)).send("spectate", sessionId=made["code"], token=made["gmToken"])
        await console.next("welcome")
        await b.http.delete(f"/api/hosts/{hill['id']}")
        assert code(await ask(a, made["gmToken"], "GET", path)) == "bad_token"
        assert code(await ask(a, key, "GET", "/api/sessions")) == "bad_token"
        assert (await console.next("goodbye"))["reason"] == "withdrawn"

    async def command(*words):
        return (
            await asyncio.to_thread(CliRunner().invoke, app, ["hosts", *words, "--cluster", redis.url])
        ).output

    key = (await command("renew", "Hill")).partition("#key=")[2].split()[0]
    a.signal(SIGKILL)
    await b.wait_for_log(f"Session {made['code']} is taken over")
    assert [(await ask(b, token, "GET", path)).status_code for token in (key, made["gmToken"])] == [200, 401]

    await command("withdraw", "Hill", "--erase")
    assert await redis.command("KEYS", "wage:host:*") == []
    await eventually(lambda: not (b.folder / "data" / "cluster-hosts" / hill["id"]).exists())
