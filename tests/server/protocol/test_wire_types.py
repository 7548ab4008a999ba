"""Real messages from real games fit the published schemas, and hold no key that the schemas lack."""

import asyncio
import json
import re
from functools import partial

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.server import harness
from tests.server.harness import HOST_KEY, PARK, POKE, bearer, eventually, north
from tests.server.push.service import push_service
from tests.server.push.steps import subscribe
from wage.bundled import RULESETS
from wage.trackers.links import app_links


def closed(part):
    """The same schemas, allowing no key that they do not list."""
    if isinstance(part, list):
        return [closed(one) for one in part]
    if not isinstance(part, dict):
        return part
    copy = {key: closed(value) for key, value in part.items()}
    return {"additionalProperties": False, **copy} if "properties" in part else copy


class Checker:
    """Validates all that a server's sockets and routes carry, against its own /openapi.json."""

    def __init__(self, description):
        self.description = closed(description)
        self.schemas = self.description["components"]["schemas"]
        self.seen = set()

    def check(self, data, schema):
        validator = Draft202012Validator({**schema, "components": self.description["components"]})
        if error := best_match(validator.iter_errors(data)):
            pytest.fail(f"{error.json_path}: {error.message[:500]}")

    def members(self, union):
        """A union's schemas, by the `type` of their message."""
        refs = self.schemas[union]["anyOf"]
        return {
            self.schemas[ref["$ref"].rpartition("/")[2]]["properties"]["type"]["const"]: ref for ref in refs
        }

    def check_message(self, message, union):
        self.check(message, self.members(union)[message["type"]])
        self.seen.add((union, message["type"]))

    async def check_response(self, response):
        request = response.request
        [operation] = [
            operations[request.method.lower()]
            for path, operations in self.description["paths"].items()
            if re.fullmatch(re.sub(r"{\w+}", "[^/]+", path), request.url.path)
        ]
        status = str(response.status_code)
        described = operation["responses"].get(status) or operation["responses"][f"{status[0]}XX"]
        if content := await response.aread():
            self.check(json.loads(content), described["content"]["application/json"]["schema"])


@pytest.fixture
def service():
    with push_service() as service:
        yield service


@pytest.fixture
async def server(service, start_server, monkeypatch):
    monkeypatch.setattr(harness, "Settings", partial(harness.Settings, app_links=app_links))
    return await start_server(rulesets=[RULESETS], push_services=(service.origin,))


@pytest.fixture
async def checker(server, monkeypatch):
    checker = Checker((await server.http.get("/openapi.json")).json())
    server.http.event_hooks["response"].append(checker.check_response)
    send, receive = harness.Client.send_raw, harness.Client.receive

    async def checked_send(client, message):
        checker.check_message(message, "ToServer")
        if message["type"] in ("join", "spectate"):
            client.union = "ToPhone" if message["type"] == "join" else "ToConsole"
        await send(client, message)

    async def checked_receive(client):
        checker.check_message(message := await receive(client), client.union)
        return message

    monkeypatch.setattr(harness.Client, "send_raw", checked_send)
    monkeypatch.setattr(harness.Client, "receive", checked_receive)
    return checker


async def take_first_offer(phone, id):
    """Returns the phone's latest snapshot, if it was sent one."""
    if not (snapshots := await phone.heard("world")):
        return None
    for offer in snapshots[-1]["world"]["you"]["offers"][:1]:
        params = {
            param["id"]: param["choices"][0]["value"] if param["choices"] else param["min"] or 0
            for param in offer.get("params", ())
        }
        await phone.act(offer["verb"], id, targetId=offer["targets"][0], params=params)
    return snapshots[-1]["world"]


@pytest.mark.parametrize(
    "ruleset",
    [
        "tag",
        "capture_the_flag",
        "manhunt",
        "mister_x",
        "pirates_booty",
        "scavenger_hunt",
        "turf",
        "park_railways",
    ],
)
async def test_a_whole_game_fits_the_schemas(server, checker, ruleset):
    game = await server.host(ruleset=ruleset)
    console = await game.console()
    phones = [await game.phone("Ann", at=0), await game.phone("Bob", at=5, binary=False)]
    for bots in console.welcome["setup"]["botClasses"][:1]:
        await game.attempt("add_bots", classId=bots["id"], count=1)
    await game.command("start")
    for second in range(6):
        await game.tick()
        for phone in phones:
            await phone.walk_to(north(second) | {"accuracyMeters": 5, "headingDegrees": 10})
        await game.tick()
        snapshots = [await take_first_offer(phone, second) for phone in phones]
    await game.overview()
    await game.command("end")
    await asyncio.gather(*(client.heard() for client in (console, *phones)))
    for path in ("/results", "/results?game=all"):
        (await game.request("GET", path)).raise_for_status()
    replay = (await game.request("GET", "/replay")).raise_for_status().json()
    if ruleset == "park_railways":
        assert all(part.get(key) for part in (snapshots[0], replay) for key in ("layers", "panels"))


