"""A server that was away is a dead spot, and no pattern of dead spots changes a result."""

from random import Random

import pytest

from tests.engine.test_late_play import COURSES, outages_in, walk
from tests.server.late_phone import (
    at,
    entries_of,
    entry_of,
    line_course,
    pass_time,
    runs_of,
    send_all,
    started,
)
from tests.server.restarts import on
from wage.journal import replay


class Runner:
    """Plays a script through a socket. What it sent just before an outage, it sends again."""

    def __init__(self, game, phone, rng):
        self.game, self.phone, self.token, self.rng = game, phone, phone.token, rng
        self.queue, self.unconfirmed = [], []

    async def play(self, script, outages=(), down=range(0), crash=None):
        for second in range(max(script) + 3):
            made = [(second, entry_of(given)) for given in script.get(second, ())]
            if down and second == down.stop:
                self.game = on(await crash(self.game.server, down=len(down)), self.game)
                await self.game.session.late_queue.drained()
            if second not in down:
                self.game.server.clock.now += 0.375
            if second in down or any(second in outage for outage in outages):
                self.queue += self.unconfirmed + made
                self.phone, self.unconfirmed = None, []
            else:
                await self.reconnect(second)
                await self.send_live(made)
            if second not in down:
                await pass_time(self.game, 0.625)
        self.game.server.clock.now += 0.375
        await self.reconnect(second + 1)
        world = await self.game.world()
        return world["scoreboard"], world["result"], runs_of(self.game)

    async def reconnect(self, now):
        if self.phone is None:
            self.phone = await self.game.phone(token=self.token)
            entries = [{"ageMs": (now - second) * 1000, **entry} for second, entry in self.queue]
            if self.rng.random() < 0.3:  # The first batch is stored, and its answer is lost.
                await send_all(self.phone, entries[:200])
            await send_all(self.phone, entries)
            self.queue = []

    async def send_live(self, made):
        for _, entry in made:
            await self.phone.send(
                "location" if "position" in entry else "action", **entry.get("action", entry)
            )
        self.unconfirmed = (self.unconfirmed + made)[-3:]
        if made:
            await self.phone.heard()


@pytest.mark.parametrize("name", COURSES)
async def test_outages_and_a_restart_give_the_same_result_as_none(server, crash, name):
    ruleset, options, spots, answers = COURSES[name]
    script = walk(spots, seed=len(name), answers=answers)

    async def run(rng, *trouble):
        runner = Runner(*await started(server, ruleset, **options), rng)
        result = await runner.play(script, *trouble)
        assert replay(runner.game.journal().read_bytes()).digest() == runner.game.session.game.digest()
        if runner.game.server is not server:
            await runner.game.request("DELETE")
        await server.as_host("DELETE", f"/api/sessions/{runner.game.code}")
        return result

    expected = await run(Random(0))
    assert expected[2][0][2]
    for seed in range(3):
        rng = Random(f"{name} {seed}")
        outages, begins = outages_in(script, rng), rng.randrange(1, max(script))
        down = range(begins, min(begins + rng.choice([4, 20, 90, 1000]), max(script) + 2))
        assert await run(rng, outages, down, crash) == expected, (seed, outages, down)


async def test_after_a_restart_the_clock_has_run_on_and_only_a_phone_that_stays_away_alerts(server, crash):
    game, ann, bob = await started(server, names=("Ann", "Bob"))
    await game.tick(3)
    game = on(await crash(server, down=600), game)
    await game.command("team_choice", on=False)
    overview = await game.overview()
    assert (overview["world"]["tick"], overview["group"]["waitingForPhones"], overview["alerts"]) == (
        603,
        None,
        [],
    )
    ann = await game.phone(token=ann.token)
    for _ in range(16):
        await ann.heard()
        await game.tick(2)
    assert [alert["playerId"] for alert in (await game.overview())["alerts"]] == [bob.id]


@pytest.mark.parametrize(("paused", "down"), [(True, 600), (False, 13 * 3600)])
async def test_no_time_is_made_up_in_a_pause_or_after_too_long(server, crash, paused, down):
    game, _ = await started(server)
    await game.command("keep", until=server.sessions.settings.now_ms() + 86_400_000)
    await game.tick(3)
    if paused:
        await game.command("pause")
    game = on(await crash(server, down=down), game)
    await pass_time(game, 1)
    assert (await game.world())["tick"] == (3 if paused else 4)


async def test_a_queue_that_arrives_as_the_server_wakes_waits_for_the_missed_seconds(server):
    game, ann = await started(server)
    server.clock.slept += 500
    await send_all(ann, entries_of(line_course(), 499.6))
    other, bob = await started(server)
    await pass_time(other, 500)
    await send_all(bob, entries_of(line_course(), 499.6))
    assert runs_of(game) == runs_of(other)
    assert len(runs_of(game)[0][2]) == 6


async def test_phones_that_fall_silent_together_do_not_stop_the_clock(server):
    game, *_ = await started(server, "scavenger_hunt", names=("Ann", "Bob", "Cy"))
    await game.tick(20)
    assert (await game.world())["tick"] == 20


async def test_what_is_done_while_the_disk_is_full_counts_afterwards_at_its_own_time(server):
    game, ann = await started(server, "quiz_trail")
    server.disk.full = True
    await game.tick(10)
    await ann.send("location", position=at(0, 110))
    await ann.send("action", id="oak", actionId="check_in", payload={"answer": "oak"})
    assert await ann.heard("ack", "error") == []
    await game.tick(50)
    server.disk.full = False
    await game.tick()
    await pass_time(game, 1)
    assert (await ann.next("ack", "error"))["type"] == "ack"
    assert ((await game.world())["tick"], runs_of(game)[0][2]) == (62, [("one", 11_000, 10)])
