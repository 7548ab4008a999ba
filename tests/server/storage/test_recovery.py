"""A server is killed, and another goes on from its files."""

import asyncio
import random

import pytest

from tests.server.harness import PARK, Disk, Server, bearer, eventually, north
from tests.server.restarts import on
from wage.journal import Recovery, replay


def without_checkpoints(folder):
    for path in folder.glob("*/checkpoint"):
        path.unlink()


def with_damaged_checkpoints(folder):
    for path in folder.glob("*/checkpoint"):
        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 1
        path.write_bytes(data)


def secret_in(reply):
    return reply["url"].partition("token=")[2]


async def all_it_shows(game, tokens):
    """What a console is told, and phones that ask for every event again."""
    phones = [await game.phone(token=token, lastEvent=0) for token in tokens]
    console = await game.console()
    overview = await game.overview()
    del overview["setup"]["joinUrl"]
    for alert in overview["alerts"]:
        alert["position"] = alert["position"] and [round(alert["position"][key], 6) for key in PARK]
    return {
        "overview": overview,
        "chat": [client.history for client in (console, *phones)],
        "log": [line for line in await console.heard("log") if "restarted" not in line["text"]],
        "events": [await phone.heard("event", "sos") for phone in phones],
    }


@pytest.mark.parametrize("damage", [lambda _: None, without_checkpoints, with_damaged_checkpoints])
async def test_a_session_comes_back_as_it_was_with_or_without_its_checkpoint(server, game, crash, damage):
    ann, bob = await game.under_way()
    await game.command("end")
    await game.command("next_game")
    await game.command("start")
    await game.command("admission", mode="approve")
    await game.request_join("Cy", joinId="cy-secret")
    dice = random.Random(6)
    for step in range(45):
        phone = dice.choice([ann, bob])
        await dice.choice(
            [
                lambda: phone.act("cheer", step),  # noqa: B023
                lambda: phone.act("poke", step),  # noqa: B023
                lambda: phone.say(f"Word {step}", channel=dice.choice(["all", "team", "gm"])),  # noqa: B023
                lambda: phone.send("sos", id=step),  # noqa: B023
                lambda: game.command("announce", text=f"News {step}"),  # noqa: B023
            ]
        )()
        for each in (ann, bob):
            await each.heard()
        await game.tick()
    before = await all_it_shows(game, [ann.token, bob.token])
    assert all(map(len, [*before["events"], *before["chat"], before["log"], before["overview"]["alerts"]]))

    again = await crash(server, damage=damage)
    assert (server.folder / game.code / "checkpoint").exists()
    assert await all_it_shows(on(again, game), [ann.token, bob.token]) == before
    assert on(again, game).session.game.save() == game.session.game.save()


@pytest.mark.parametrize("damage", [lambda _: None, without_checkpoints])
async def test_corrections_and_undos_come_back_with_their_log_and_can_be_redone(server, game, crash, damage):
    ann, bob = await game.under_way()
    cheer = await ann.act("cheer", "a")
    await game.tick(2)
    await game.command("correct", kind="set_state", target={"byId": bob.id}, key="score", value=1)
    await game.command("end")
    await game.command("undo", seq=cheer["seq"])
    before = await all_it_shows(game, [ann.token, bob.token])
    assert before["overview"]["evening"]["games"][0]["winners"] == [bob.id]

    game = on(await crash(server, damage=damage), game)
    assert await all_it_shows(game, [ann.token, bob.token]) == before
    await game.command("redo", seq=cheer["seq"])
    assert (await game.overview())["evening"]["games"][0]["winners"] == [ann.id, bob.id]
    assert replay(game.journal()).save() == game.session.game.save()


