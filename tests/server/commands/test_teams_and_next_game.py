"""Teams, companions, seeing as a player, and one game after another."""

from collections import Counter

import pytest

from tests.server.harness import NOON, PARK, POKE, north

DAY_MS = 86_400_000


async def test_players_choose_teams_in_the_lobby_while_the_host_allows_it(game):
    ann, console = await game.phone("Ann", at=0), await game.console()
    await ann.send("choose_team", teamId="blue")
    assert (await ann.next("world"))["world"]["you"]["teamId"] == "blue"
    await console.heard()
    await game.command("team_choice", on=False)
    assert (await ann.next("setup"))["setup"]["teamChoice"] is False
    assert (await console.next("group"))["group"]["teamChoice"] is False
    assert await ann.refusal("choose_team", teamId="red") == "no_team_choice"
    await game.phone("Bob", at=5, teamId="blue")
    assert await game.roster("teamId") == ["blue", "red"]
    await game.command("team_choice", on=True)
    await game.command("start")
    assert await ann.refusal("choose_team", teamId="red") == "already_started"


async def test_a_ruleset_that_pins_people_to_a_team_leaves_no_choice(server):
    game = await server.host(ruleset=None, source=POKE.read_text() + "teamAssignment: {humanTeamId: blue}")
    ann = await game.phone("Ann", teamId="red")
    assert (ann.welcome["setup"]["teamChoice"], await game.roster("teamId")) == (False, ["blue"])
    assert await game.refusal("shuffle_teams") == "no_teams"
    await game.command("next_game", teams="swap")
    assert await game.roster("teamId") == ["blue"]


@pytest.mark.parametrize("command", [{"type": "shuffle_teams"}, {"type": "next_game", "teams": "shuffle"}])
async def test_a_shuffle_makes_even_teams_of_those_in_play(game, command):
    phones = [await game.phone(name, teamId="red") for name in "ABCDEF"]
    for phone in phones[:2]:
        await game.command("bench", playerId=phone.id, on=True)
    await game.command(**command)
    assert Counter((await game.roster("teamId"))[2:]) == {"red": 2, "blue": 2}


async def test_companions_are_listed_changed_and_kept_for_the_next_game(game):
    ann = await game.phone("Ann", companions=["  Di  Di ", ""])
    assert ann.welcome["roster"][0]["companions"] == ["Di Di"]
    await ann.send("companions", names=["Ann", "Ed"])
    assert await ann.refusal("companions", names=["x"] * 11) == "too_many_companions"
    assert await ann.refusal("companions", names=["a\x1b"]) == "bad_name"
    assert (await game.request_join("Bob", companions=["x" * 33])).answer["code"] == "bad_name"
    await game.command("next_game")
    assert await game.roster("companions") == [["Ann", "Ed"]]
    await ann.send("companions", names=[])
    await ann.heard()
    assert await game.roster("companions") == [None]


async def test_a_console_sees_just_what_a_player_does_until_it_stops_looking(game):
    ann, bob = await game.under_way()
    console = await game.console()
    assert await console.refusal("see_as", playerId="p9") == "unknown_player"
    assert await bob.refusal("see_as", playerId=ann.id) == "not_gm"
    await console.send("see_as", playerId=ann.id)
    assert (await console.next("seen_by"))["setup"] == ann.welcome["setup"]
    await game.tick()
    world = (await ann.heard("world"))[-1]["world"]
    assert await console.heard("seen_by") == [{"type": "seen_by", "playerId": ann.id, "world": world}]
    await console.send("see_as", playerId=None)
    await console.heard()
    await game.tick()
    assert await console.heard("seen_by") == []


async def test_a_fix_grows_old_in_a_quiet_lobby(game):
    ann = await game.phone("Ann", at=0)
    await game.tick(7)
    assert (await game.player(ann))["lastFix"]["ageMs"] == 7000


async def test_a_rematch_keeps_bots_tuning_and_the_bench_and_may_swap_sides(game):
    cy = await game.phone("Cy", teamId="blue")
    await game.command("bench", playerId=cy.id, on=True)
    await game.command("add_bots", classId="stroller", count=1)
    await game.command("tune", classId="stroller", key="speedMps", value=3)
    await game.under_way()
    before = dict(zip(await game.roster(), await game.roster("teamId"), strict=True))
    await game.command("end")
    await game.command("next_game", teams="swap")
    *people, _ = (await game.overview())["roster"]
    assert [(p["name"], p.get("benched")) for p in people] == [("Cy", True), ("Bob", None), ("Ann", None)]
    assert all(person["teamId"] != before[person["name"]] for person in people)
    assert (await game.world())["players"][-1]["tuning"] == {"speedMps": 3}
    await game.command("next_game", ruleset="tag")
    assert "stroller" not in await game.roster("classId")


