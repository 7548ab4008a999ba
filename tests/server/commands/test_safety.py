"""SOS, alerts and the recall."""

import pytest

from tests.server.harness import NOON, PARK, POKE, north
from wage.journal import read_journal, replay
from wage.journal.records import RawServerRecord, ShortFix


async def alerts(game):
    return (await game.overview())["alerts"]


def stored_alerts(game):
    notes = [
        record.body for record in read_journal(game.journal()).records if isinstance(record, RawServerRecord)
    ]
    return [(note["kind"], note["acked"]) for note in notes if note["type"] == "raised"]


@pytest.mark.parametrize("commands", [[], ["start"], ["start", "pause"], ["start", "end"]], ids=str)
async def test_an_sos_reaches_the_host_alone_in_every_status(game, commands):
    ann, bob, console = await game.phone("Ann", at=0), await game.phone("Bob", at=5), await game.console()
    for command in commands:
        await game.command(command)
    await ann.send("sos", position=north(77), id=1)
    assert [message["type"] for message in await ann.heard("sos", "ack")] == ["sos", "ack"]
    assert stored_alerts(game) == [("sos", False)]
    alert = await console.next("alert")
    assert alert == {
        "type": "alert",
        "id": alert["id"],
        "kind": "sos",
        "playerId": ann.id,
        "name": "Ann",
        "position": north(77),
        "raisedAt": NOON * 1000,
        "resolved": False,
    }
    await game.command("ack_alert", id=alert["id"])
    assert (await ann.next("sos"))["status"] == "seen"
    assert (await console.next("alert_acked"))["id"] == alert["id"]
    assert await bob.heard("alert", "sos", "alert_acked", "log") == []


async def test_an_alert_repeats_and_outlasts_the_game_and_its_player_until_it_is_acknowledged(game):
    ann, console = await game.phone("Ann", at=3), await game.console()
    for nonsense in ({"lat": 999}, "here", None):
        await ann.send("sos", position=nonsense)
    assert await ann.heard("error") == []
    await game.command("next_game")
    assert await (await game.phone(token=ann.token)).heard("sos") == [{"type": "sos", "status": "sent"}]
    await game.command("kick", playerId=ann.id)
    [alert] = await (await game.console()).heard("alert")
    assert (alert["name"], alert["position"]) == ("Ann", north(3))
    await console.heard()
    await game.tick(10)
    assert await console.heard("alert") == [alert, alert]
    for _ in range(2):
        await game.command("ack_alert", id=alert["id"])
    await game.tick(10)
    assert await console.heard("alert") == []
    assert await game.refusal("ack_alert", id="a1") == "unknown_alert"


async def test_an_sos_sent_again_stays_acknowledged_but_a_new_one_is_raised(game):
    ann = await game.phone("Ann")
    await ann.send("sos", id="a")
    await ann.heard()
    [first] = await alerts(game)
    await game.command("ack_alert", id=first["id"])
    await ann.send("sos", id="a")
    assert {(message["status"], message["id"]) for message in await ann.heard("sos")} == {("seen", "a")}
    assert (await game.console()).welcome["answered"] == [first["id"]]
    await ann.send("sos", id="b")
    await ann.heard()
    [second] = await alerts(game)
    assert second["id"] != first["id"]


async def test_an_sos_works_on_a_full_disk_and_is_stored_once_it_can_be(server, game):
    ann, bob = await game.under_way()
    console = await game.console()
    server.disk.full = True
    for phone in (ann, bob):  # The first finds the disk full, and the second comes when that is known.
        await phone.send("sos", id=1)
        assert (await phone.next("ack", "error"))["type"] == "ack"
        assert (await console.next("alert"))["playerId"] == phone.id
    await game.tick(2)
    first, _ = await alerts(game)
    await game.command("ack_alert", id=first["id"])
    assert (await ann.next("sos"))["status"] == "seen"
    server.disk.full = False
    await game.tick(2)
    assert stored_alerts(game) == [("sos", True), ("sos", False)]


