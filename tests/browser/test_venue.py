import math
from datetime import datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.park import MIDDLE, Spot
from tests.browser.venue import Venue, middle_of

ORCHARD = Path(__file__).with_name("orchard.yaml").read_text()
on_both = pytest.mark.parametrize("kind", [LAPTOP, PHONE], ids=["mouse", "touch"])


@pytest.fixture
def orchard(server):
    return server.create(source=ORCHARD, placement=MIDDLE.position)


def test_a_game_is_placed_by_a_pasted_link_or_else_told_why_not(server, new_console):
    gm = new_console(server.create(ruleset="tag")["gmUrl"])
    venue = Venue(gm, server)
    gm.button("Use my location").click()
    expect(gm.toasts).to_contain_text("Location is blocked")
    for text, advice in (("the big oak", "a latitude"), ("https://maps.app.goo.gl/Ab", "no coordinates")):
        gm.enter("Coordinates", text)
        expect(gm.page.get_by_role("alert").filter(has_text=advice)).to_be_visible()
        expect(gm.page.get_by_label("Coordinates")).to_have_value(text)

    gm.enter("Coordinates", "https://www.google.com/maps/@{lat},{lng},17z".format(**MIDDLE.position))
    gm.page.get_by_label("Rotation").fill("90")
    gm.until(lambda: venue.setup["placement"]["rotationDegrees"] == 90)
    gm.page.get_by_role("slider", name="Size").fill("1.5")
    gm.until(lambda: venue.setup["placement"]["scale"] == 1.5)
    expect(gm.page.get_by_text("180 \N{MULTIPLICATION SIGN} 135 m")).to_be_visible()
    assert math.dist(venue.spot("Field"), MIDDLE) < 0.1


def test_clicks_from_far_out_zoom_in_before_one_places_the_game(server, new_console):
    gm = new_console(server.create(ruleset="tag")["gmUrl"])
    for _ in range(4):
        gm.map.click()
    assert server.overview(gm.code)["setup"]["placement"] is None
    gm.map.click()
    expect(gm.page.get_by_label("Rotation")).to_be_visible()


@on_both
def test_handles_turn_resize_and_move_the_map_about_its_middle(server, orchard, new_console, audit, kind):
    gm = new_console(orchard["gmUrl"], kind=kind)
    venue = Venue(gm, server)
    gm.button("Arrange").click()
    expect(venue.size).to_have_text("120 \N{MULTIPLICATION SIGN} 80 m")
    audit(gm.page)
    before = venue.spot("Field")

    (x, y), corner = middle_of(venue.button("Move")), middle_of(venue.button("Resize"))
    venue.drag("Resize", ((x + corner[0]) / 2, (y + corner[1]) / 2))
    gm.until(lambda: venue.setup["placement"]["scale"] == pytest.approx(0.5, abs=0.01))
    venue.drag("Turn", (x + 100, y + 2))
    gm.until(lambda: venue.setup["placement"]["rotationDegrees"] == 90)
    expect(venue.size).to_have_text("60 \N{MULTIPLICATION SIGN} 40 m · 90°")
    assert math.dist(venue.spot("Field"), before) < 0.2

    # Before the map was halved, its corner was 60 m east of its middle.
    venue.drag("Move", (x + (corner[0] - x) / 3, y))
    gm.until(lambda: math.dist(venue.spot("Field"), (before.east + 20, before.north)) < 1)
    venue.button("Reset").click()
    expect(venue.size).to_have_text("120 \N{MULTIPLICATION SIGN} 80 m")


@on_both
def test_zones_and_points_are_chosen_and_changed_on_the_map(server, orchard, new_console, audit, kind):
    here = Spot(70, 20)
    gm = new_console(orchard["gmUrl"], at=here, kind=kind)
    venue = Venue(gm, server)
    gm.button("Arrange").click()
    expect(venue.size).to_be_visible()
    field = venue.zone("Field")
    x, y = middle_of(venue.button("Move"))

    venue.tap(middle_of(gm.pin("Shed").first))
    venue.expect_chosen("Shed")
    venue.button("To me").click()
    gm.until(lambda: math.dist(venue.spot("Shed"), here) < 0.1)

    venue.button("Redraw").click()
    venue.tap(middle_of(venue.button("Corner 1")))
    venue.button("Drop corner").click()
    venue.button("Keep").click()
    gm.until(lambda: venue.zone("Shed")["areaSquareMeters"] == 300)
    venue.button("Reset").click()
    gm.until(lambda: venue.zone("Shed")["areaSquareMeters"] == 600)

    venue.button("Redraw").click()
    venue.button("Start over").click()
    expect(venue.button("Keep")).to_be_disabled()
    for count, corner in enumerate([(x - 100, y - 60), (x, y - 60), (x, y + 40), (x + 90, y + 60)], 1):
        venue.tap(corner)
        expect(venue.button(f"Corner {count}")).to_be_visible()
    venue.button("Undo").click()
    venue.drag("Corner 3", (x, y - 10))
    audit(gm.page)
    venue.button("Keep").click()
    venue.expect_chosen("Shed")
    (((west, east, south),),) = (zone["shape"][0] for zone in venue.setup["map"]["zones"][1:])
    sides = sorted(math.dist(Spot.of(a), Spot.of(b)) for a, b in ((west, east), (east, south), (south, west)))
    assert sides[1] / sides[0] == pytest.approx(2, abs=0.1)

    venue.button("Copy").click()
    venue.expect_chosen("Shed 2")
    assert venue.zone("Shed 2")["areaSquareMeters"] == venue.zone("Shed")["areaSquareMeters"]
    venue.choose("Shed")
    venue.button("Remove").click()
    gm.button("Remove the zone").click()
    venue.expect_chosen("Whole map")
    venue.button("Add a zone").click()
    venue.expect_chosen("Zone 1")

    venue.choose("Gate")
    venue.button("Move").press("ArrowUp")
    gm.until(lambda: Spot.of(venue.setup["venue"]["points"][0]["position"]).north > 60.5)
    venue.choose("Field")
    expect(venue.button("Remove")).to_be_hidden()
    venue.button("Done").click()
    assert [zone["name"] for zone in venue.setup["venue"]["zones"]] == ["Field", "Shed 2", "Zone 1"]
    assert venue.zone("Field") == field


