import pytest

from tests.server.harness import PARK, north
from wage.journal import replay


def toasts(messages):
    return [(message["number"], message["event"]["text"]) for message in messages]


async def test_an_action_from_too_far_is_refused_with_the_distance_and_counts_after_a_walk(game):
    ann, bob = await game.phone("Ann", at=0), await game.phone("Bob", at=30)
    await game.command("start")
    refusal = await ann.act("poke", "a", targetId=bob.id)
    assert (refusal["code"], refusal["id"]) == ("out_of_range", "a")
    assert refusal["details"]["distanceMeters"] == pytest.approx(30, abs=0.1)
    assert refusal["details"]["rangeMeters"] == 10
    await game.tick(10)
    await ann.walk_to(north(25))
    assert (await ann.act("poke", "a", targetId=bob.id))["type"] == "ack"
    await game.tick()
    assert toasts(await bob.heard("event"))[-1][1] == "Poked by Ann"


async def test_an_action_and_a_command_show_without_waiting_for_a_tick(game):
    ann, bob = await game.under_way()
    console = await game.console()
    await ann.act("cheer", "a")
    assert "cheer" not in [offer["verb"] for offer in (await ann.next("world"))["world"]["you"]["offers"]]
    await game.command("pause")
    for client in (ann, bob, console):
        assert (await client.heard("world"))[-1]["world"]["paused"] is True


async def test_an_action_id_is_applied_once_across_sockets_and_games(game):
    ann, _ = await game.under_way()
    ack = await ann.act("cheer", "a")
    await game.tick()
    assert await ann.act("cheer", "a") == ack
    ann = await game.phone(token=ann.token)
    assert await ann.act("cheer", "a") == ack
    await game.tick()
    assert (await game.player(ann))["state"]["score"] == 1
    for command in ("end", "next_game", "start"):
        await game.command(command)
    assert await ann.act("cheer", "a") == ack
    await game.tick()
    assert (await game.player(ann))["state"]["score"] == 0


async def test_two_players_may_use_the_same_action_id(game):
    ann, bob = await game.under_way()
    assert (await bob.act("cheer", "1"))["seq"] + 1 == (await ann.act("cheer", "1"))["seq"]


async def test_a_resume_resends_the_events_that_were_missed_up_to_the_limit(start_server):
    game = await (await start_server(events=3)).host()
    ann, bob = await game.under_way()

    async def cheer(times):
        for _ in range(times):
            await ann.send("action", actionId="cheer")
            await ann.heard()
            await game.tick()

    await cheer(1)
    [(seen, _)] = toasts(await bob.heard("event"))
    await bob.socket.close()
    await cheer(2)
    bob = await game.phone(token=bob.token)
    assert toasts(await bob.heard("event")) == [(seen + 1, "Cheer 2"), (seen + 2, "Cheer 3")]
    await cheer(2)
    bob = await game.phone(token=bob.token, lastEvent=seen + 3)
    assert toasts(await bob.heard("event")) == [(seen + 4, "Cheer 5")]
    bob = await game.phone(token=bob.token, lastEvent=0)
    assert [text for _, text in toasts(await bob.heard("event"))] == ["Cheer 3", "Cheer 4", "Cheer 5"]


async def test_the_log_goes_to_consoles_alone_and_again_to_one_that_opens_later(game):
    early = await game.console()
    ann, bob = await game.under_way()
    await ann.act("poke", "a")
    await game.tick()
    lines = await early.heard("log")
    assert "Ann poked Bob" in [line["text"] for line in lines]
    assert await (await game.console()).heard("log") == lines
    assert await bob.heard("log") == []


@pytest.mark.parametrize("sign_of_life", [{"type": "ping"}, {"type": "location", "position": PARK}])
async def test_a_silent_phone_goes_stale_and_is_fresh_when_it_speaks(game, sign_of_life):
    ann, bob = await game.under_way()
    await game.tick(29)
    await bob.heard()
    assert not (await game.player(ann)).get("stale")
    await game.tick()
    assert (await game.player(ann))["stale"] is True
    assert not (await game.player(bob)).get("stale")
    await ann.send_raw(sign_of_life)
    await ann.send("action")
    await ann.next("error")
    assert not (await game.player(ann)).get("stale")


async def test_a_phone_whose_gps_has_stopped_is_stale_whatever_it_sends_until_it_has_a_fix(game):
    ann, _ = await game.under_way()

    async def as_the_host_sees_ann():
        entry = (await game.overview())["roster"][0]
        return entry["online"], entry.get("gpsStopped"), (await game.player(ann))["stale"]

    await ann.send("ping", gpsStopped=True)
    await ann.next("pong")
    assert await as_the_host_sees_ann() == (True, True, False)
    await game.tick(30)
    await ann.send("chat", text="Still here", id=1)
    await ann.next("ack")
    assert await as_the_host_sees_ann() == (True, True, True)
    await ann.send("location", position=PARK)
    await ann.send("chat", text="Back", id=2)
    await ann.next("ack")
    assert await as_the_host_sees_ann() == (True, None, False)


async def test_people_keep_their_places_on_earth_when_the_map_is_placed_far_from_the_first_fix(server):
    game = await server.host(placement=None)
    sydney = {"lat": -33.86, "lng": 151.2}
    ann, bob = await game.phone("Ann"), await game.phone("Bob")
    await ann.walk_to(sydney)
    await bob.walk_to(north(20))
    assert (await game.player(ann))["position"] == pytest.approx(sydney, abs=1e-6)
    await game.command("place", **PARK)
    assert (await game.player(bob))["position"] == pytest.approx(north(20), abs=1e-6)
    assert (await bob.next("setup"))["setup"]["map"]["zones"][0]["id"] == "field"


@pytest.mark.parametrize(("lat", "lng"), [(-51.5, 179.85), (90, 0), (-90, -180)])
async def test_a_fix_from_the_ends_of_the_earth_does_no_harm(game, lat, lng):
    ann = await game.phone("Ann")
    await ann.walk_to({"lat": lat, "lng": lng, "accuracyMeters": 4e7, "headingDegrees": 360})
    await game.tick()
    assert len(await ann.heard("world")) == 1
    assert replay(game.journal()).save() == game.session.game.save()


async def test_a_location_after_the_end_is_dropped_without_a_word(game):
    ann, _ = await game.under_way()
    seq = (await game.command("end"))["seq"]
    await ann.walk_to(north(1))
    assert game.session.journal.seq == seq


async def test_a_game_of_tag_played_by_the_clock_replays_to_the_same_state(start_server):
    server = await start_server(tick_seconds=0.01)
    game = await server.host(ruleset="tag")
    await game.command("set_options", options={"roundSeconds": 130})
    ann, bob = await game.phone("Ann", at=0), await game.phone("Bob", at=4, binary=False)
    await game.command("start")
    assert (await ann.act("tag", "first"))["type"] == "ack"
    await game.command("add_bots", classId=(await game.overview())["setup"]["botClasses"][0]["id"], count=2)
    steps = 0
    while (world := (await ann.next("world"))["world"])["status"] != "ended":
        steps += 1
        server.clock.now += 0.7
        for phone in (ann, bob):
            await phone.send("location", position={**north(steps % 7), "accuracyMeters": 4.567})
            await phone.send("action", actionId="tag", id=str(steps))
    assert world["result"]["winners"]
    await ann.heard()
    await bob.heard()
    exported = (await game.request("GET", "/journal")).content
    assert replay(exported).save() == replay(game.journal()).save() == game.session.game.save()
