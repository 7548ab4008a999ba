import pytest

from tests.server.harness import bearer
from tests.server.restarts import on

RACE = """
name: Race
version: 1
countdownSeconds: 60
options: [{id: secret, type: boolean, default: false}]
teams: [{id: red, name: Red, color: "#cc2222"}, {id: blue, name: Blue, color: "#2222cc"}, {id: empty}]
map: {zones: [{id: park, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 99}]}]}
scoring: {label: Laps, hidden: {option: secret}}
interactions: [{verb: lap, target: self}]
rules:
  - {id: lap, when: {kind: interaction, verb: lap}, do: {kind: increment_state, target: same, key: score}}
"""


@pytest.fixture
async def game(server):
    return await server.host(ruleset=None, source=RACE)


async def board_of(game, token):
    answer = await game.server.http.get(f"/api/sessions/{game.code}/board", headers=bearer(token))
    return answer.raise_for_status().json()


def rows(board):
    return [(row["name"], row["rank"], row["score"], row["won"]) for row in board["standings"]]


async def bob_leads(game):
    ann, bob = await game.under_way()
    await bob.act("lap", 1)
    await bob.say("A secret")
    await game.tick(2)
    return ann, bob


async def test_the_board_holds_the_standings_and_the_clock_and_nothing_else(server, game):
    link = await game.command("board")
    assert link["url"] == f"{server.url}/board#code={game.code}&token={link['token']}"
    await bob_leads(game)
    assert await board_of(game, link["token"]) == {
        "name": "Race",
        "gameNumber": 1,
        "status": "running",
        "elapsedMs": 2000,
        "remainingMs": 58_000,
        "scoring": {"by": "team", "order": "high", "label": "Laps", "format": None},
        "scoresHidden": False,
        "discarded": False,
        "provisional": False,
        "clockStopped": False,
        "standings": [
            {"id": "blue", "name": "Blue", "color": "#2222cc", "rank": 1, "score": 1, "won": False},
            {"id": "red", "name": "Red", "color": "#cc2222", "rank": 2, "score": 0, "won": False},
        ],
    }


async def test_one_link_outlasts_a_restart_and_follows_the_next_game(server, game, crash):
    token = (await game.command("board"))["token"]
    _, bob = await bob_leads(game)
    assert token.encode() not in game.journal().read_bytes()
    game = on(await crash(server), game)
    assert (await game.command("board"))["token"] == token
    assert (await board_of(game, token))["clockStopped"]

    await game.command("end")
    await game.command("kick", playerId=bob.id)
    assert rows(await board_of(game, token)) == [("Blue", 1, 1, True), ("Red", 2, 0, False)]
    await game.command("discard")
    assert rows(await board_of(game, token))[0] == ("Blue", 1, 1, False)
    await game.command("next_game", ruleset="tag")
    board = await board_of(game, token)
    assert (board["name"], board["status"], rows(board)) == ("Tag", "lobby", [("Ann", None, None, False)])


async def test_hidden_scores_reach_only_the_host_until_the_end(game):
    token = (await game.command("board"))["token"]
    await game.command("set_options", options={"secret": True})
    ann, _ = await bob_leads(game)
    assert rows(await board_of(game, token)) == [("Red", None, None, False), ("Blue", None, None, False)]
    assert (await ann.heard("world"))[-1]["world"]["scoreboard"] == []
    assert (await game.world())["scoreboard"][0]["id"] == "blue"
    await game.command("end")
    assert rows(await board_of(game, token))[0] == ("Blue", 1, 1, True)
    assert (await ann.heard("world"))[-1]["world"]["scoreboard"][0]["id"] == "blue"
