from signal import SIGKILL

from websockets.asyncio.client import connect

from tests.server.harness import PARK, Client, eventually
from tests.server.push.service import push_service


async def test_an_sos_reaches_a_host_who_subscribed_on_a_node_that_has_died(start_nodes):
    with push_service() as service:
        a, b = await start_nodes(2, "--push-service", service.origin)
        code = (await a.post("", ruleset="tag", placement=PARK))["code"]
        path = f"/api/sessions/{code}/push"
        host = service.new_device((await b.http.get(path)).json()["key"])
        (await b.http.put(path, json=host.subscription)).raise_for_status()
        a.signal(SIGKILL)
        await b.wait_for_log(f"Session {code} is taken over")
        async with connect(f"ws://127.0.0.1:{b.port}/ws", proxy=None) as socket:
            await (phone := Client(socket)).send("join", sessionId=code, name="Ann")
            await phone.next("welcome")
            await phone.send("sos")
            await eventually(lambda: host.titles() == ["SOS from Ann"])
