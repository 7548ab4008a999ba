"""Nothing that a host or a player makes is lost: undo, drafts, and the questions before a loss."""

import math

import pytest
from playwright.sync_api import expect

from tests.browser.devices import LAPTOP, PHONE
from tests.browser.editor import Editor
from tests.browser.park import MIDDLE, Spot
from tests.browser.venue import Venue, middle_of

on_both = pytest.mark.parametrize("kind", [LAPTOP, PHONE], ids=["mouse", "touch"])


@pytest.fixture
def hunt(server):
    return server.create(ruleset="scavenger_hunt", placement=MIDDLE.position)


def stored_drafts(page):
    return page.evaluate("localStorage.getItem('wage.drafts')")


@on_both
def test_a_half_drawn_field_outlasts_a_reload_and_its_halves_are_refitted(server, new_console, audit, kind):
    gm = new_console(server.create(ruleset="capture_the_flag", placement=MIDDLE.position)["gmUrl"], kind=kind)
    venue = Venue(gm, server)
    gm.button("Arrange").click()
    venue.choose("Field")
    venue.button("Move").hover(trial=True)
    x, y = middle_of(venue.button("Move"))
    # An L that reaches further east than the field did.
    east = middle_of(venue.button("Resize"))[0] - x + 25
    venue.button("Redraw").click()
    venue.button("Start over").click()
    for across, down in (
        (-20, -100),
        (east - 60, -100),
        (east - 60, -40),
        (east, -40),
        (east, 60),
        (-20, 60),
    ):
        venue.tap((x + across, y + down))
    expect(venue.button("Corner 6")).to_be_visible()
    gm.page.reload()
    expect(venue.button("Corner 6")).to_be_visible()
    assert venue.button("Corner at me").evaluate("button => button.scrollWidth <= button.clientWidth")
    audit(gm.page)
    gm.page.keyboard.press("ControlOrMeta+z")
    expect(venue.button("Corner 6")).to_be_hidden()
    venue.button("Redo").click()
    venue.button("Cancel").click()
    gm.dialog.get_by_role("button", name="Cancel").click()
    venue.button("Keep").click()
    expect(venue.button("Undo: redraw Field")).to_be_visible()
    drawn = venue.setup["map"]
    gm.until(lambda: stored_drafts(gm.page) is None)

    x, y = middle_of(venue.button("Resize"))
    venue.drag("Resize", (x - 40, y - 40))
    expect(venue.button("Undo: resize Field")).to_be_visible()
    venue.button("Reset").click()
    venue.button("Undo: reset Field").click()
    expect(venue.button("Redo: reset Field")).to_be_visible()
    audit(gm.page)
    venue.button("Undo: resize Field").click()
    gm.until(lambda: venue.setup["map"] == drawn)

    venue.button("Done").click()
    audit(gm.page)
    gm.page.get_by_role("contentinfo").get_by_role("button").first.click()
    expect(gm.dialog).to_contain_text("The rules go by these zones")
    audit(gm.page)
    gm.dialog.get_by_role("button", name="Divide the area again").click()
    gm.until(lambda: venue.zone("Blue half")["redrawn"])


def test_a_clue_is_kept_until_it_is_saved_and_a_prepared_map_asks_before_it_moves(
    server, hunt, new_console, audit
):
    gm = new_console(hunt["gmUrl"], at=Spot(300, 0))
    venue, question = Venue(gm, server), gm.dialog.get_by_label("Question")
    gm.button("Edit Checkpoint 2").click()
    question.fill("What is on the plaque?")
    question.hover()
    gm.page.mouse.down()
    gm.page.mouse.move(5, 5)
    gm.page.mouse.up()
    expect(question).to_be_visible()
    gm.page.mouse.click(5, 5)
    expect(gm.dialog).to_be_hidden()
    gm.page.reload()
    expect(gm.page.get_by_role("listitem").filter(has_text="Checkpoint 2")).to_contain_text("Draft")
    gm.button("Edit Checkpoint 2").click()
    expect(question).to_have_value("What is on the plaque?")
    audit(gm.page)
    gm.button("Save").click()
    expect(gm.button("Undo: edit Checkpoint 2")).to_be_visible()
    gm.until(lambda: stored_drafts(gm.page) is None)

    gm.button("Use my location").click()
    expect(gm.dialog).to_contain_text("Move the whole map 300 m?")
    assert math.dist(venue.spot("Park"), MIDDLE) < 1
    gm.button("Move it").click()
    expect(gm.button("Undo: move the map")).to_be_visible()
    gm.page.get_by_label("Coordinates").press("ControlOrMeta+z")
    gm.page.get_by_label("Rotation").focus()
    for degrees in (1, 2, 3):
        gm.page.keyboard.press("ArrowRight")
        gm.until(lambda degrees=degrees: venue.setup["placement"]["rotationDegrees"] == degrees)
    for keys, label in [
        ("z", "Redo: turn the map"),
        ("z", "Redo: move the map"),
        ("Shift+z", "Undo: move the map"),
        ("y", "Undo: turn the map"),
    ]:
        gm.page.keyboard.press(f"ControlOrMeta+{keys}")
        expect(gm.button(label)).to_be_visible()


