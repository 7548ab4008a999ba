"""What counts in the evening's standings and in the exports, and under which number."""

import csv
import io

import pytest


async def table(game, query):
    text = (await game.request("GET", f"/results?format=csv&{query}", timeout=60)).content.decode("utf-8-sig")
    return [(row["game"], row["name"], row["won"], row["note"]) for row in csv.DictReader(io.StringIO(text))]


async def records(game):
    return [
        (one["name"], one["played"], one["wins"]) for one in (await game.overview())["evening"]["standings"]
    ]


async def test_a_discarded_game_counts_for_nobody_until_it_is_restored(game):
    ann, _ = await game.under_way()
    await ann.act("cheer", "a")
    await game.tick()
    await game.command("discard")
    assert ((await game.world())["status"], await records(game)) == ("ended", [])
    [shown] = (await ann.heard("evening"))[-1]["evening"]["games"]
    assert (shown["discarded"], shown["winners"]) == (True, [])
    await game.command("correct", kind="set_state", target={"byId": "p2"}, key="score", value=5)
    await game.command("next_game")
    await game.command("start")
    await game.command("end")
    assert await records(game) == [("Ann", 1, 0), ("Bob", 1, 0)]
    assert await table(game, "game=1") == [("1", "Bob", "no", "discarded"), ("1", "Ann", "no", "discarded")]
    assert {row[0] for row in await table(game, "game=all")} == {"2"}
    await game.command("discard", gameNumber=1, on=False)
    assert await records(game) == [("Bob", 2, 1), ("Ann", 2, 0)]
    assert [one["number"] for one in (await game.overview())["evening"]["games"]] == [1, 2]


@pytest.mark.parametrize(("fields", "code"), [({}, "not_running"), ({"gameNumber": 7}, "unknown_game")])
async def test_only_a_game_that_was_played_can_be_discarded(game, fields, code):
    assert await game.refusal("discard", **fields) == code


async def test_a_lobby_that_never_started_takes_no_number(game):
    await game.phone("Ann", at=0), await game.phone("Bob", at=0)
    for command in ("next_game", "start", "end", "next_game", "next_game", "start", "end"):
        await game.command(command)
    games = (await game.overview())["evening"]["games"]
    assert [(one["number"], one["ordinal"]) for one in games] == [(2, 1), (4, 2)]
    assert [row[0] for row in await table(game, "game=all")] == ["1", "1", "2", "2"]


async def test_the_benched_and_the_removed_have_played_the_game(game):
    ann, bob, _ = [await game.phone(name, at=0) for name in ("Ann", "Bob", "Cy")]
    await game.command("start")
    await ann.act("cheer", "a")
    await game.tick()
    await game.command("bench", playerId=ann.id)
    await game.command("kick", playerId=bob.id)
    await game.tick(2)
    await game.command("end")
    assert await records(game) == [("Ann", 1, 1), ("Cy", 1, 1), ("Bob", 1, 0)]
    assert await table(game, "") == [
        ("1", "Ann", "yes", "benched"),
        ("1", "Cy", "yes", ""),
        ("1", "Bob", "no", "left"),
    ]


async def test_as_many_bots_are_added_as_there_is_room_for(server):
    game = await server.host(ruleset=None, source="{extends: poke, bots: [{id: stroller, maxCount: 12}]}")
    assert (await game.command("add_bots", classId="stroller", count=20))["added"] == 12
    assert len(await game.roster()) == 12
    assert await game.refusal("add_bots", classId="stroller") == "too_many_bots"
