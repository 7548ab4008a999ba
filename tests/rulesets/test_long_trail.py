"""A course of 200 checkpoints, played to its end by 30 teams."""

import json

import pytest

from tests.engine.crowds import bundled
from wage import Game, inputs, parse_ruleset


@pytest.mark.long
def test_thirty_teams_finish_two_hundred_checkpoints_and_no_rule_runs_away():
    document = bundled("quiz_trail", zones=200).document
    teams = [{"id": f"team_{number}", "state": {"score": 0}} for number in range(30)]
    game = Game(parse_ruleset(json.dumps(document | {"teams": teams})))
    for given in inputs.Place(), *(inputs.Join(team["id"], team["id"]) for team in teams), inputs.Start():
        assert not game.apply(given)
    zones = game.spec.map.zones[0].zones
    for second in range(len(zones)):
        for number, team in enumerate(teams):
            zone = zones[(second + 6 * number) % len(zones)]
            assert not game.apply(inputs.Move(team["id"], *zone.shapes[0].center.xy))
            assert not game.apply(
                inputs.Act(team["id"], "check_in", zone.id, answer=zone.challenge.answers[0])
            )
        game.tick()
    world = game.world
    assert (world.result.reason, world.runaways) == ("Every team has finished", {})
    assert [row["score"] for row in world.standings] == [2010] * 30
    assert [(len(run.punches), run.is_complete) for run in world.runs] == [(200, True)] * 30
