"""What waited on a phone, or on the network, counts once and at the time it was made."""

import pytest

from tests.engine.test_late_play import QUIZ, QUIZ_ANSWERS, walk
from tests.server.harness import NOON
from tests.server.late_phone import (
    at,
    entries_of,
    line_course,
    pass_time,
    runs_of,
    send_all,
    send_batch,
    started,
)
from tests.server.restarts import on
from wage.engine import inputs
from wage.journal import read_journal

OAK = {"id": "oak", "actionId": "check_in", "payload": {"answer": "oak"}}
AT_THE_OAK = [{"ageMs": 9000, "position": at(0, 110)}, {"ageMs": 8000, "action": OAK}]


def stored(game, kind=inputs.LateFix):
    records = read_journal(game.journal()).records
    return [one.input for one in records if isinstance(getattr(one, "input", None), kind)]


async def score(game):
    return (await game.world())["scoreboard"][0]["score"]


async def test_a_phone_is_told_of_late_play_and_of_the_servers_time(server):
    _, ann = await started(server)
    assert (ann.welcome["setup"]["latePlay"], ann.welcome["serverMs"]) == (True, NOON * 1000)
    server.clock.now += 1
    await ann.send("ping")
    assert (await ann.next("pong"))["serverMs"] == NOON * 1000 + 1000


async def test_a_wrong_answer_that_uses_an_attempt_is_reported_each_time_it_is_sent(server):
    game, ann = await started(server, "quiz_trail")
    assert ann.welcome["setup"]["lateVerbs"] == ["check_in"]
    await pass_time(game, 20)
    six = {"id": "six", "actionId": "check_in", "payload": {"answer": "6"}}
    entries = [{"ageMs": 9000, "position": at(105, 34)}, {"ageMs": 8000, "action": six}]
    assert [await send_all(ann, entries) for _ in range(2)] == [["wrong_answer"]] * 2
    assert len(stored(game, inputs.Act)) == 1


async def test_a_run_counts_and_nothing_after_its_finish_is_stored(server):
    game, ann = await started(server)
    await pass_time(game, 500)
    home = [{"ageMs": age, "position": at(900, 900)} for age in (4000, 2000)]
    assert await send_all(ann, entries_of(line_course(), 499.6) + home) == []
    ((start_ms, finish_ms, punches),) = runs_of(game)
    assert (len(punches), await score(game)) == (6, finish_ms - start_ms)
    assert max(fix.x for fix in stored(game)) < 200
    assert game.session.seats[ann.id].position.lat < at(0, 0)["lat"]


@pytest.mark.parametrize("same_id", [True, False])
@pytest.mark.parametrize("restart", [True, False])
async def test_a_batch_that_is_sent_again_counts_once(server, crash, same_id, restart):
    game, ann = await started(server, "quiz_trail")
    await pass_time(game, 200)
    entries = entries_of(walk(QUIZ[:3], seed=1, answers=QUIZ_ANSWERS), 199.6)
    first = await send_batch(ann, entries, id="first")
    before = stored(game), stored(game, inputs.Act), await score(game)
    assert (len(before[1]), before[2]) == (2, 10)
    if restart:
        game = on(await crash(server), game)
        ann = await game.phone(token=ann.token)
    again = [{**entry, "ageMs": entry["ageMs"] - 700} for entry in entries]
    ack = await send_batch(ann, again, id="first" if same_id else "second")
    assert [one["id"] for one in ack["refused"]] == [one["id"] for one in first["refused"]]
    assert (stored(game), stored(game, inputs.Act), await score(game)) == before


async def test_what_did_arrive_live_is_skipped(server):
    game, ann = await started(server, "quiz_trail")
    for y in (106, 108):
        await ann.walk_to(at(0, y))
        await game.tick(2)
    await ann.act("check_in", "oak", answer="oak")
    await game.tick(10)
    fixes = [{"ageMs": age, "position": at(0, y)} for age, y in [(13_500, 106), (11_500, 108), (5000, 111)]]
    ack = await send_batch(ann, [*fixes[:2], {"ageMs": 9500, "action": OAK}, fixes[2]])
    assert (ack["refused"], [fix.y for fix in stored(game)], await score(game)) == ([], [111], 10)


