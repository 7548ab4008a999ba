"""What holds for every game that ships."""

from dataclasses import replace

import pytest

from wage.engine.rules.conditions.pairs import Near, Proximity
from wage.lab.noise import Noise
from wage.lab.simulation import Match, Plan
from wage.ruleset import Library

GPS_METERS = 10
LIBRARY = Library()

pytestmark = pytest.mark.parametrize("name", LIBRARY.ids())


@pytest.mark.long
@pytest.mark.parametrize(
    ("plan", "seed"),
    [(Plan(latecomers=1, leavers=1, gps_noise=Noise()), 2), (Plan(4, latecomers=1, leavers=1), 3)],
    ids=["with GPS noise, a latecomer and a leaver", "in a small group"],
)
def test_simulated_people_play_a_bundled_game_to_a_win(name, plan, seed):
    if name == "humans_vs_zombies":
        plan = replace(plan, options={"lengthSeconds": 3600})
    outcome = Match(LIBRARY.load(name), plan, seed).play()
    assert outcome.ended
    assert outcome.winners
    assert outcome.runaway_rules == []
    assert sum(entrant.role == "latecomer" for entrant in outcome.players) == plan.latecomers
    assert sum(not one.is_bot and one.left_ms is not None for one in outcome.players) == plan.leavers


def test_a_bundled_game_explains_itself_to_players_and_hosts(name):
    spec = LIBRARY.load(name).spec
    parts = ("briefing", "objectives", "hud", "options")
    assert [part for part in parts if not getattr(spec, part)] == []
    assert spec.catalog.abstract
    assert spec.catalog.category
    assert spec.catalog.icon
    assert spec.name in LIBRARY.files()[name].with_name("README.md").read_text(encoding="utf-8")


def test_gps_can_meet_its_ranges_however_low_the_options_are_set(name):
    ruleset = LIBRARY.load(name)
    lowest = {option.id: int(option.min) for option in ruleset.spec.options if option.min is not None}
    for spec in (ruleset.spec, ruleset.with_options(lowest)):
        ranges = [verb.range_meters for verb in spec.interactions if verb.target in ("player", "worldItem")]
        ranges += [part.meters for _, part in spec.walk() if isinstance(part, Proximity | Near)]
        assert [meters for meters in ranges if meters < GPS_METERS] == []
