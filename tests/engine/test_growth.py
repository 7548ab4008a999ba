"""Work grows no faster than the job. It is counted in calls of Python functions, so nothing here is timed."""

import json
import sys

import pytest

from tests.engine.crowds import LIVE_GAMES, Crowd, bundled
from wage import inputs, parse_ruleset
from wage.engine.views import markers, snapshot
from wage.geo import Frame


def calls(work):
    count, before = 0, sys.getprofile()

    def note(frame, event, _):
        nonlocal count
        count += event == "call"

    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(before)
    return count


def calls_in_a_second(crowd):
    crowd.views()
    crowd.send_fixes()
    return calls(lambda: (crowd.tick(), crowd.views()))


@pytest.mark.parametrize("name", LIVE_GAMES)
def test_three_times_the_crowd_is_three_times_the_work(name, monkeypatch):
    for module in (markers, snapshot):
        monkeypatch.setattr(module, "MAX_SEEN", 10)  # so that the smaller crowd fills each screen too
    few, many = (calls_in_a_second(Crowd(bundled(name), people)) for people in (60, 180))
    assert many < 3.5 * few


@pytest.mark.parametrize("name", ["turf", "scavenger_hunt"])
def test_a_further_phone_costs_no_more_on_a_large_map(name):
    def for_twenty_more(zones):
        ruleset = bundled(name, zones)
        return calls_in_a_second(Crowd(ruleset, 60)) - calls_in_a_second(Crowd(ruleset, 40))

    assert for_twenty_more(200) < 1.2 * for_twenty_more(20)


def test_a_further_phone_costs_no_more_among_many_items():
    def for_twenty_more(items):
        few, many = (Crowd(bundled("pirates_booty"), people, items=items) for people in (40, 60))
        return calls(many.views) - calls(few.views)

    assert for_twenty_more(1000) < 1.2 * for_twenty_more(100)


@pytest.mark.parametrize("name", ["zombie", "tag", "bots_vs_humans"])
def test_three_times_the_bots_is_three_times_the_work(name):
    few, many = (calls(Crowd(bundled(name), 10, bots=bots).tick) for bots in (60, 180))
    assert many < 3.5 * few


def test_spawning_items_of_a_limited_supply_does_not_recount_them_for_each():
    document = dict(bundled("pirates_booty").document)
    document["itemTypes"] = [one | {"supply": 5000} for one in document["itemTypes"]]

    def to_spawn(count):
        game = Crowd(parse_ruleset(json.dumps(document)), 2).game
        return calls(lambda: game.apply(inputs.SpawnItems("coin", count)))

    assert 2 * to_spawn(100) < to_spawn(300) < 3.5 * to_spawn(100)


def test_a_zone_is_projected_in_one_call_however_many_phones_and_corners_there_are(monkeypatch):
    rings, project = [], Frame.all_to_earth
    monkeypatch.setattr(Frame, "all_to_earth", lambda *given: rings.append(1) or project(*given))
    monkeypatch.setattr(Frame, "to_earth", None)
    game = Crowd(bundled("turf", zones=70), 10).game
    for player in game.players:
        assert len(game.setup(player.id)["map"]["zones"]) == 71
    assert len(rings) == 71