async def test_a_batch_for_another_game_or_one_without_late_play_is_answered_and_dropped(server):
    game, ann = await started(server, "quiz_trail")
    await pass_time(game, 20)
    assert (await send_batch(ann, AT_THE_OAK, gameNumber=2))["refused"][0]["code"] == "other_game"
    assert stored(game) == []
    ann, _ = await (poke := await server.host()).under_way()
    await poke.tick(10)
    assert (await send_batch(ann, AT_THE_OAK))["refused"][0]["code"] == "too_late"
    assert "latePlay" not in ann.welcome["setup"]


async def test_only_a_batch_may_be_large_and_it_has_limits(start_server):
    _, ann = await started(await start_server(late_batches_per_minute=2))
    fix = {"ageMs": 123_456, "position": {**at(1.234567, 7.654321, 4.567), "headingDegrees": 12.3}}
    assert "waitMs" not in await send_batch(ann, [fix] * 200)
    assert (await send_batch(ann, [fix] * 201))["code"] == "bad_message"
    assert await ann.refusal("ping", padding="x" * 20_000) == "bad_message"
    assert (await send_batch(ann, []))["waitMs"] == 30_001
    assert (await send_batch(ann, []))["code"] == "too_fast"


async def test_a_stalled_fix_and_press_count_at_their_own_time(server):
    game, ann = await started(server, "quiz_trail")
    await ann.send("ping", clockMs=0)
    await ann.next("pong")
    await game.tick(25)
    await ann.send("location", position=at(0, 110), clockMs=4500)
    await ann.send("action", **OAK, clockMs=5500)
    await ann.send("location", position=at(0, 60), clockMs=25_000)
    await ann.next("ack")
    await game.session.late_queue.drained()
    assert runs_of(game)[0][2] == [("one", 6000, 10)]
    assert [fix.y for fix in stored(game, inputs.Fix)] == [60]


async def test_a_phones_clock_that_has_stood_still_does_not_make_it_late_for_good(server):
    game, ann = await started(server)
    await ann.send("ping", clockMs=0)
    await ann.next("pong")
    await game.tick(20)
    for second in range(0, 12, 2):
        await ann.send("location", position=at(0, second), clockMs=second * 1000)
        await ann.heard()
        await game.tick(2)
    assert [fix.y for fix in stored(game, inputs.Fix)] == [6, 8, 10]


async def test_the_host_sees_where_a_late_track_has_reached(server):
    game, ann = await started(server)
    await ann.walk_to(at(0, 0))
    await pass_time(game, 100)
    await send_batch(ann, [{"ageMs": 50_000, "position": at(0, 70)}], more=True)
    seen = await game.player(ann)
    assert (seen["lastFix"]["lat"], seen["lastFix"]["ageMs"]) == (pytest.approx(at(0, 70)["lat"]), 50_000)
    assert game.session.game.player(ann.id).position == (0, 0)


async def test_chat_and_an_sos_say_when_they_were_made_and_count_once(server, crash):
    game, ann = await started(server)
    await ann.say("Lost", channel="gm", ageMs=60_000)
    await ann.send("sos", id="help", ageMs=90_000, position=at(0, 0))
    await ann.next("ack")
    console = await game.console()
    alert = await console.next("alert")
    assert (console.history[0]["madeAt"], alert["madeAt"]) == (NOON * 1000 - 60_000, NOON * 1000 - 90_000)
    await game.command("ack_alert", id=alert["id"])

    game = on(await crash(server, down=600), game)
    await game.session.late_queue.drained()
    ann = await game.phone(token=ann.token)
    await ann.say("Lost", channel="gm", ageMs=660_000)
    await ann.send("sos", id="help", ageMs=690_000)
    await ann.next("ack")
    console = await game.console()
    assert (len(console.history), await console.heard("alert")) == (1, [])


async def test_a_late_answer_can_be_undone_and_redone(server):
    game, ann = await started(server, "quiz_trail")
    console = await game.console()
    await pass_time(game, 20)
    await send_batch(ann, AT_THE_OAK)
    (seq,) = {line["seq"] for line in await console.heard("log") if line.get("undoable")}
    await game.command("undo", seq=seq)
    assert await score(game) == 0
    await game.command("redo", seq=seq)
    assert runs_of(game)[0][2] == [("one", 13_000, 10)]