async def test_every_type_of_message_fits_its_schema(server, checker, service):
    game = await server.host()
    console = await game.console()
    ann, bob = await game.phone("Ann", at=0, companions=["Al"]), await game.phone("Bob", at=5)
    await ann.send("choose_team", teamId="red")
    await ann.send("companions", names=["Amy"])
    await ann.send("screen", mayLock=True)
    await ann.send("personal_link")
    await ann.send("tracker")
    tracker = await ann.next("tracker")
    server.sessions.trackers.find(tracker["token"]).state.heard_at = server.clock()
    await game.command("set_options", options={"seconds": 300})
    await game.command("start")
    await console.send("see_as", playerId=ann.id)
    waiting = await game.request_join("Cat")
    poke = await ann.act("poke", "a")
    await game.tick()
    await ann.act("fly", 7)
    await ann.send(
        "late", id=8, gameNumber=1, entries=[{"ageMs": 9, "action": {"id": 9, "actionId": "poke"}}]
    )
    await ann.next("late_ack")
    await ann.say("Hello", channel="team")
    await game.command("announce", text="Lunch", playerId=bob.id)
    devices = [await subscribe(game, service), await subscribe(game, service, bob)]
    await ann.say("Where now?", channel="gm")
    await game.command("chat", text="To the gate")
    await game.tick()
    await console.send("on_screen", pushId=devices[0].id)
    await bob.send("sos", position=north(5), id="help")
    call = await console.next("alert")
    await eventually(lambda: devices[0].received)
    await game.command("ack_alert", id=call["id"])
    correction = {
        "kind": "set_state",
        "target": {"byId": bob.id},
        "key": "score",
        "value": 3,
        "reason": "Foul",
    }
    checker.check(correction, checker.schemas["Correction"])
    await game.command("correct", **correction)
    assert (await game.command("undo", seq=poke["seq"]))["changes"]
    await game.command("bench", playerId=bob.id)
    await game.command("recall", **PARK)
    await game.command("cohost")
    await game.command("end")
    await game.overview()
    await game.command("mark_safe", id=call["id"])
    await console.refusal("chat", text="Consoles cannot send this")
    await asyncio.gather(*(client.heard() for client in (console, ann, bob, waiting)))
    await bob.send("leave")
    await bob.next("goodbye")
    await game.request("DELETE")
    await console.next("goodbye")

    checker.check(devices[0].received[0], checker.schemas["PushPayload"])
    unions = ("ToServer", "ToPhone", "ToConsole")
    slow_recovery = {("ToPhone", "loading"), ("ToConsole", "loading")}  # See test_game_cache.py.
    assert checker.seen | slow_recovery == {
        (union, type) for union in unions for type in checker.members(union)
    }


async def test_the_other_routes_fit_their_schemas(server, checker):
    game, source = await server.host(), POKE.read_text()
    ring = [
        [spot["lng"] + east, spot["lat"]]
        for spot, east in ((PARK, 0), (north(90), 0), (PARK, 0.001), (PARK, 0))
    ]
    geometries = [{"type": "Polygon", "coordinates": [ring]}, {"type": "Point", "coordinates": ring[0]}]
    features = [{"type": "Feature", "properties": {}, "geometry": one} for one in geometries]
    responses = [
        await server.http.get("/api/config"),
        await server.http.get("/healthz"),
        await server.http.get("/api/rulesets"),
        await server.http.get("/api/sessions", headers=bearer(HOST_KEY)),
        await server.as_host("PUT", "/api/rulesets/mine", source=source),
        await server.as_host("GET", "/api/rulesets/mine"),
        await server.as_host("POST", "/api/check", source=source),
        await server.as_host("POST", "/api/check", source="name: ["),
        await game.request("POST", "/import", json={"type": "FeatureCollection", "features": features}),
        await game.attempt("add_zone", **PARK),
    ]
    assert [response.status_code for response in responses] == [200] * len(responses)
    assert await game.refusal("resume")


async def test_a_key_that_the_schema_lacks_fails_the_check(checker):
    with pytest.raises(pytest.fail.Exception, match="'extra' was unexpected"):
        checker.check_message({"type": "pong", "extra": 1}, "ToPhone")