async def test_an_sos_does_not_wait_for_a_store_that_hangs(server, game):
    ann, _ = await game.under_way()
    console = await game.console()
    server.disk.unblocked.clear()
    await ann.send("sos")
    assert (await console.next("alert"))["kind"] == "sos"
    assert (await ann.next("sos"))["status"] == "sent"
    server.disk.unblocked.set()


async def test_a_phone_that_keeps_falling_silent_has_one_alert_that_says_how_it_is_now(game):
    ann, _ = await game.under_way()
    history = []
    for _ in range(2):
        await game.tick(30)
        history += [alert for alert in await alerts(game) if alert["playerId"] == ann.id]
        await ann.heard()
        history += [alert for alert in await alerts(game) if alert["playerId"] == ann.id]
    assert [alert["resolved"] for alert in history] == [False, True, False, True]
    assert {(alert["id"], alert["kind"]) for alert in history} == {(history[0]["id"], "stale")}


async def test_past_the_limit_an_sos_is_the_last_alert_to_go(start_server):
    game = await (await start_server(alerts=1)).host()
    ann, _ = await game.under_way()
    await ann.send("sos")
    await ann.heard()
    await game.tick(36)
    assert [alert["kind"] for alert in await alerts(game)] == ["sos"]


@pytest.mark.parametrize("ended", [False, True], ids=["running", "ended"])
async def test_in_a_recall_positions_go_to_the_host_alone_and_into_no_journal(game, ended):
    ann, bob = await game.under_way()
    if ended:
        await game.command("end")
    await game.command("recall", **north(100), text="The gate")
    stored = game.journal().read_bytes()
    await ann.walk_to({**north(777), "accuracyMeters": 80})
    await game.tick(3)

    world = (await bob.heard("world"))[-1]["world"]
    assert (world["recall"], world["players"]) == ({"position": north(100), "text": "The gate"}, [])
    assert world["paused"] != ended
    assert (await ann.heard("world"))[-1]["world"]["you"]["position"] == north(777)
    assert (await game.player(ann))["lastFix"] == {**north(777), "accuracyMeters": 80, "ageMs": 3000}
    assert game.journal().read_bytes() == stored

    await game.command("close")
    assert "recall" not in (await bob.heard("world"))[-1]["world"]
    for command in ("next_game",) if ended else ("end", "next_game"):
        await game.command(command)
    assert (await game.player(ann))["lastFix"] is None


async def test_in_a_recall_no_objective_points_at_another_player(server):
    hunt = "objectives: [{text: Hunt, navigation: {target: {kind: player, id: p2}}}]"
    game = await server.host(ruleset=None, source=POKE.read_text() + hunt)
    ann, _ = await game.under_way()
    await game.command("pause")
    assert (await ann.heard("world"))[-1]["world"]["you"]["objective"]["navigation"]
    await game.command("recall", **PARK)
    assert (await ann.heard("world"))[-1]["world"]["you"]["objective"]["navigation"] is None


async def test_a_recall_outlasts_next_game_and_ends_when_a_game_starts_where_people_now_are(game):
    await game.command("recall", **PARK)
    assert await game.refusal("resume") == "not_paused"
    ann, _ = await game.phone("Ann", at=10), await game.phone("Bob", at=20)
    await game.command("next_game")
    assert (await game.world())["recall"]["position"] == PARK
    assert not any(isinstance(record, ShortFix) for record in read_journal(game.journal(2)).records)
    await game.command("start")
    assert "recall" not in await game.world()
    await game.command("recall", **PARK)
    await game.tick(10)
    await ann.walk_to(north(30))
    await game.command("resume")
    assert "recall" not in await game.world()
    assert (await game.player(ann))["position"] == pytest.approx(north(30), abs=1e-6)
    assert replay(game.journal(2)).save() == game.session.game.save()


async def test_after_the_end_a_position_is_kept_nowhere(game):
    ann, _ = await game.under_way()
    await game.command("end")
    await ann.walk_to(north(777))
    await game.command("recall", **PARK)
    assert (await game.player(ann))["position"] == north(0)
