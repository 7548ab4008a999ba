import math
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.park import MIDDLE, Spot
from tests.browser.venue import Venue, middle_of
from tests.pictures.samples import ground_overlay, kmz, plain

FILES = Path(__file__).parents[1] / "courses" / "files"


def names(venue):
    return [zone["name"] for zone in venue.setup["venue"]["zones"] if "checkpoint" in zone]


def sheet_of(count):
    """Rows as a spreadsheet copies them. Row 3 has no place."""
    spots = [Spot(number % 15 * 60, number // 15 * 60).position for number in range(count)]
    rows = [
        f"Stop {n}\t{at['lat']}\t{at['lng']}\tWhat is {n} + 1?\t{n + 1}\tAnn" for n, at in enumerate(spots, 1)
    ]
    rows.insert(1, "Lost\t\t\tWhere?\tHere\tBob")
    return "\n".join(["Title\tLatitude\tLongitude\tQuestion\tAnswer\tWritten by", *rows])


def choose_file(gm, path):
    with gm.page.expect_file_chooser() as chooser:
        gm.button("Choose a file").click()
    chooser.value.set_files(path)


def test_pasted_rows_become_a_long_trail_that_is_reordered_edited_and_printed(server, new_console, audit):
    gm = new_console()
    gm.button("Host Quiz Trail").click()
    venue = Venue(gm, server)
    gm.button("Import a spreadsheet").click()
    gm.dialog.get_by_label("Or paste the rows").fill(sheet_of(200))
    gm.page.reload()
    gm.button("Import a spreadsheet").click()
    audit(gm.page)
    gm.button("Read the rows").click()
    expect(gm.rows("Left out")).to_contain_text(["Row 3"])
    expect(gm.rows("Columns").last).to_have_text("Written by: not used")
    assert venue.setup["placement"] is None
    gm.button("Use 200 checkpoints").click()
    expect(gm.rows("Checkpoints")).to_have_count(8)
    expect(gm.button("Undo: replace the course")).to_be_visible()

    gm.button("Reorder Stop 1, number 1").focus()
    gm.page.keyboard.press("ArrowDown")
    gm.page.keyboard.press("ArrowDown")
    expect(gm.button("Reorder Stop 1, number 3")).to_be_focused()
    gm.button("Reorder Stop 4, number 4").drag_to(
        gm.rows("Checkpoints").first, target_position={"x": 20, "y": 5}
    )
    expect(gm.rows("Checkpoints").first).to_contain_text("Stop 4")
    gm.page.get_by_label("Find a checkpoint").fill("is 150 +")
    gm.page.get_by_role("button", name="Stop 150 What").click()
    gm.page.get_by_label("Number in the course").select_option(label="No. 2")
    gm.until(lambda: names(venue)[:5] == ["Stop 4", "Stop 150", "Stop 2", "Stop 3", "Stop 1"])
    before, (x, y) = venue.spot("Stop 150"), middle_of(venue.button("Move Stop 150, number 2"))
    venue.drag("Move Stop 150, number 2", (x + 20, y))
    gm.until(lambda: venue.spot("Stop 150").east > before.east + 5)

    gm.button("Edit Stop 150").click()
    gm.dialog.get_by_label("Points").fill("25")
    server.command(
        gm.code, "set_checkpoint", zoneId=venue.zone("Stop 150")["id"], challenge={"hint": "Count on"}
    )
    expect(gm.dialog.get_by_label("Hint")).to_have_value("Count on")
    gm.button("Save and next").click()
    expect(gm.dialog.get_by_label("Name")).to_have_value("Stop 2")
    gm.close_dialog()
    edited = venue.zone("Stop 150")
    assert (edited["checkpoint"]["points"], edited["challenge"]["hint"]) == (25, "Count on")

    with gm.page.expect_download() as download:
        gm.button("Export").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    gm.button("Print").click()
    with gm.page.expect_popup() as sheet:
        gm.button("Print the answer sheet").click()
    expect(sheet.value.get_by_role("row").nth(2)).to_contain_text("Count on")


def test_a_host_lays_out_a_trail_by_walking_it_with_a_phone(server, new_console, audit):
    gm = new_console(server.create(ruleset="quiz_trail")["gmUrl"], at=MIDDLE, kind=PHONE)
    venue = Venue(gm, server)
    expect(gm.button("Import a spreadsheet")).to_be_in_viewport()
    audit(gm.page)
    gm.button("Add at me").tap()
    expect(gm.dialog).to_contain_text("Added where you stand")
    gm.dialog.get_by_label("Name").fill("Weather vane")
    gm.dialog.get_by_label("Task").select_option(label="Pick from choices")
    gm.dialog.get_by_label("Question").fill("Which bird is it?")
    for number, bird in enumerate(["Owl", "Crow", "Swan"], 1):
        gm.dialog.get_by_label(f"Choice {number}").fill(bird)
    with gm.page.expect_file_chooser() as chooser:
        gm.button("Add a picture").tap()
    chooser.value.set_files({"name": "vane.jpg", "mimeType": "image/jpeg", "buffer": plain()})
    expect(gm.button("Change the picture")).to_be_visible()
    gm.button("Save").tap()
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Tick the choice")
    gm.page.reload()
    expect(gm.rows("Checkpoints")).to_contain_text(["Draft"])
    gm.button("Edit Checkpoint 1").tap()
    gm.dialog.get_by_label("Number 2 is right").check()
    audit(gm.page)
    gm.button("Save").tap()
    expect(gm.dialog).to_be_hidden()
    challenge = venue.zone("Weather vane")["challenge"]
    assert (challenge["choices"], challenge["answers"]) == (["Owl", "Crow", "Swan"], ["Crow"])
    assert challenge["picture"]
    assert math.dist(venue.spot("Weather vane"), MIDDLE) < 1

    gm.button("Add by tap").tap()
    expect(venue.button("Done")).to_be_visible()
    x, y = middle_of(gm.map)
    for number, east in ((2, 90), (3, -90)):
        venue.tap((x + east, y - 90))
        expect(venue.button(f"Edit no. {number}")).to_be_visible()
    audit(gm.page)
    venue.button("Done").tap()
    gm.page.get_by_label("Number in the course").select_option(label="No. 1")
    gm.until(lambda: names(venue) == ["Checkpoint 3", "Weather vane", "Checkpoint 2"])
    audit(gm.page)
    gm.button("Remove").tap()
    gm.button("Undo: remove Checkpoint 3").tap()
    expect(gm.rows("Checkpoints")).to_have_count(3)


def test_a_course_file_on_the_home_screen_opens_the_game_that_suits_it(server, new_console, audit):
    gm = new_console()
    expect(gm.button("Make a trail")).to_be_visible()
    audit(gm.page)
    gm.button("Make a trail").click()
    choose_file(gm, {"name": "letter.txt", "mimeType": "text/plain", "buffer": b"Dear parents"})
    expect(gm.dialog.get_by_role("alert")).to_contain_text("letter.txt")
    choose_file(gm, FILES / "trail-excel-de.csv")
    expect(gm.dialog.get_by_label("Play it as")).to_have_value("quiz_trail")
    audit(gm.page)
    gm.button("Back").click()
    iof = (FILES / "course.xml").read_bytes()
    short = iof[iof.index(b"<Course>") : iof.index(b"</Course>")] + b"</Course>"
    two = iof.replace(short, short + short.replace(b"Short", b"Again"))
    choose_file(gm, {"name": "courses.xml", "mimeType": "text/xml", "buffer": two})
    expect(gm.dialog.get_by_label("Play it as")).to_have_value("orienteering")
    gm.dialog.get_by_role("combobox", name="Course").select_option(index=1)
    audit(gm.page)
    listed = gm.dialog.get_by_role("rowheader").count()
    gm.page.get_by_role("button", name="Use ").click()
    expect(gm.rows("Checkpoints")).to_have_count(listed)
    expect(gm.rows("Checkpoints").first).to_contain_text("The start")
    audit(gm.page)

    gm.button("Import").click()
    place = "<Placemark><name>{}</name><Point><coordinates>{},51.5</coordinates></Point></Placemark>"
    places = "".join(place.format(name, east / 1000) for east, name in enumerate(["S1", "7", "F1"]))
    site = kmz(places + ground_overlay("map.jpg", 51.501, 51.499, 0.003, -0.001), {"map.jpg": plain()})
    choose_file(gm, {"name": "site.kmz", "mimeType": "application/zip", "buffer": site})
    gm.button("Use 1 checkpoint").click()
    expect(gm.dialog).to_be_hidden()
    venue = Venue(gm, server)
    assert (names(venue), venue.setup["map"]["overlay"]["north"]) == (
        ["S1", "7", "F1"],
        pytest.approx(51.501),
    )
    gm.page.get_by_role("button", name="Undo: replace the course").click()
    expect(gm.rows("Checkpoints")).to_have_count(listed)
