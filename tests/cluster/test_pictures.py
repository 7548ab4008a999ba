from signal import SIGKILL

from websockets.asyncio.client import connect

from tests.pictures.samples import color_at, plain
from tests.server.harness import PARK, Client, bearer, north


async def test_pictures_and_photos_outlast_their_node_and_a_saved_games_outlast_its_session(
    start_nodes, redis
):
    a, b = await start_nodes(2)
    code = (await a.post("", ruleset="quiz_trail", placement=PARK))["code"]
    path = f"/api/sessions/{code}"
    picture = (await b.http.post(f"{path}/pictures", content=plain("blue"))).json()["picture"]
    await a.post(
        f"/{code}/commands", type="set_zone", zoneId="one", challenge={"photo": True, "picture": picture}
    )
    await a.post(f"/{code}/commands", type="save_as", id="trees")
    async with connect(f"ws://127.0.0.1:{a.port}/ws", proxy=None) as socket:
        await (phone := Client(socket)).send("join", sessionId=code, name="Ann")
        as_ann = bearer((await phone.next("welcome"))["token"])
        await phone.walk_to(north(110))
        await a.post(f"/{code}/commands", type="start")
        sent = await b.http.post(f"{path}/photos?zoneId=one", content=plain("red"), headers=as_ann)
    photo_id = sent.raise_for_status().json()["photoId"]

    a.signal(SIGKILL)
    await b.wait_for_log(f"Session {code} is taken over")
    files = [
        await b.http.get(f"{path}/{one}", headers=as_ann)
        for one in (f"photos/{photo_id}", f"pictures/{picture}")
    ]
    assert [color_at(file.content) for file in files] == ["red", "blue"]
    await b.post(f"/{code}/commands", type="judge", photoId=photo_id, accept=True)
    assert (await b.overview(code))["world"]["scoreboard"][0]["score"] == 10

    await b.http.delete(path)
    code = (await b.post("", ruleset="trees"))["code"]
    await b.http.delete("/api/rulesets/trees")
    assert color_at((await b.http.get(f"/api/sessions/{code}/pictures/{picture}")).content) == "blue"
    assert await redis.command("KEYS", "*pictures") == [f"wage:session:{code}:pictures".encode()]
