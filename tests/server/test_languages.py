"""Each reader gets the server's text in their own language."""

import msgpack
import pytest

from tests.i18n.small_catalogs import small_catalogs
from tests.server.harness import PARK, POKE, bearer, eventually, north
from tests.server.push.service import push_service
from tests.server.push.steps import settle
from tests.server.restarts import on
from wage.engine.state.notices import Event
from wage.engine.views.split_view import SplitView
from wage.i18n import tr
from wage.i18n.storing import pack, unpack
from wage.results import ExportRequest
from wage.results.worker import run_export
from wage.server.http.export_runner import ExportRunner
from wage.server.protocol.delta import apply_delta
from wage.server.protocol.split_delta import SplitEncoder

GERMAN = {
    "No game has that code. Check the four letters with your host.": "Kein Spiel hat diesen Code.",
    "The game started": "Das Spiel hat begonnen",
    "{name} called for help": "{name} hat um Hilfe gerufen",
    "You have left the game.": "Du hast das Spiel verlassen.",
    "You cannot do that to {player}.": "Bei {player} geht das nicht.",
    "Your host is calling everyone back": "Die Spielleitung ruft alle zurück",
    "Or open {address} and type": "Oder <tippe> auf {address} ein:",
    "Come and play": "Spiel mit",
    "The host set {key} to {value} for {owner}": "Die Spielleitung hat {key} von {owner} auf {value} gesetzt",
    "This is not a WAGE journal.": "Das ist kein WAGE-Journal.",
}
DUTCH = {"Come and play": "Speel mee"}
UNPOKEABLE = POKE.read_text().replace(
    "rangeMeters: 10", "rangeMeters: 10, targetFilters: {key: score, op: gt, value: 9}"
)


@pytest.fixture(autouse=True)
def catalogs(tmp_path_factory):
    with small_catalogs(tmp_path_factory.mktemp("locales"), de=GERMAN, nl=DUTCH):
        yield


async def enter(game, language, type, subprotocol="wage.msgpack", **fields):
    client = await game.server.connect(
        path=f"/ws?code={game.code}" + (f"&language={language}" if language else ""),
        subprotocols=subprotocol and [subprotocol],
        additional_headers={"Accept-Language": "de"},
    )
    await client.send(type, sessionId=game.code, **fields)
    client.welcome = await client.next("welcome")
    return client


async def request(game, language, path, method="GET", token=None, **more):
    headers = bearer(token or game.token) | ({"Accept-Language": language} if language else {})
    return await game.server.http.request(method, f"/api/sessions/{game.code}{path}", headers=headers, **more)


async def log_of(game, language):
    console = await enter(game, language, "spectate", token=game.token)
    return [line["text"] for line in await console.heard("log")]


async def test_a_refusal_follows_accept_language(server):
    english, german = (
        "No game has that code. Check the four letters with your host.",
        "Kein Spiel hat diesen Code.",
    )
    for wishes, message in [("sv, de-CH;q=0.9", german), (None, english), ("de", german), ("sv", english)]:
        headers = bearer("token") | ({"Accept-Language": wishes} if wishes else {})
        response = await server.http.get("/api/sessions/ZZZZ", headers=headers)
        assert response.json()["error"] == {"code": "unknown_session", "message": message, "details": {}}
        assert response.headers["Vary"] == "Accept-Language"


async def test_a_refusal_from_the_export_worker_is_translated(game):
    response = await request(game, "de", "/results", "POST", content=b"not a journal")
    assert response.json()["error"]["message"] == "Das ist kein WAGE-Journal."


@pytest.mark.parametrize("query", ["", "&language=nl"])
async def test_the_print_sheet_is_in_the_language_of_its_link_or_else_of_its_reader(game, query):
    sheet = (await request(game, "de", f"/print?sheet=codes{query}")).text
    if query:
        assert '<html lang="nl">' in sheet
        assert ">Speel mee<" in sheet
    else:
        assert '<html lang="de">' in sheet
        assert ">Spiel mit<" in sheet
        assert f"Oder &lt;tippe&gt; auf <strong>{game.server.url}</strong> ein:" in sheet


async def test_a_subscription_keeps_its_latest_language_across_a_restart(start_server, crash):
    with push_service() as service:
        server = await start_server(push_services=(service.origin,))
        game = await server.host()
        key = (await game.request("GET", "/push")).json()["key"]
        devices = []
        for phone, languages in zip(await game.under_way(), [("en", "de"), ("de", None)], strict=True):
            devices.append(device := service.new_device(key))
            for language, is_new in zip(languages, (True, False), strict=True):
                reply = await request(game, language, "/push", "PUT", phone.token, json=device.subscription)
                assert reply.json()["isNew"] == is_new
        game = on(await crash(server, push_services=(service.origin,)), game)
        await game.command("recall", **PARK, text="Storm coming")
        await settle(game)
    assert [[(push["title"], push["body"]) for push in device.received] for device in devices] == [
        [("Die Spielleitung ruft alle zurück", "Storm coming")],
        [("Your host is calling everyone back", "Storm coming")],
    ]