def test_options_are_set_in_their_own_units(server, orchard, new_console, audit):
    gm = new_console(orchard["gmUrl"], kind=PHONE)
    limit = gm.page.get_by_role("spinbutton", name="Time limit")

    def values():
        return [option["value"] for option in server.overview(gm.code)["setup"]["options"]]

    expect(limit).to_have_value("1.5")
    for way, seconds in (("more", 120), ("less", 90), ("less", 60), ("less", 10)):
        gm.button(f"Time limit: {way}").tap()
        gm.until(lambda seconds=seconds: values()[0] == seconds)
    expect(gm.button("Time limit: less")).to_be_disabled()

    limit.fill("99")
    limit.press("Enter")
    expect(gm.page.get_by_role("alert").filter(has_text="at most 10 minutes")).to_be_visible()
    audit(gm.page)
    limit.fill("0.7")
    limit.press("Enter")
    gm.page.get_by_role("radio", name="Yes").check()
    gm.page.get_by_label("Pace").select_option(label="Run")
    gm.until(lambda: values() == [42, True, 3])
    gm.button("Back to the defaults").tap()
    gm.button("Reset").tap()
    expect(limit).to_have_value("1.5")
    assert values() == [90, False, 1]


def test_a_saved_venue_is_hosted_again_with_the_same_map_clues_and_codes(server, new_console, audit):
    gm = new_console(at=MIDDLE)
    gm.button("Host Scavenger Hunt").click()
    venue = Venue(gm, server)
    gm.button("Use my location").click()
    gm.page.get_by_label("Rotation").fill("30")
    gm.page.get_by_role("spinbutton", name="Time limit").fill("45")
    gm.button("Edit Checkpoint 2").click()
    gm.dialog.get_by_label("Name").fill("The <b>oak</b>")
    gm.dialog.get_by_label("Question").fill("What is on the plaque?")
    gm.dialog.get_by_label("Right answers").fill("")
    gm.dialog.get_by_label("Accept a printed code").uncheck()
    gm.button("Save").click()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Give an answer")
    audit(gm.page)
    gm.dialog.get_by_label("Right answers").fill("0451\n\n four five one ")
    gm.dialog.get_by_label("Accept a printed code").check()
    gm.button("Save").click()
    expect(gm.pin("The <b>oak</b>")).to_be_visible()
    assert venue.zone("The <b>oak</b>")["challenge"]["answers"] == ["0451", "four five one"]

    gm.heading("Save and print").click()
    gm.page.get_by_label("Keep this session").select_option(index=3)
    expect(gm.page.get_by_text("until the end of that day")).to_be_visible()
    kept = datetime.fromisoformat(server.overview(gm.code)["group"]["keepUntil"]).astimezone()
    assert (kept.hour, kept.minute) == (23, 59)
    prepared = venue.setup
    codes = [zone["challenge"]["code"] for zone in prepared["venue"]["zones"][1:]]
    gm.button("Print the course").click()
    with gm.page.expect_popup() as sheet:
        gm.button("Print the cards").click()
    for text in (prepared["code"], "The <b>oak</b>", *codes):
        expect(sheet.value.locator("body")).to_contain_text(text)
    sheet.value.close()
    gm.close_dialog()

    for _ in ("a new venue", "the same one again"):
        gm.button("Save venue").click()
        gm.dialog.get_by_label("Name").fill("Hunt by the lake")
        gm.button("Save").click()
        expect(gm.dialog).to_be_hidden()
    audit(gm.page)

    gm.button("All games").click()
    expect(gm.page.get_by_role("link", name=prepared["code"])).to_contain_text(f"Kept until {kept:%A}")
    audit(gm.page)
    gm.button("Host Hunt by the lake").click()
    expect(gm.page.get_by_role("spinbutton", name="Time limit")).to_have_value("45")
    again = venue.setup
    assert again["code"] != prepared["code"]
    for old, new in zip(prepared["venue"]["zones"], again["venue"]["zones"], strict=True):
        assert (new["name"], new["challenge"]) == (old["name"], old["challenge"])
        assert new["areaSquareMeters"] == old["areaSquareMeters"]
        assert math.dist(Spot.of(new["placement"]), Spot.of(old["placement"])) < 0.1  # six decimals

    gm.button("All games").click()
    gm.button("Delete Hunt by the lake").click()
    gm.button("Delete").click()
    expect(gm.heading("Hunt by the lake")).to_be_hidden()