def test_typed_text_outlasts_a_tab_and_a_reload_and_goes_with_its_session(
    server, hunt, new_console, new_phone
):
    gm, ann = new_console(hunt["gmUrl"]), new_phone(Spot(0, 120)).join(hunt["joinUrl"], "Ann")
    for screen in (gm, ann):
        screen.open("Chat")
        screen.page.get_by_label("Message", exact=True).fill("Meet at the")
    ann.page.get_by_role("radio", name="Host").check()
    for screen, tab in ((gm, "People"), (ann, "Settings")):
        screen.open(tab)
        screen.page.reload()
        screen.open("Chat")
        expect(screen.page.get_by_label("Message", exact=True)).to_have_value("Meet at the")
    expect(ann.page.get_by_role("radio", name="Host")).to_be_checked()
    gm.page.get_by_label("Message", exact=True).press("Enter")
    gm.until(lambda: stored_drafts(gm.page) is None)

    gm.button("Start the game").click()
    gm.button("Call back").click()
    gm.dialog.get_by_label("What to tell them").fill("Tea is ready")
    gm.page.keyboard.press("Escape")
    ann.page.reload()
    ann.ready_action("Check in").click()
    ann.page.get_by_label("Your answer").fill("a tr")
    for screen in (gm, ann):
        screen.page.reload()
    gm.button("Call back").click()
    expect(gm.dialog.get_by_label("What to tell them")).to_have_value("Tea is ready")
    ann.ready_action("Check in").click()
    expect(ann.page.get_by_label("Your answer")).to_have_value("a tr")

    gm.close_dialog()
    for reason in ("", "Late start"):
        gm.button("Change the clock").click()
        expect(gm.dialog.get_by_label("Reason", exact=True)).to_have_value(reason)
        gm.dialog.get_by_label("Reason", exact=True).fill("Late start")
        gm.page.keyboard.press("Escape")
    gm.button("More").click()
    gm.button(f"Close {hunt['code']}").click()
    gm.button("Close and delete").click()
    gm.until(lambda: [stored_drafts(screen.page) for screen in (gm, ann)] == [None, None])


def test_a_stale_draft_is_saved_beside_the_newer_venue_under_its_own_name(server, new_console, audit):
    gm = new_console(at=MIDDLE, kind=PHONE)
    gm.button("Host Tag").click()
    gm.button("Use my location").click()
    gm.heading("Save and print").click()
    gm.button("Save venue").click()
    gm.enter("Name", "Meadow")
    expect(gm.page.get_by_text("Meadow is in the library")).to_be_visible()
    session = gm.page.url

    gm.page.goto(f"{server.url}/gm#edit=meadow")
    editor = Editor(gm.page)
    editor.write("extends: tag\nname: Meadow\n")
    gm.page.goto(session)
    gm.page.get_by_label("Rotation").fill("90")
    expect(gm.button("Undo: turn the map")).to_be_visible()
    gm.heading("Save and print").click()
    gm.button("Save venue").click()
    expect(gm.dialog.get_by_label("Name")).to_have_value("Meadow")
    gm.button("Save").click()
    expect(gm.dialog).to_be_hidden()

    gm.page.goto(f"{server.url}/gm#edit=meadow")
    expect(editor.verdict).to_contain_text("No problems")
    gm.button("Save to the library").click()
    gm.button("Save").click()
    expect(gm.dialog).to_contain_text("was changed after you opened it")
    audit(gm.page)
    gm.button("Keep both").click()
    expect(gm.heading("Meadow 2")).to_be_visible()
    gm.button("All games").click()
    cards = gm.page.get_by_role("listitem")
    expect(cards.filter(has=gm.button("Host Meadow"))).to_contain_text("Placed")
    expect(gm.button("Host Meadow 2")).to_be_visible()
