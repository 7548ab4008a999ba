import json
import math

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot
from tests.browser.venue import Venue

LONDON = {"lat": 51.5096, "lng": -0.1632}
BOUNDARY = [Spot(-200, -100), Spot(200, -100), Spot(200, 100), Spot(-200, 100), Spot(-200, -100)]
STOPS = [Spot(east, 20) for east in range(-150, 151, 50)]


def pair(spot):
    return [spot.position["lng"], spot.position["lat"]]


def feature(name, kind, coordinates):
    geometry = kind and {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "properties": {"name": name}, "geometry": geometry}


def test_a_file_gives_a_hunt_its_boundary_and_checkpoints_and_a_bad_one_nothing(
    server, new_console, audit, tmp_path
):
    gm = new_console(server.create(ruleset="scavenger_hunt", placement=LONDON)["gmUrl"], kind=PHONE)
    venue = Venue(gm, server)
    before = venue.setup
    gm.heading("Zones and clues").tap()

    def pick(name, text, button="Import a file"):
        with gm.page.expect_file_chooser() as chooser:
            gm.button(button).tap()
        (tmp_path / name).write_text(text)
        chooser.value.set_files(tmp_path / name)

    pick("letter.txt", "Dear parents")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("GeoJSON")
    pick("letter.txt", " " * (20 * 2**20 + 1), "Choose another file")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Export only the part")
    gm.close_dialog()

    features = [
        feature("<b>Fence</b>", "Polygon", [[pair(corner) for corner in BOUNDARY]]),
        *(feature(f"Stop {number}", "Point", pair(stop)) for number, stop in enumerate(STOPS, 1)),
        feature("Car park", None, None),
    ]
    pick("park.geojson", json.dumps({"type": "FeatureCollection", "features": features}))
    expect(gm.rows("Skipped")).to_contain_text(["Car park"])
    expect(gm.button("Put on the map")).to_be_disabled()
    gm.page.get_by_label("Use <b>Fence</b> as").select_option(label="Outline of Park")
    gm.button("Use the points as the course").tap()
    expect(gm.page.get_by_label("Bring the whole map along")).to_be_checked()
    audit(gm.page)
    assert venue.setup == before

    gm.button("Put on the map").tap()
    expect(gm.dialog).to_be_hidden()
    park, *checkpoints = venue.setup["venue"]["zones"]
    assert park["areaSquareMeters"] == pytest.approx(400 * 200, rel=0.01)
    assert math.dist(Spot.of(park["placement"]), MIDDLE) < 0.5
    for stop, checkpoint in zip(STOPS, checkpoints, strict=True):
        assert math.dist(Spot.of(checkpoint["placement"]), stop) < 0.1
    assert [checkpoint["name"] for checkpoint in checkpoints] == [f"Stop {n}" for n in range(1, 8)]

    lawn = [Spot(-80, -50), Spot(80, -50), Spot(80, 50), Spot(-80, 50), Spot(-80, -50)]
    pick("lawn.geojson", json.dumps(feature("Lawn", "Polygon", [[pair(corner) for corner in lawn]])))
    expect(gm.page.get_by_label("Use Lawn as").locator("option:checked")).to_have_text("Outline of Park")
    gm.button("Put on the map").tap()
    expect(gm.rows("Checkpoints").filter(has_text="Outside").first).to_contain_text("Stop 1")

    gm.button("More").tap()
    gm.button("Play a different game").tap()
    gm.dialog.get_by_role("radio", name="Manhunt").check()
    expect(gm.dialog).to_contain_text("drops your boundary")
    gm.button("Open its lobby").tap()
    expect(gm.dialog).to_be_hidden()
    gm.readiness.tap()
    expect(gm.dialog).to_contain_text("Check the new map: 400")
    gm.button("Use the last boundary").tap()
    gm.readiness.tap()
    expect(gm.dialog).to_be_visible()
    expect(gm.dialog).not_to_contain_text("Check the new map")
    assert venue.setup["venue"]["zones"][0]["areaSquareMeters"] == pytest.approx(160 * 100, rel=0.01)


def test_four_points_become_the_posts_of_turf_under_their_names(server, new_console, audit, tmp_path):
    gm = new_console(server.create(ruleset="turf", placement=MIDDLE.position)["gmUrl"], kind=PHONE)
    venue = Venue(gm, server)
    gm.heading("Zones and clues").tap()
    names = ["Oak", "Pond", None, "Fish & chips"]
    features = [feature(name, "Point", pair(stop)) for name, stop in zip(names, STOPS[1:5], strict=True)]
    (tmp_path / "posts.geojson").write_text(json.dumps(features))
    with gm.page.expect_file_chooser() as chooser:
        gm.button("Import a file").tap()
    chooser.value.set_files(tmp_path / "posts.geojson")

    gm.button("Use the points for: Alpha and 4 others").tap()
    expect(gm.page.get_by_label("Remove Echo")).to_be_checked()
    audit(gm.page)
    gm.button("Put on the map").tap()
    expect(gm.dialog).to_be_hidden()
    zones = venue.setup["venue"]["zones"]
    assert [zone["name"] for zone in zones[1:]] == ["Oak", "Pond", "Charlie", "Fish & chips"]

    gm.page.get_by_role("button", name="Undo:").tap()
    gm.until(lambda: venue.setup["venue"]["undo"] is None)
    assert [zone["name"] for zone in venue.setup["venue"]["zones"][1::4]] == ["Alpha", "Echo"]
