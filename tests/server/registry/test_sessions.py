import asyncio
import hashlib
from itertools import pairwise

import pytest

from tests.server.harness import HOST_KEY, NO_COUNTDOWN, NOON, PARK, Server, bearer, eventually, north
from wage.journal import MemoryStore, read_journal, replay
from wage.journal.records import RawServerRecord
from wage.server.registry.ticker import Ticker, TickLag


def notes(journal):
    return [record.body for record in read_journal(journal).records if isinstance(record, RawServerRecord)]


async def test_the_next_game_keeps_the_code_people_teams_tokens_venue_and_options(game):
    await game.command("set_options", options={"seconds": 90})
    await game.command("place", **north(40), rotationDegrees=30, scale=0.5)
    ann, bob = await game.phone("Ann", at=0, teamId="blue"), await game.phone("Bob", at=5, teamId="blue")
    await game.command("start")
    await ann.act("poke", "a")
    await game.tick(2)
    await game.command("end")
    await bob.walk_to(north(60))
    before, first = await game.overview(), game.session.game.save()

    await game.command("next_game")
    after = await game.overview()
    venue = {**before["setup"]["venue"], "undo": None}  # The map's history belongs to one game.
    assert after["setup"] == {**before["setup"], "gameNumber": 2, "venue": venue}
    assert after["roster"] == before["roster"][::-1]
    assert (after["world"]["status"], after["world"]["tick"]) == ("stopped", 0)
    assert (await game.player(ann))["state"]["score"] == 0
    assert (await game.player(bob))["position"] == pytest.approx(north(5), abs=1e-6)
    assert (await ann.heard("setup"))[-1]["setup"]["gameNumber"] == 2
    assert (await game.phone(token=bob.token)).id == bob.id
    assert "Ann poked Bob" not in [line["text"] for line in await (await game.console()).heard("log")]

    exports = [(await game.request("GET", "/journal", params=p)).content for p in ({"game": 1}, {})]
    assert [replay(data).save() for data in exports] == [first, game.session.game.save()]
    assert (await game.request("GET", "/journal?game=3")).json()["error"]["code"] == "unknown_game"


async def test_the_next_game_may_be_another_without_the_last_ones_teams(game):
    ann = await game.phone("Ann", at=0)
    await game.command("next_game", ruleset="tag")
    overview = await game.overview()
    assert overview["setup"]["name"] == "Tag"
    assert {key: overview["setup"]["placement"][key] for key in PARK} == pytest.approx(PARK)
    assert [(e["id"], e["teamId"]) for e in overview["roster"] if not e["isBot"]] == [(ann.id, None)]


async def test_a_console_gets_the_next_games_setup_before_its_log(game):
    await game.phone("Ann")
    console = await game.console()
    await console.heard()
    await game.command("next_game")
    assert [message["type"] for message in await console.heard("setup", "log")] == ["setup", "log"]


async def test_a_refused_next_game_changes_nothing(game):
    await game.under_way()
    assert (await game.attempt("next_game")).json()["error"]["code"] == "not_ended"
    await game.command("end")
    before = await game.overview()
    assert (await game.attempt("next_game", ruleset="tga")).json()["error"]["code"] == "unknown_ruleset"
    assert (await game.attempt("next_game", options={"seconds": 0})).json()["error"]["code"] == "bad_option"
    assert await game.overview() == before


async def test_the_latest_journal_alone_describes_the_session_and_holds_no_token(game):
    ann, _ = await game.under_way()
    seq = (await ann.act("cheer", "first"))["seq"]
    assert notes(game.journal())[-1] == {"type": "acted", "playerId": ann.id, "actionId": "first", "seq": seq}
    await game.command("end")
    await game.command("next_game")
    opened, seated, _ = [note for note in notes(game.journal(2)) if note["type"] in ("opened", "seated")]
    assert opened == {
        "hostId": "",
        "hostWithdrawals": 0,
        "type": "opened",
        "tunnelled": False,
        "code": game.code,
        "gameNumber": 2,
        "gmTokenHash": hashlib.sha256(game.token.encode()).digest(),
        "inviteKey": game.invite,
        "baseUrl": game.server.url,
        "seatsGiven": 2,
        "openedAt": NOON * 1000,
        "beganAt": NOON * 1000,
    }
    assert seated["tokenHash"] == hashlib.sha256(ann.token.encode()).digest()
    assert seated["actionIds"] == {"first": [1, seq]}
    stored = game.journal(1).read_bytes() + game.journal(2).read_bytes()
    assert not any(secret.encode() in stored for secret in (ann.token, game.token, HOST_KEY))
    assert notes((await game.request("GET", "/journal")).content) == []


