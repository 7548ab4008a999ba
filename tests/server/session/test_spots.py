"""A spot arrives in degrees, and is stored in metres."""

import pytest

from tests.server.harness import Server, north
from wage.engine import inputs
from wage.journal import read_journal
from wage.journal.records import InputRecord
from wage.results.anonymize import anonymise


async def test_a_spot_becomes_a_marker_in_the_replay_and_leaves_no_degrees_in_an_anonymous_copy(tmp_path):
    async with Server() as server:
        game = await (await server.start(tmp_path)).host(ruleset="domination")
        ann = await game.phone("Ann", at=0)
        await game.command("start")
        target = {"byId": "p1"}
        await game.command("correct", kind="set_state", target=target, key="role", value="commander")
        for number, where in enumerate([{"lat": 91, "lng": 0}, {"x": 0, "y": 0}, "there"]):
            assert (await ann.act("mark", number, params={"what": "Enemy", "where": where}))[
                "type"
            ] == "error"
        assert (await ann.act("mark", "a", params={"what": "Enemy", "where": north(40)}))["type"] == "ack"
        await game.tick()
        params = {"what": "Attack", "where": north(-30)}
        await game.command("correct", kind="interact", target=target, verb="mark", params=params)
        await game.tick(45)
        await game.command("end")
        timeline = (await game.request("GET", "/replay")).json()["markers"]
        journal = game.journal().read_bytes()

    labels = [(tick, [marker["label"] for marker in markers]) for tick, markers in timeline]
    assert labels == [(1, ["Enemy", "Attack"]), (46, ["Attack"])]
    assert [one["position"] for one in timeline[0][1]] == [
        pytest.approx(north(y), abs=1e-6) for y in (40, -30)
    ]

    (tmp_path / "anonymous.wagej").write_bytes(anonymise(journal))
    given = [
        one.input
        for one in read_journal(tmp_path / "anonymous.wagej").records
        if isinstance(one, InputRecord)
    ]
    spots = [one.params["where"] for one in given if isinstance(one, inputs.Act)]
    spots += [one.fields["params"]["where"] for one in given if getattr(one, "kind", None) == "interact"]
    assert spots == [pytest.approx({"x": 0, "y": y}, abs=0.2) for y in (40, -30)]