async def snapshot_of(phone):
    """With all that has come since its welcome applied."""
    world = phone.welcome["world"]
    await phone.send("ping")
    while (message := await phone.receive()) != {"type": "pong"}:
        if isinstance(message, list):
            world = apply_delta(world, message)
        elif message["type"] == "world":
            world = message["world"]
    return world


@pytest.mark.parametrize("subprotocol", [None, "wage.msgpack", "wage.changes", "wage.changes.2"])
async def test_two_phones_in_one_game_each_read_their_own_language(server, subprotocol):
    game = await server.host(ruleset=None, source=UNPOKEABLE)
    ann = await enter(game, "de-AT", "join", subprotocol, name="Ann")
    bob = await enter(game, None, "join", subprotocol, name="Bob")
    for phone, meters in ((ann, 0), (bob, 5)):
        await phone.send("location", position=north(meters))
        phone.welcome["world"] = await snapshot_of(phone)
    await game.command("start")
    await game.tick(2)
    reasons = [(await snapshot_of(phone))["you"]["prospects"][0]["reason"] for phone in (ann, bob)]
    assert reasons == ["Bei Bob geht das nicht.", "You cannot do that to Ann."]
    assert (await ann.act("poke", 1, targetId=bob.welcome["playerId"]))["message"] == reasons[0]
    for phone, goodbye in ((ann, "Du hast das Spiel verlassen."), (bob, "You have left the game.")):
        await phone.send("leave")
        while isinstance(message := await phone.receive(), list) or message["type"] != "goodbye":
            pass
        assert message["message"] == goodbye


def test_the_changes_that_viewers_share_are_encoded_in_the_encoders_language():
    old, new = (SplitView({"status": text}, None, {}) for text in ("", tr("The game started")))
    for language, text in (("de", "Das Spiel hat begonnen"), ("en", "The game started")):
        edits = msgpack.unpackb(SplitEncoder(language).message(old, new))
        assert apply_delta(old.common, edits) == {"status": text}


def without_caches(folder):
    for path in folder.rglob("*"):
        if path.is_file() and path.suffix != ".wagej":
            path.unlink()


@pytest.mark.parametrize("has_checkpoint", [True, False])
async def test_stored_text_is_still_translated_after_a_restart(server, game, crash, has_checkpoint):
    ann, _ = await game.under_way()
    await ann.send("sos")
    await ann.say("The game started")
    game.session.notifier.announce(Event(ann.id, {"type": "toast", "text": tr("Come and play")}))
    await game.tick(40)
    await eventually((server.folder / game.code / "checkpoint").exists)
    game = on(await crash(server, **{} if has_checkpoint else {"damage": without_caches}), game)
    assert bool(await game.server.disk.read_checkpoint(game.code)) == has_checkpoint
    assert {"Das Spiel hat begonnen", "Ann hat um Hilfe gerufen"} <= set(await log_of(game, "de"))
    assert {"The game started", "Ann called for help"} <= set(await log_of(game, None))
    ann = await enter(game, "de", "join", "wage.changes.2", token=ann.token, lastEvent=0)
    assert [one["text"] for one in (await ann.receive())["messages"]] == ["The game started"]
    toast = (await ann.heard("event"))[-1]
    assert (toast["event"], toast["translated"]) == ({"type": "toast", "text": "Spiel mit"}, True)


async def test_results_and_replays_are_translated_from_what_is_kept_of_a_game(
    server, game, crash, monkeypatch
):
    async def run_here(self, request, shares, progress):
        """A worker's own process would not have this test's catalogs."""
        return pack(run_export(unpack(request, ExportRequest)))

    monkeypatch.setattr(ExportRunner, "_run_worker", run_here)
    ann, _ = await game.under_way()
    await game.command("correct", kind="set_state", target={"byId": ann.id}, key="score", value=3)
    await game.command("end")
    await game.command("next_game")
    game = on(await crash(server), game)
    for language, is_german in (("de", True), (None, False)):
        results = (await request(game, language, "/results?game=1")).json()
        assert any("Spielleitung" in one["text"] for one in results["players"][0]["events"]) == is_german
    replay = await request(game, "de", "/replay?game=1")
    assert "Das Spiel hat begonnen" in [line["text"] for line in replay.json()["log"]]
    assert replay.headers["Vary"] == "Accept-Encoding, Accept-Language"