async def test_deleting_a_session_sends_everyone_away_and_removes_its_journals(server, game):
    other = await server.host()
    ann, console = await game.phone("Ann"), await game.console()
    assert (await game.request("DELETE")).status_code == 204
    for client in (ann, console):
        assert (await client.next("goodbye"))["reason"] == "session_closed"
        await client.closed()
    assert (await game.request("GET")).status_code == 404
    assert [path.name for path in server.folder.iterdir()] == [other.code]


async def test_an_hour_of_pings_ticks_resumes_and_shuffling_about_is_idle(start_server):
    server = await start_server(tick_seconds=0.01)
    game = await server.host(**NO_COUNTDOWN)
    ann, _ = await game.under_way()
    server.clock.now += 3599
    ann = await game.phone(token=ann.token)
    await ann.walk_to(north(24))
    await ann.walk_to({**north(300), "accuracyMeters": 1000})
    await ann.next("world")
    server.clock.now += 1
    assert (await ann.next("goodbye"))["reason"] == "session_closed"
    await eventually(lambda: not game.journal().parent.exists())
    assert list(server.sessions) == []


@pytest.mark.parametrize("activity", ["join", "action", "chat", "sos", "command", "walk"])
async def test_a_person_doing_something_keeps_a_session_for_another_hour(server, activity):
    game = await server.host(**NO_COUNTDOWN)
    ann, _ = await game.under_way()
    server.clock.now += 3000
    await {
        "join": lambda: game.request_join("Cy"),
        "chat": lambda: ann.say("Hello"),
        "sos": lambda: ann.send("sos"),
        "action": lambda: ann.act("cheer", "a"),
        "command": lambda: game.command("pause"),
        "walk": lambda: ann.walk_to(north(26)),
    }[activity]()
    await ann.heard()
    for call in game.session.alerts.for_console():
        game.session.alerts.mark_safe(call["id"])  # An open SOS would keep it for longer.
    server.clock.now += 3599
    assert not game.session.idle.is_expired
    server.clock.now += 1
    assert game.session.idle.is_expired


async def test_sessions_past_the_limit_are_refused_until_one_goes(start_server):
    server = await start_server(sessions=1)
    game = await server.host()
    response = await server.create(ruleset="poke")
    assert (response.status_code, response.json()["error"]["details"]) == (503, {"limit": 1})
    await game.request("DELETE")
    await server.host()


async def test_a_code_left_in_the_data_folder_by_an_earlier_run_is_not_used(server, monkeypatch):
    (server.folder / "ZOOT").mkdir(parents=True)
    monkeypatch.setattr(
        "wage.server.registry.sessions.draw_code", lambda taken: "NONA" if "ZOOT" in taken else "ZOOT"
    )
    assert (await server.host()).code == "NONA"


async def test_with_no_journal_nothing_is_written_and_the_export_still_works(start_server, tmp_path):
    server = await start_server(store=MemoryStore())
    game = await server.host()
    await game.under_way()
    await game.tick(3)
    exported = await server.http.get(f"/api/sessions/{game.code}/journal", headers=bearer(HOST_KEY))
    assert replay(exported.content).save() == game.session.game.save()
    assert await asyncio.to_thread(lambda: list(tmp_path.iterdir())) == []


async def test_stopping_stores_the_last_fixes_and_leaves_phones_free_to_come_back(tmp_path):
    async with Server() as clients:
        async with Server() as server:
            game = await (await server.start(tmp_path)).host()
            clients.port = server.port
            ann = await clients.connect()
            await ann.send("join", sessionId=game.code, name="Ann")
            await ann.next("welcome")
            seq = game.session.journal.seq
            await ann.send("location", position=north(3))
            await eventually(lambda: game.session.journal.seq > seq)
        assert await ann.closed() == 1012
    assert replay(game.journal()).save() == game.session.game.save()


class FakeLoop:
    now = 100.0

    def __init__(self):
        self.timers = []

    def time(self):
        return self.now

    def call_at(self, when, callback):
        self.timers.append((when, callback))


def test_sessions_tick_spread_over_the_second_and_skip_what_they_missed(monkeypatch):
    loop, ticks = FakeLoop(), []
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    for nth in range(100):
        Ticker(lambda: ticks.append(loop.now), 1.0, nth, TickLag(loop.time))
    times = sorted(when for when, _ in loop.timers)
    assert 100 < times[0] < times[-1] <= 101
    assert max(later - earlier for earlier, later in pairwise(times)) < 0.05
    assert max(map(times.count, times)) <= 5

    del loop.timers[1:]
    for lateness in (0.01, -0.001, 5.5, 0):
        when, fire = loop.timers.pop()
        loop.now = when + lateness
        fire()
    assert ticks == pytest.approx([101.01, 101.999, 108.5, 109])
