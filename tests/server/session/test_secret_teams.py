"""Two games differ only in who is on a secret team. Someone who is not on it cannot tell."""

import random
from pathlib import Path

import pytest

from tests.server.harness import Server, north
from tests.server.session.test_hidden_state import Eavesdropper
from wage import Game
from wage.engine import inputs
from wage.ruleset import RulesetError, parse_ruleset

SPIES = (Path(__file__).parents[1] / "spies.yaml").read_text()


async def play(folder, script_seed, spy_id):
    """What the viewer was sent, and what the board showed."""
    script, boards = random.Random(script_seed), []
    async with Server() as server:
        game = await (await server.start(folder)).host(ruleset=None, source=SPIES)
        everyone = *suspects, viewer = [Eavesdropper(game, name, "red") for name in ("Sam", "Sue", "Vic")]
        for meters, one in enumerate(everyone):
            await one.connect()
            await one.send("location", position=north(3 * meters))
        await game.command("start")
        moved = await game.command("correct", kind="set_team", target={"byId": spy_id}, teamId="spies")
        codes = {player["id"]: player["code"] for player in (await game.world())["players"]}
        revisions = iter(["undo", "redo"] * 60)

        async def probe():
            verb, whom = (
                script.choice(["heal", "bandage", "shoot", "accuse", "greet"]),
                script.choice(["p1", "p2", None]),
            )
            payload = {"answer": codes.get(whom, "AAAA-AAAA")} if verb == "greet" else {"targetId": whom}
            await viewer.send("action", actionId=verb, id=len(viewer.messages), payload=payload)

        async def revise():
            await game.command(next(revisions), seq=moved["seq"])
            await game.command(next(revisions), seq=moved["seq"])

        async def plot():
            await suspects[spy_id == "p2"].send("chat", text="I am the spy", channel="secret")

        moves = [
            *[probe] * 4,
            *[game.tick] * 3,
            viewer.connect,
            revise,
            plot,
            lambda: script.choice(suspects).send("chat", text="Trust me", channel="team"),
            lambda: game.command("chat", text="For spies", teamId="spies"),
            lambda: game.phone(f"Late {len(boards)}"),
        ]
        for move in script.choices(moves, k=45):
            await move()
            await viewer.listen()
            boards.append(game.session.game.board())
        await game.tick()
        await viewer.listen()
        assert codes["p3"] in str(viewer.messages)
        assert [code for id, code in codes.items() if id != "p3" and code in str(viewer.messages)] == []
        return viewer.transcript, boards


@pytest.mark.parametrize("seed", range(3))
async def test_a_viewer_is_sent_the_same_whoever_the_spy_is(tmp_path, seed):
    assert await play(tmp_path / "one", seed, "p1") == await play(tmp_path / "other", seed, "p2")


async def test_a_spy_is_in_the_chat_of_both_teams(server):
    game = await server.host(ruleset=None, source=SPIES)
    ann, spy = await game.phone("Ann", teamId="red"), await game.phone("Spy", teamId="spies")
    assert await spy.refusal("choose_team", teamId="spies") == "no_team_choice"
    assert await game.roster("teamId") == ["red", "blue"]
    await game.command("assign", playerIds=[spy.id], teamId="spies")
    for who, channel in (ann, "team"), (spy, "team"), (spy, "secret"), (ann, "secret"):
        await who.say(f"{who.id} on {channel}", channel=channel)
    ann, spy = [await game.phone(token=one.token) for one in (ann, spy)]
    assert [message["teamId"] for message in ann.history] == ["red"] * 3
    assert [message["teamId"] for message in spy.history] == ["red", "red", "spies", "red"]
    assert spy.welcome["world"]["you"]["appearsAs"] == "red"


def test_a_crowd_shares_no_result_between_the_spies_and_the_rest():
    def view_after_the_spies(spy_ids):
        game = Game(parse_ruleset(SPIES))
        game.apply(inputs.Place())
        for n in range(80):
            game.apply(inputs.Join(f"p{n}", f"P{n}", "spies" if f"p{n}" in spy_ids else "red"))
            game.apply(inputs.Move(f"p{n}", n / 2, 0))
        game.apply(inputs.Start())
        game.tick()
        assert [game.view(id)["you"]["hud"][0]["value"] for id in spy_ids] == [78, 78]
        return game.view("p0"), game.roster("p0")

    assert view_after_the_spies(["p1", "p5"]) == view_after_the_spies(["p2", "p70"])


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (", appearsAs: red", "", "only players with no team"),
        ("secret: true, ", "", "appearsAs needs secret"),
        ("appearsAs: red", "appearsAs: spies", "cannot appear as itself"),
        ("byCode: true", "byCode: true, target: self", "byCode needs"),
        (
            "latecomers: open",
            "rounds: [{id: day, entities: teams, steps: [{id: a, verbs: heal}]}]",
            "turns by team",
        ),
    ],
)
def test_a_ruleset_that_would_give_a_secret_away_is_refused(old, new, problem):
    with pytest.raises(RulesetError, match=problem):
        parse_ruleset(SPIES.replace(old, new))
