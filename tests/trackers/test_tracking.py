"""Which of a tracker's fixes count, and how it shares a player with the page."""

import pytest

from tests.server.harness import PARK, eventually, north
from tests.trackers.tracked_player import location


@pytest.mark.parametrize(("age", "where"), [(30, 5), (-30, 5), (31, None), (-31, None), (86_400, None)])
async def test_a_phones_clock_may_be_half_a_minute_off(ann, age, where):
    assert await ann.post(5, age) == where


async def test_a_fix_older_than_the_last_moves_nobody(game, ann):
    assert await ann.post(5) == 5
    await game.tick(2)
    assert await ann.post(10, age=3) == 5
    assert await ann.post(15) == 15


async def test_two_fixes_in_one_second_both_count(ann):
    assert [await ann.post(5), await ann.post(7)] == [5, 7]


async def test_a_fix_from_the_future_does_not_hold_up_true_ones(ann):
    assert await ann.post(5, age=-3600, created_at=ann.now) is None
    assert await ann.post(10) == 10


async def test_a_wild_fix_said_again_is_not_believed(game, ann):
    await ann.post(0)
    await game.tick()
    wild = ann.location(2000)
    for _ in range(5):
        assert await ann.send({**wild, "created_at": ann.now}) == 0
        await game.tick(5)


async def test_a_still_iphone_stays_fresh_by_repeating_its_last_fix(game, ann):
    await game.command("start")
    fix = ann.location(5)
    for _ in range(15):
        await ann.send({**fix, "t": "t", "created_at": ann.now})
        await game.tick(5)
        assert not await ann.is_stale()
    await game.tick(25)
    assert await ann.is_stale()
    await ann.send({**fix, "t": "t", "created_at": ann.now})
    assert not await ann.is_stale()


async def test_a_still_iphone_is_placed_in_the_next_game(game, ann):
    fix = ann.location(5)
    await ann.send(fix)
    await game.command("start")
    await game.command("end")
    await game.tick(40)
    await game.command("next_game")
    assert await ann.send({**fix, "created_at": ann.now}) == 5


async def test_an_old_fix_that_is_sent_now_keeps_its_player_fresh_and_moves_nobody(game, ann):
    await game.tick(40)
    assert await ann.post(5, age=600, created_at=ann.now) is None
    assert not await ann.is_stale()


async def test_a_wrong_clock_does_not_keep_a_player_fresh_where_they_no_longer_are(game, ann):
    await game.tick(40)
    await ann.post(5, age=3600)
    assert await ann.is_stale()


async def test_the_phone_and_the_host_learn_how_the_tracker_is_doing_and_nobody_else_does(game, ann):
    bob = await game.phone("Bob")

    async def told():
        await game.tick()
        return [m["status"] for m in await ann.page.heard("tracker_status")], await game.roster("tracker")

    assert await told() == ([], [None, None])
    await ann.post(5, age=3600)
    assert await told() == (["mistimed"], ["mistimed", None])
    await ann.post(5)
    assert await told() == (["heard"], ["heard", None])
    assert await told() == ([], ["heard", None])
    await game.tick(30)
    assert await told() == (["silent"], ["silent", None])
    assert await (await game.phone(token=ann.page.token)).heard("tracker_status") == [
        {"type": "tracker_status", "status": "silent"}
    ]
    assert "tracker" not in str(await bob.heard())


async def test_the_page_leads_while_open_and_the_tracker_while_locked(game, ann):
    async def second(page=None):
        await game.tick()
        if page is not None:
            await ann.page.walk_to(north(page))
        return await ann.post(8)

    open_page = [await second(0 if tick % 2 == 0 else None) for tick in range(7)]
    locked = [await second() for _ in range(6)]
    unlocked = [await second(1), await second(), await second(1)]
    assert (open_page, locked, unlocked) == ([0] * 7, [0, 0, 0, 0, 8, 8], [1, 1, 1])


async def test_the_tracker_takes_over_at_once_when_the_page_closes(game, ann):
    await ann.page.walk_to(north(0))
    await ann.page.socket.close()
    await eventually(lambda: not game.session.subscribers.is_online(ann.page.id))
    assert await ann.post(8) == 8


async def test_the_tracker_does_not_take_a_player_back_to_before_the_pages_last_fix(game, ann):
    await ann.page.walk_to(north(20))
    await game.tick(6)
    assert await ann.post(0, age=15) == 20
    assert await ann.post(25) == 25


async def test_the_last_steps_before_standing_still_are_not_lost_in_the_hand_over(game, ann):
    await ann.page.walk_to(north(0))
    await game.tick(3)
    fix = ann.location(9)
    assert await ann.send(fix) == 0
    await game.tick(5)
    assert await ann.send({**fix, "created_at": ann.now}) == 9


async def test_a_page_with_only_a_rough_position_leaves_the_player_to_the_tracker(game, ann):
    rough = {**north(900), "accuracyMeters": 2000}
    await ann.page.walk_to(rough)
    assert (await game.player(ann.page))["fixProblem"] == "inaccurate"
    assert await ann.post(5) == 5
    await ann.page.walk_to(rough)
    assert "fixProblem" not in await game.player(ann.page)


async def test_after_the_end_a_position_is_kept_only_in_a_recall(game, ann):
    await game.command("start")
    await game.command("end")
    await ann.post(5)
    assert game.session.seats[ann.page.id].position is None
    await game.command("recall", **PARK)
    seq = game.session.journal.seq
    assert await ann.post(10) == 10
    assert game.session.journal.seq == seq
    await game.command("close")
    await ann.post(15)
    assert game.session.seats[ann.page.id].position is None


@pytest.mark.parametrize("is_running", [True, False])
async def test_a_trackers_walk_keeps_only_a_running_game_from_going_idle(game, ann, is_running):
    if is_running:
        await game.command("start")
    await ann.post(0)
    game.server.clock.now += 3600
    await game.server.http.post(ann.url, json=location(100, ann.now))
    game.server.clock.now += 60
    assert game.session.idle.is_unused != is_running