async def test_every_token_still_opens_what_it_did_and_no_more(server, game, crash):
    ann, bob = await game.under_way()
    await game.command("admission", mode="open")
    cy, di = await game.phone("Cy", joinId="cy-secret"), await game.phone("Di")
    await ann.send("tracker")
    tracker = (await ann.next("tracker"))["token"]
    cohost, handover = await game.command("cohost"), await game.command("handover", playerId=bob.id)
    await game.command("kick", playerId=di.id)

    again = await crash(server, public_url="https://new.example")
    game = on(again, game)
    assert (await again.http.get(f"/track/{tracker}")).json() == []
    assert (await again.http.get("/track/guess")).status_code == 401
    response = await again.http.get(f"/api/sessions/{game.code}", headers=bearer(secret_in(cohost)))
    assert response.json()["setup"]["joinUrl"] == f"https://new.example/j/{game.code}#invite={game.invite}"
    assert (await game.phone(token=secret_in(handover))).id == bob.id
    assert (await game.phone("Cy", joinId="cy-secret")).id == cy.id
    for gone in (bob, di):
        assert (await game.request_join(token=gone.token)).answer["code"] == "bad_token"
    ann = await game.phone(token=ann.token)
    await ann.send("tracker")
    assert (await ann.next("tracker"))["url"] == f"https://new.example/track/{tracker}"
    assert (await game.phone("Ed")).id == "p5"


async def test_what_is_sent_again_after_a_restart_counts_once_and_missed_events_follow(server, game, crash):
    ann, bob = await game.under_way()
    said, acted = await ann.say("Hello"), await ann.act("cheer", "a")
    await game.tick()
    (heard,) = await ann.heard("event")
    await bob.act("cheer", "b")
    await game.tick()

    game = on(await crash(server), game)
    ann = await game.phone(token=ann.token, lastEvent=heard["number"])
    assert [event["number"] for event in await ann.heard("event")] == [heard["number"] + 1]
    assert (await ann.say("Hello"), await ann.act("cheer", "a")) == (said, acted)
    await game.tick()
    assert ((await game.player(ann))["state"]["score"], len((await game.console()).history)) == (1, 1)
    assert replay(game.journal()).save() == game.session.game.save()


async def test_event_numbers_that_a_power_cut_lost_are_not_used_again(server, game, crash):
    ann, _ = await game.under_way()
    synced = game.journal().read_bytes()
    await game.command("announce", text="Lost")
    number = (await ann.next("event"))["number"]
    again = await crash(server, damage=lambda folder: (folder / game.code / "1.wagej").write_bytes(synced))
    ann = await on(again, game).phone(token=ann.token, lastEvent=number)
    await on(again, game).command("announce", text="Next")
    assert (await ann.next("event"))["number"] == number + 1


async def test_a_recall_goes_on_and_only_those_who_can_come_back_still_wait(server, game, crash):
    ann, _ = await game.under_way()
    await game.request_join("Cy", joinId="cy-secret")
    await game.request_join("Di")
    await game.command("recall", **PARK, text="Tea")
    game = on(await crash(server), game)
    assert (await game.phone(token=ann.token)).welcome["world"]["recall"]["text"] == "Tea"
    assert [one["name"] for one in (await game.overview())["group"]["waiting"]] == ["Cy"]


async def test_whoever_walked_on_during_the_outage_has_not_jumped(server, game, crash):
    ann, _ = await game.under_way()
    await game.tick(5)
    game = on(await crash(server, down=100), game)
    assert game.session.journal.at_ms == 105_000
    ann = await game.phone(token=ann.token, at=120)
    assert (await game.player(ann))["position"] == pytest.approx(north(120), abs=1e-6)
    assert (await game.overview())["alerts"] == []


async def test_a_calendar_that_has_gone_back_does_not_take_the_games_clock_with_it(server, game, crash):
    await game.under_way()
    await game.tick(35)
    assert on(await crash(server, down=-3600), game).session.journal.at_ms == 35_000