async def test_the_next_game_has_the_teams_that_the_host_made_and_not_those_that_rules_did(server):
    defect = "      - {kind: set_team, target: same, teamId: blue}"  # one more thing that a cheer does
    game = await server.host(ruleset=None, source=POKE.read_text() + defect)
    ann, bob = await game.under_way()
    await game.command("assign", playerIds=[bob.id], teamId="red")
    await ann.act("cheer", "a")
    await game.tick()
    assert await game.roster("teamId") == ["blue", "red"]
    await game.command("end")
    await game.command("next_game")
    assert await game.roster("teamId") == ["red", "red"]


async def test_everyone_takes_a_turn_at_the_first_role(server):
    roles = POKE.read_text().replace("  - {score: 0}", "  - {score: 0, it: true}\n  - {score: 0, it: false}")
    game = await server.host(ruleset=None, source=roles)
    for name in "ABC":
        await game.phone(name, at=0)
    turns = []
    for _ in range(4):
        turns += [player["id"] for player in (await game.world())["players"] if player["state"]["it"]]
        for command in ("start", "end", "next_game"):
            await game.command(command)
    assert turns == ["p1", "p2", "p3", "p1"]


async def test_the_evening_counts_each_persons_games_and_wins(server):
    game = await server.host(options={"seconds": 2})
    ann, bob, cy = [await game.phone(name, at=0) for name in ("Ann", "Bob", "Cy")]
    assert await cy.heard("evening") == []
    for winner in (bob, ann):
        await game.command("start")
        await winner.act("cheer", "a")
        await game.tick(2)
        await game.command("bench", playerId=cy.id, on=True)
        await game.command("next_game")
    await game.command("rename", playerId=ann.id, name="Annie")
    await game.command("kick", playerId=bob.id)
    evening = (await cy.heard("evening"))[-1]["evening"]
    assert evening["games"] == [
        {"number": 1, "name": "Poke", "winners": [bob.id], "winnerNames": ["Bob"], "teamNames": ["Blue"]},
        {"number": 2, "name": "Poke", "winners": [ann.id], "winnerNames": ["Annie"], "teamNames": ["Red"]},
    ]
    assert [(s["name"], s["played"], s["wins"], s["rank"]) for s in evening["standings"]] == [
        ("Annie", 2, 1, 1),
        ("Bob", 2, 1, 1),
        ("Cy", 1, 0, 3),
    ]
    assert (await (await game.console()).receive())["evening"] == evening


async def test_the_next_game_is_not_told_where_people_were_long_ago(game):
    ann, _ = await game.under_way()
    await game.command("end")
    await game.tick(40)
    await ann.walk_to(north(60))
    await game.command("next_game")
    assert (await game.player(ann))["position"] is None


@pytest.mark.parametrize("until", ["2030-06-03T14:00:00+02:00", "2030-06-03T12:00", NOON * 1000 + 2 * DAY_MS])
async def test_a_kept_session_is_not_idle_until_its_time(server, until):
    game = await server.host(keepUntil=until)
    [card] = (await server.as_host("GET", "/api/sessions")).json()
    assert card["keepUntil"] == (await game.overview())["group"]["keepUntil"] == "2030-06-03T12:00:00.000Z"
    server.clock.now += 2 * 86_400 - 1
    assert not game.session.idle.is_expired
    server.clock.now += 1
    assert game.session.idle.is_expired


async def test_a_session_is_kept_for_90_days_at_most_and_can_be_let_go(server, game):
    for until, code in [
        (NOON * 1000 - 1, "bad_keep_until"),
        (NOON * 1000 + 90 * DAY_MS + 60_000, "bad_keep_until"),
        ("0001-01-01T00:00+23:00", "bad_keep_until"),
        ("Saturday", "bad_request"),
        (True, "bad_request"),
    ]:
        assert await game.refusal("keep", until=until) == code
        response = await server.create(ruleset="poke", placement=PARK, keepUntil=until)
        assert (response.status_code, response.json()["error"]["code"]) == (422, code)
    await game.command("keep", until=NOON * 1000 + 90 * DAY_MS)
    server.clock.now += 3600
    assert not game.session.idle.is_expired
    await game.command("keep", until=None)
    server.clock.now += 3600
    assert game.session.idle.is_expired


async def test_groups_stay_together_in_a_game_with_as_many_teams_of_other_names(server):
    game = await server.host(ruleset="capture_the_flag")
    for name in "Ann", "Bob", "Cy":
        await game.phone(name, teamId="blue" if name == "Cy" else "red")
    await game.command("next_game", ruleset="turf")
    assert await game.roster("teamId") == ["orange", "orange", "purple"]