async def test_the_clock_waits_until_half_the_phones_are_back_and_everyone_sees_why(server, game, crash):
    phones = [await game.phone(name, at=0) for name in ("Ann", "Bob", "Cy")]
    await game.command("start")
    game = on(await crash(server), game)
    console = await game.console()
    ann = await game.phone(token=phones[0].token)
    await game.tick(40)
    assert sum("The clock is stopped" in str(told["event"]) for told in await ann.heard("event")) == 1
    overview = await game.overview()
    assert overview["group"]["waitingForPhones"] == {"back": 1, "needed": 2, "secondsLeft": 20}
    assert (overview["world"]["tick"], overview["alerts"]) == (0, [])
    await game.phone(token=phones[1].token)
    await game.tick()
    assert (await game.world())["tick"] == 1
    assert [line["text"] for line in await console.heard("log") if "phones" in line["text"]] == [
        "The server restarted. The clock is stopped until half the phones are back.",
        "The game goes on, with 2 of 3 phones back.",
    ]


async def test_the_clock_waits_a_minute_at_most_and_not_at_all_once_the_host_resumes(server, game, crash):
    await game.under_way()
    patient, brisk = on(await crash(server), game), on(await crash(server), game)
    await patient.tick(61)
    assert (await patient.world())["tick"] == 2
    await brisk.command("pause")
    await brisk.command("resume")
    await brisk.tick()
    assert (await brisk.world())["tick"] == 1


class SlowToRead(Disk):
    def __init__(self, folder):
        super().__init__(folder)
        self.readable, self.reads = asyncio.Event(), 0

    async def read(self, code, game_number):
        self.reads += 1
        await self.readable.wait()
        return await super().read(code, game_number)


async def test_whoever_asks_for_a_session_that_is_being_rebuilt_waits_for_it(server, game, crash):
    ann, _ = await game.under_way()
    await ann.send("tracker")
    tracker = (await ann.next("tracker"))["token"]
    again = await crash(server, wait=False, store=SlowToRead)
    phone, impatient = await again.connect(), await again.connect()
    for socket in (phone, impatient):
        await socket.send("join", sessionId=game.code.lower(), token=ann.token)
    assert await impatient.refusal("join", sessionId=game.code, name="Cy") == "already_joined"
    await impatient.socket.close()
    requests = asyncio.gather(
        again.http.get(f"/api/sessions/{game.code}", headers=bearer(game.token)),
        again.http.get(f"/track/{tracker}"),
        again.as_host("GET", "/api/sessions"),
    )
    assert (await again.as_host("GET", "/api/sessions/0000")).status_code == 404
    again.disk.readable.set()
    assert (await phone.receive())["playerId"] == ann.id
    overview, tracked, listed = await requests
    assert (overview.status_code, tracked.status_code, len(listed.json()), again.disk.reads) == (
        200,
        200,
        1,
        1,
    )


async def test_a_server_can_be_stopped_while_it_rebuilds(server, game, tmp_path):
    before = game.journal().read_bytes()
    async with asyncio.timeout(5), Server() as again:
        await again.start(tmp_path, store=SlowToRead(server.folder))
        await eventually(lambda: again.disk.reads)
    assert game.journal().read_bytes() == before


async def test_a_clean_stop_stores_the_last_fixes_and_leaves_nothing_to_replay(tmp_path):
    async with Server() as server:
        game = await (await server.start(tmp_path)).host()
        ann, _ = await game.under_way()
        seq = game.session.journal.seq
        await ann.send("location", position=north(3))
        await eventually(lambda: game.session.journal.seq > seq)
    recovery = Recovery(game.journal().read_bytes(), game.journal().with_name("checkpoint").read_bytes())
    assert recovery.game.save() == game.session.game.save()
    assert not any(recovery)


async def test_a_session_that_another_server_wrote_can_be_loaded_here(server, tmp_path):
    async with Server() as other:
        game = await (await other.start(tmp_path)).host()
        ann, _ = await game.under_way()
    assert (await server.as_host("GET", f"/api/sessions/{game.code}")).status_code == 404
    first, second = await asyncio.gather(*(server.sessions.load(game.code) for _ in range(2)))
    assert first is second
    assert (await on(server, game).phone(token=ann.token)).id == ann.id
